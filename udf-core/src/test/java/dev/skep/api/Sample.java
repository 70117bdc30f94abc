package dev.skep.api;

import static java.util.Comparator.naturalOrder;

import dev.skep.runtime.io.HiveTypes;
import dev.skep.runtime.io.Reader;
import dev.skep.runtime.io.Readers;
import dev.skep.runtime.io.Writer;
import dev.skep.signature.ArgType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plain Java values of a type, and their order. */
public record Sample<T>(SqlType type, Function<Random, T> values, Comparator<T> order) {
  public T next(Random random) {
    return random.nextInt(12) == 0 ? null : values.apply(random);
  }

  public Comparator<T> nullFirst() {
    return Comparator.nullsFirst(order);
  }

  Sample<List<T>> inArrays() {
    return new Sample<>(
        SqlType.array(type),
        random -> Stream.generate(() -> next(random)).limit(random.nextInt(4)).toList(),
        (a, b) ->
            IntStream.range(0, Math.min(a.size(), b.size()))
                .map(i -> nullFirst().compare(a.get(i), b.get(i)))
                .filter(comparison -> comparison != 0)
                .findFirst()
                .orElse(a.size() - b.size()));
  }

  private static final double[] DOUBLES = {
    0.0, Double.NaN, Double.MIN_VALUE, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, -1, 1
  };

  public static Stream<Sample<?>> all() {
    Stream<Sample<?>> primitives =
        Stream.of(
            new Sample<Boolean>(SqlType.BOOLEAN, Random::nextBoolean, naturalOrder()),
            new Sample<Long>(SqlType.BIGINT, Sample::integer, naturalOrder()),
            new Sample<Double>(
                SqlType.DOUBLE,
                r ->
                    r.nextBoolean() ? DOUBLES[r.nextInt(7)] : Double.longBitsToDouble(r.nextLong()),
                naturalOrder()),
            new Sample<BigDecimal>(SqlType.decimal(38, 18), r -> decimal(r, 18), naturalOrder()),
            new Sample<BigDecimal>(SqlType.decimal(38, 0), r -> decimal(r, 0), naturalOrder()),
            new Sample<BigDecimal>(SqlType.decimal(38, 38), r -> decimal(r, 38), naturalOrder()),
            new Sample<String>(SqlType.STRING, Sample::text, naturalOrder()),
            new Sample<LocalDate>(
                SqlType.DATE,
                r -> LocalDate.ofEpochDay(r.nextInt(-700_000, 2_900_000)),
                naturalOrder()),
            new Sample<LocalDateTime>(
                SqlType.TIMESTAMP,
                r ->
                    LocalDateTime.ofEpochSecond(
                        r.nextInt() >> r.nextInt(32), r.nextInt(3), ZoneOffset.UTC),
                naturalOrder()));
    return primitives.flatMap(each -> Stream.of(each, each.inArrays(), each.inArrays().inArrays()));
  }

  private static BigDecimal decimal(Random random, int scale) {
    BigInteger digits =
        new BigInteger(random.nextInt(100), random).multiply(BigInteger.TEN.pow(random.nextInt(8)));
    return new BigDecimal(random.nextBoolean() ? digits : digits.negate(), scale);
  }

  private static long integer(Random random) {
    return random.nextInt(10) == 0 ? Long.MIN_VALUE : random.nextLong() >> random.nextInt(64);
  }

  private static String text(Random random) {
    String prefix = "shared by many".substring(0, random.nextInt(3) * random.nextInt(8));
    return prefix
        + random
            .ints(random.nextInt(5), 0, 5)
            .mapToObj(i -> "\0\1\2a京".substring(i, i + 1))
            .collect(Collectors.joining());
  }

  public static Value value(SqlType type, Object plain) {
    Reader reader = new Readers("x").of(HiveTypes.inspector(type), type, ArgType.ANY);
    return reader.load(write(type, plain), 0) ? reader : null;
  }

  /** As text, because a Writable NaN equals nothing. */
  public static String toHive(SqlType type, Object value) {
    return String.valueOf(write(type, value));
  }

  private static Object write(SqlType type, Object value) {
    Writer writer = Writer.of(type);
    writer.set(value);
    return writer.toHive();
  }
}
