package dev.skep.signature;

import dev.skep.api.ArrayIn;
import dev.skep.api.Bytes;
import dev.skep.api.Check;
import dev.skep.api.DateTime;
import dev.skep.api.FunctionException;
import dev.skep.api.MapIn;
import dev.skep.api.Utf8;
import dev.skep.api.Value;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The SQL types that a parameter accepts or a result has, and the Java form of their values. */
public final class ArgType {
  /** What an {@link ArgType} matches in SQL. */
  public enum Shape {
    BOOLEAN,
    INT,
    BIGINT,
    DOUBLE,
    DECIMAL,
    STRING,
    BINARY,
    DATE,
    DATETIME,
    ANY,
    VARIABLE,
    ARRAY,
    MAP,
    STRUCT,
    COMPUTED
  }

  public static final ArgType BOOLEAN = of(Shape.BOOLEAN);
  public static final ArgType INT = of(Shape.INT);
  public static final ArgType BIGINT = of(Shape.BIGINT);
  public static final ArgType DOUBLE = of(Shape.DOUBLE);

  /** A {@link BigDecimal}. As a result it is {@code decimal(38,18)}. */
  public static final ArgType DECIMAL = of(Shape.DECIMAL);

  /** Text as a {@link Utf8}. */
  public static final ArgType TEXT = of(Shape.STRING);

  public static final ArgType BINARY = of(Shape.BINARY);

  /** A {@link DateTime}. As a result it has the type of the first such argument. */
  public static final ArgType DATETIME = of(Shape.DATETIME);

  /** A {@link Value} of any type. */
  public static final ArgType ANY = of(Shape.ANY);

  public static final ArgType JAVA_STRING = TEXT.as(Object::toString);
  public static final ArgType JAVA_BYTES = BINARY.as(bytes -> ((Bytes) bytes).toByteArray());

  /** A {@link LocalDate}. It accepts what {@link #DATETIME} does, and as a result is a date. */
  public static final ArgType JAVA_DATE =
      of(Shape.DATE).as(date -> ((DateTime) date).toLocalDate());

  private final Shape shape;
  private final List<String> names;
  private final List<ArgType> children;
  private final @Nullable Function<Object, ?> conversion;
  private final boolean parsed;

  private ArgType(
      Shape shape,
      List<String> names,
      List<ArgType> children,
      @Nullable Function<Object, ?> conversion,
      boolean parsed) {
    this.shape = shape;
    this.names = names;
    this.children = children;
    this.conversion = conversion;
    this.parsed = parsed;
  }

  private static ArgType of(Shape shape, ArgType... children) {
    return new ArgType(shape, Collections.emptyList(), Arrays.asList(children), null, false);
  }

  private static ArgType named(Shape shape, String name) {
    return new ArgType(
        shape, Collections.singletonList(name), Collections.emptyList(), null, false);
  }

  private ArgType as(Function<Object, ?> conversion) {
    return new ArgType(shape, names, children, conversion, false);
  }

  /** A {@link Value} whose type is the same wherever this name appears in the signature. */
  public static ArgType variable(String name) {
    return named(Shape.VARIABLE, name);
  }

  /** A result whose type each call works out. */
  public static ArgType computed(String description) {
    return named(Shape.COMPUTED, description);
  }

  /** An {@link ArrayIn}. */
  public static ArgType array(ArgType element) {
    return of(Shape.ARRAY, element);
  }

  /** A {@link MapIn}. */
  public static ArgType map(ArgType key, ArgType value) {
    return of(Shape.MAP, key, value);
  }

  /** A struct result, or a table function's columns. */
  public static ArgType struct(List<String> names, ArgType... fields) {
    return new ArgType(Shape.STRUCT, names, Arrays.asList(fields), null, false);
  }

  /** An array copied into a {@link List}. */
  public static ArgType javaList(ArgType element) {
    return array(element).as(array -> copy((ArrayIn<?>) array));
  }

  /** A map copied into a {@link Map}. */
  public static ArgType javaMap(ArgType key, ArgType value) {
    return map(key, value).as(map -> copy((MapIn<?, ?>) map));
  }

  /**
   * Text that is parsed once when constant, and otherwise whenever it differs from the row before.
   * The parser returns null for malformed text, or throws a {@link FunctionException}. It may keep
   * its argument.
   */
  public static ArgType parsed(Function<Utf8, ?> parser) {
    return new ArgType(
        Shape.STRING, TEXT.names, TEXT.children, text -> parser.apply((Utf8) text), true);
  }

  /** The name of one of an enum's constants, in any case. */
  public static <E extends Enum<E>> ArgType choice(Class<E> type) {
    Map<String, E> byName = new LinkedHashMap<>();
    for (E constant : type.getEnumConstants()) {
      byName.put(constant.name().toLowerCase(Locale.ROOT), constant);
    }
    String expected = "expected one of '" + String.join("', '", byName.keySet()) + "'";
    return parsed(
        text -> {
          E constant = byName.get(text.toString().trim().toLowerCase(Locale.ROOT));
          if (constant == null) {
            throw Check.failure(expected + ", but got '%s'", text);
          }
          return constant;
        });
  }

  private static List<@Nullable Object> copy(ArrayIn<?> array) {
    List<@Nullable Object> list = new ArrayList<>(array.size());
    for (int i = 0; i < array.size(); i++) {
      list.add(array.get(i));
    }
    return list;
  }

  private static Map<Object, @Nullable Object> copy(MapIn<?, ?> map) {
    Map<Object, @Nullable Object> copy = new LinkedHashMap<>();
    for (int i = 0; i < map.size(); i++) {
      Object key = map.keys().get(i);
      if (key != null) {
        copy.put(key, map.values().get(i));
      }
    }
    return copy;
  }

  public Shape shape() {
    return shape;
  }

  /** A struct's field names, or a variable's one name. */
  public List<String> names() {
    return names;
  }

  public List<ArgType> children() {
    return children;
  }

  /** What turns the shape's own view into the Java form, if they differ. */
  public @Nullable Function<Object, ?> conversion() {
    return conversion;
  }

  /** Whether this came from {@link #parsed} or {@link #choice}. */
  public boolean isParsed() {
    return parsed;
  }

  /** Whether every type that this stands for is a number, a boolean, text, binary or a date. */
  public boolean isPrimitive() {
    return shape.compareTo(Shape.DATETIME) <= 0;
  }

  /** Whether every type that this stands for is an array or a map. */
  public boolean isContainer() {
    return shape == Shape.ARRAY || shape == Shape.MAP;
  }

  @Override
  public String toString() {
    if (shape == Shape.VARIABLE || shape == Shape.COMPUTED) {
      return names.get(0);
    }
    String name = shape.name().toLowerCase(Locale.ROOT);
    StringJoiner text = new StringJoiner(",", name + "<", ">").setEmptyValue(name);
    for (int i = 0; i < children.size(); i++) {
      text.add((shape == Shape.STRUCT ? names.get(i) + ":" : "") + children.get(i));
    }
    return text.toString();
  }
}
