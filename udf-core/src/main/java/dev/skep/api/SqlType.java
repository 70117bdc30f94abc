package dev.skep.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A Hive type. */
public final class SqlType {
  /** The kinds of type. Numbers are listed from narrowest to widest. */
  public enum Kind {
    /** The type of a bare {@code NULL}. */
    VOID,
    BOOLEAN,
    TINYINT,
    SMALLINT,
    INT,
    BIGINT,
    DECIMAL,
    FLOAT,
    DOUBLE,
    CHAR,
    VARCHAR,
    STRING,
    BINARY,
    DATE,
    TIMESTAMP,
    ARRAY,
    MAP,
    STRUCT;

    public boolean isInteger() {
      return this == BIGINT || this == INT || this == SMALLINT || this == TINYINT;
    }

    public boolean isFloating() {
      return this == FLOAT || this == DOUBLE;
    }

    public boolean isNumber() {
      return isBetween(TINYINT, DOUBLE);
    }

    public boolean isText() {
      return this == STRING || this == VARCHAR || this == CHAR;
    }

    public boolean isDateTime() {
      return this == DATE || this == TIMESTAMP;
    }

    public boolean isComplex() {
      return isBetween(ARRAY, STRUCT);
    }

    private boolean isBetween(Kind first, Kind last) {
      return compareTo(first) >= 0 && compareTo(last) <= 0;
    }
  }

  public static final int MAX_PRECISION = 38;

  public static final SqlType VOID = simple(Kind.VOID, 0, 0);
  public static final SqlType BOOLEAN = simple(Kind.BOOLEAN, 0, 0);
  public static final SqlType TINYINT = simple(Kind.TINYINT, 3, 0);
  public static final SqlType SMALLINT = simple(Kind.SMALLINT, 5, 0);
  public static final SqlType INT = simple(Kind.INT, 10, 0);
  public static final SqlType BIGINT = simple(Kind.BIGINT, 19, 0);
  public static final SqlType FLOAT = simple(Kind.FLOAT, 0, 0);
  public static final SqlType DOUBLE = simple(Kind.DOUBLE, 0, 0);
  public static final SqlType STRING = simple(Kind.STRING, 0, 0);
  public static final SqlType BINARY = simple(Kind.BINARY, 0, 0);
  public static final SqlType DATE = simple(Kind.DATE, 0, 0);
  public static final SqlType TIMESTAMP = simple(Kind.TIMESTAMP, 0, 0);

  private final Kind kind;
  private final int precision;
  private final int scale;
  private final List<SqlType> children;
  private final List<String> fieldNames;

  private SqlType(Kind kind, int precision, int scale, List<SqlType> children, List<String> names) {
    this.kind = kind;
    this.precision = precision;
    this.scale = scale;
    this.children = Collections.unmodifiableList(new ArrayList<>(children));
    this.fieldNames = Collections.unmodifiableList(new ArrayList<>(names));
  }

  private static SqlType simple(Kind kind, int precision, int scale) {
    return new SqlType(kind, precision, scale, Collections.emptyList(), Collections.emptyList());
  }

  /**
   * Reads a type such as {@code map<string, array<int>>}, in any case and spacing. Field names keep
   * their case. This also lets a parameter be a {@code SqlType}.
   */
  public static SqlType parse(Utf8 text) {
    return TypeParser.parse(text.toString());
  }

  public static SqlType decimal(int precision, int scale) {
    return simple(Kind.DECIMAL, precision, scale);
  }

  public static SqlType charOf(int length) {
    return simple(Kind.CHAR, length, 0);
  }

  public static SqlType varchar(int length) {
    return simple(Kind.VARCHAR, length, 0);
  }

  public static SqlType array(SqlType element) {
    return new SqlType(
        Kind.ARRAY, 0, 0, Collections.singletonList(element), Collections.emptyList());
  }

  public static SqlType map(SqlType key, SqlType value) {
    return new SqlType(Kind.MAP, 0, 0, Arrays.asList(key, value), Collections.emptyList());
  }

  public static SqlType struct(List<String> names, List<SqlType> types) {
    if (names.size() != types.size()) {
      throw new IllegalArgumentException("names " + names + " do not match types " + types);
    }
    return new SqlType(Kind.STRUCT, 0, 0, types, names);
  }

  /** A struct whose fields are named {@code col1}, {@code col2} and so on. */
  public static SqlType numberedStruct(List<SqlType> types) {
    String[] names = new String[types.size()];
    Arrays.setAll(names, i -> "col" + (i + 1));
    return struct(Arrays.asList(names), types);
  }

  public Kind kind() {
    return kind;
  }

  /** The digits of a decimal or an integer, or the length of a char or varchar. */
  public int precision() {
    return precision;
  }

  public int scale() {
    return scale;
  }

  /** An array's element type, a map's key and value types, or a struct's field types. */
  public List<SqlType> children() {
    return children;
  }

  public SqlType child(int index) {
    return children.get(index);
  }

  public List<String> fieldNames() {
    return fieldNames;
  }

  /** This array, map or struct type with other children. */
  public SqlType withChildren(List<SqlType> types) {
    return new SqlType(kind, precision, scale, types, fieldNames);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SqlType && toString().equals(other.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  /** The type as Hive spells it. */
  @Override
  public String toString() {
    String name = kind.name().toLowerCase(Locale.ROOT);
    if (kind.isComplex()) {
      StringJoiner parts = new StringJoiner(",", name + "<", ">");
      for (int i = 0; i < children.size(); i++) {
        parts.add((kind == Kind.STRUCT ? fieldNames.get(i) + ":" : "") + child(i));
      }
      return parts.toString();
    }
    if (kind == Kind.DECIMAL) {
      return name + "(" + precision + "," + scale + ")";
    }
    return kind == Kind.CHAR || kind == Kind.VARCHAR ? name + "(" + precision + ")" : name;
  }
}
