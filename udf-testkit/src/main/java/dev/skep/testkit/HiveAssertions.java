package dev.skep.testkit;

import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import dev.skep.testkit.driver.Argument;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The entry to the assertions. One expectation runs along every path that an engine could take.
 *
 * <pre>{@code
 * assertThatUdf(KeepChars.class)
 *     .call(column("string", "a1b2"), constant("string", "12"))
 *     .isEqualTo("12");
 * }</pre>
 *
 * @see dev.skep.testkit.driver.PlainValues
 */
public final class HiveAssertions {
  private HiveAssertions() {}

  public static UdfAssert assertThatUdf(Class<?> function, Trait... traits) {
    return new UdfAssert(function, traits);
  }

  public static UdafAssert assertThatUdaf(Class<?> function, Trait... traits) {
    return new UdafAssert(function, traits);
  }

  public static UdtfAssert assertThatUdtf(Class<?> function, Trait... traits) {
    return new UdtfAssert(function, traits);
  }

  /** A column of an aggregate's {@link #rows(Argument...) rows}. */
  public static Argument column(String type) {
    return Argument.column(type);
  }

  public static Argument column(String type, @Nullable Object value) {
    return Argument.column(type, value);
  }

  public static Argument constant(String type, @Nullable Object value) {
    return Argument.constant(type, value);
  }

  /** A group with columns of these types, and no rows yet. */
  public static Rows rows(String firstType, String... otherTypes) {
    return new Rows(
        Stream.concat(Stream.of(firstType), Stream.of(otherTypes))
            .map(Argument::column)
            .collect(toList()));
  }

  /** A group with these columns and constants, and no rows yet. */
  public static Rows rows(Argument... arguments) {
    return new Rows(Arrays.asList(arguments));
  }

  /** A table function's row, a struct or an array. Unlike {@code List.of}, it takes null. */
  public static List<Object> row(@Nullable Object @Nullable ... values) {
    // Java passes a lone null as the array itself.
    return values == null ? singletonList(null) : Arrays.asList(values);
  }
}
