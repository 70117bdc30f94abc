package dev.skep.runtime;

import dev.skep.api.SqlType;
import dev.skep.runtime.io.HiveTypes;
import dev.skep.runtime.io.Writer;
import dev.skep.signature.Parameter;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** What the engine says about one argument before any row. */
final class Argument {
  /** How its values come. */
  enum Source {
    OBJECTS,
    /** A column vector that lasts as long as its batch. */
    VECTOR,
    /** The output of a nested expression, which Hive may hand to another one within the batch. */
    SCRATCH_VECTOR
  }

  final SqlType type;
  final ObjectInspector inspector;
  final boolean isConstant;

  /** A constant's value, for {@link #inspector}. */
  final @Nullable Object value;

  final Source source;

  private Argument(
      ObjectInspector inspector, boolean isConstant, @Nullable Object value, Source source) {
    this.type = HiveTypes.of(inspector);
    this.inspector = inspector;
    this.isConstant = isConstant || type.kind() == SqlType.Kind.VOID;
    this.value = value;
    this.source = source;
  }

  static Argument of(ObjectInspector inspector) {
    return inspector instanceof ConstantObjectInspector
        ? constant(inspector, ((ConstantObjectInspector) inspector).getWritableConstantValue())
        : column(inspector);
  }

  static Argument column(ObjectInspector inspector) {
    return new Argument(inspector, false, null, Source.OBJECTS);
  }

  static Argument vector(SqlType type, Source source) {
    return new Argument(HiveTypes.inspector(type), false, null, source);
  }

  /** A constant holding a copy of anything that a {@link Writer} takes. */
  static Argument copyOf(SqlType type, @Nullable Object value) {
    if (value == null) {
      return constant(HiveTypes.inspector(type), null);
    }
    Writer copy = Writer.of(type);
    copy.set(value);
    return constant(HiveTypes.inspector(type), copy.toHive());
  }

  /** What stands in for an omitted argument. */
  static Argument defaultOf(Parameter parameter, SqlType type) {
    Object value = parameter.defaultValue();
    return copyOf(value instanceof String ? SqlType.STRING : type, value);
  }

  private static Argument constant(ObjectInspector inspector, @Nullable Object value) {
    return new Argument(inspector, true, value, Source.OBJECTS);
  }

  /** Such as {@code a string column}. */
  String describe() {
    return withArticle(isConstant ? "constant " + type : type + " column");
  }

  static String withArticle(String noun) {
    return ("aeiou".indexOf(noun.charAt(0)) >= 0 ? "an " : "a ") + noun;
  }
}
