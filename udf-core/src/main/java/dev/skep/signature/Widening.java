package dev.skep.signature;

import static java.util.stream.Collectors.toList;

import dev.skep.api.SqlType;
import dev.skep.api.SqlType.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the narrowest type that holds the values of two others. */
final class Widening {
  private Widening() {}

  /** The common type, or null if there is none. */
  static @Nullable SqlType common(SqlType a, SqlType b) {
    if (a.kind().compareTo(b.kind()) > 0) {
      return common(b, a);
    }
    if (a.kind() == Kind.VOID || a.equals(b)) {
      return b;
    }
    if (a.kind().isNumber() && b.kind().isNumber()) {
      return commonNumber(a, b);
    }
    if (a.kind().isText() && b.kind().isText()) {
      return SqlType.STRING;
    }
    if (a.kind() == Kind.DATE && b.kind() == Kind.TIMESTAMP) {
      return b;
    }
    return a.kind() == b.kind() && a.fieldNames().equals(b.fieldNames()) ? commonParts(a, b) : null;
  }

  private static @Nullable SqlType commonNumber(SqlType narrow, SqlType wide) {
    if (wide.kind().isInteger()) {
      return wide;
    }
    if (wide.kind().isFloating()) {
      return SqlType.DOUBLE;
    }
    int scale = Math.max(narrow.scale(), wide.scale());
    int whole = Math.max(narrow.precision() - narrow.scale(), wide.precision() - wide.scale());
    return whole + scale <= SqlType.MAX_PRECISION ? SqlType.decimal(whole + scale, scale) : null;
  }

  private static @Nullable SqlType commonParts(SqlType a, SqlType b) {
    List<SqlType> parts = new ArrayList<>();
    for (int i = 0; i < a.children().size(); i++) {
      SqlType part = common(a.child(i), b.child(i));
      if (part == null) {
        return null;
      }
      parts.add(part);
    }
    return a.withChildren(parts);
  }

  /** Engines cannot store or shuffle the type of a bare NULL, so it becomes {@code string}. */
  static SqlType withoutVoid(SqlType type) {
    if (type.kind() == Kind.VOID) {
      return SqlType.STRING;
    }
    return type.withChildren(type.children().stream().map(Widening::withoutVoid).collect(toList()));
  }
}
