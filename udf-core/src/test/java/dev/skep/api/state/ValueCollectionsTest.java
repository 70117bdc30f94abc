package dev.skep.api.state;

import static dev.skep.api.Sample.toHive;
import static dev.skep.api.Sample.value;
import static dev.skep.api.state.Copies.shipped;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.api.Order;
import dev.skep.api.Sample;
import dev.skep.api.SqlType;
import dev.skep.runtime.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The collections of values against the JDK's, for every type, shipped and merged. */
class ValueCollectionsTest {
  private static final String SAMPLES = "dev.skep.api.Sample#all";
  private static final int[] SIZES = {1, 5, 12, 150};

  private final Random random = new Random(1);

  @ParameterizedTest
  @MethodSource(SAMPLES)
  <T> void aSetKeepsEachValueOnce(Sample<T> sample) {
    Set<T> expected = new TreeSet<>(sample.nullFirst());
    List<T> arrivals = new ArrayList<>();
    PackedSet all = new PackedSet();
    for (int size : SIZES) {
      PackedSet part = new PackedSet();
      for (T each : draw(sample, size)) {
        part.addValue(value(sample.type(), each));
        if (expected.add(each)) {
          arrivals.add(each);
        }
      }
      all.addAll(shipped(part, new PackedSet()));

      SqlType array = SqlType.array(sample.type());
      assertWrites(array, out -> all.addTo(out.array()), arrivals);
      assertWrites(array, out -> all.addSortedTo(out.array()), expected);
    }
  }

  @ParameterizedTest
  @MethodSource(SAMPLES)
  <T> void aMapKeepsTheGreatestValues(Sample<T> sample) {
    Map<Long, T> expected = new TreeMap<>();
    PackedMap all = new PackedMap();
    for (int size : SIZES) {
      PackedMap part = new PackedMap();
      for (T each : draw(sample, size)) {
        long key = random.nextInt(30);
        part.putGreatestValue(value(SqlType.BIGINT, key), value(sample.type(), each));
        if (sample.nullFirst().compare(expected.get(key), each) <= 0) {
          expected.put(key, each);
        }
      }
      all.putAllGreatest(random.nextBoolean() ? part : shipped(part, new PackedMap()));

      PackedMap copy = shipped(all, new PackedMap());
      assertWrites(
          SqlType.map(SqlType.BIGINT, sample.type()), out -> copy.putInto(out.map()), expected);
    }
  }

  @ParameterizedTest
  @MethodSource(SAMPLES)
  <T> void aRankingOrdersByKeyWithNullLastAndThenByValue(Sample<T> sample) {
    record Row<T>(T key, T value) {}
    for (Order order : Order.values()) {
      Comparator<T> keyOrder =
          Comparator.nullsLast(order == Order.ASC ? sample.order() : sample.order().reversed());
      List<Row<T>> expected = new ArrayList<>();
      Ranking all = new Ranking(order);
      for (int size : SIZES) {
        Ranking part = new Ranking(order);
        for (T key : draw(sample, size)) {
          T each = sample.next(random);
          part.add(value(sample.type(), key), value(sample.type(), each));
          expected.add(new Row<>(key, each));
        }
        all.addAll(shipped(part, new Ranking(order)));
        expected.sort(
            Comparator.<Row<T>, T>comparing(Row::key, keyOrder)
                .thenComparing(Row::value, sample.nullFirst()));
        assertWrites(
            SqlType.array(sample.type()),
            out -> all.addFirstTo(out.array(), 160),
            expected.stream().limit(160).map(Row::value).toList());

        all.keepFirst(15);
        expected.subList(Math.min(15, expected.size()), expected.size()).clear();
        for (int i = 0; i < expected.size(); i++) {
          T key = sample.values().apply(random);
          assertThat(all.ranksAfter(value(sample.type(), key), i))
              .isEqualTo(keyOrder.compare(key, expected.get(i).key()) > 0);
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource(SAMPLES)
  <T> void aCopyComparesAsItsValueDoes(Sample<T> sample) {
    PackedValue copy = PackedValue.exact();
    T previous = null;
    for (T each : draw(sample, 100)) {
      PackedValue other = PackedValue.exact();
      other.set(value(sample.type(), each));
      int expected = Integer.signum(sample.nullFirst().compare(previous, each));
      assertThat(Integer.signum(copy.compareWith(value(sample.type(), each)))).isEqualTo(expected);
      assertThat(Integer.signum(copy.compareWithCopy(other))).isEqualTo(expected);

      copy.setFrom(shipped(other, PackedValue.exact()));
      assertWrites(sample.type(), copy::copyTo, each);
      assertThat(copy.isNull()).isEqualTo(each == null);
      previous = each;
    }
  }

  @Test
  void aLargeSetLosesNothingThatWasOffered() {
    Set<Long> expected = new TreeSet<>(Comparator.nullsFirst(Comparator.naturalOrder()));
    PackedSet set = new PackedSet();
    for (int i = 0; i < 9000; i++) {
      Long[] choices = {null, Long.MIN_VALUE, random.nextLong(5000)};
      Long each = choices[i < 3000 ? 2 : Math.min(random.nextInt(50), 2)];
      set.offer(value(SqlType.BIGINT, each));
      expected.add(each);
      switch (random.nextInt(900)) {
        case 0 -> set = shipped(set, new PackedSet());
        case 1 -> assertThat(set.size()).isEqualTo(expected.size());
        case 2 -> assertThat(set.sortedIndexes()).hasSameSizeAs(expected);
        default -> {}
      }
    }
    PackedSet all = new PackedSet();
    all.addAll(set);
    assertWrites(SqlType.array(SqlType.BIGINT), out -> all.addSortedTo(out.array()), expected);
  }

  @Test
  void onlyKeysLoseTheSignOfZero() {
    for (SqlType type : List.of(SqlType.DOUBLE, SqlType.array(SqlType.FLOAT))) {
      boolean isArray = type.kind().isComplex();
      PackedValue key = PackedValue.key();
      PackedValue exact = PackedValue.exact();
      key.set(value(type, isArray ? List.of(-0.0) : -0.0));
      exact.set(value(type, isArray ? List.of(-0.0) : -0.0));
      assertWrites(type, key::copyTo, isArray ? List.of(0.0) : 0.0);
      assertWrites(type, exact::copyTo, isArray ? List.of(-0.0) : -0.0);
    }
  }

  /** Values of which many repeat. */
  private <T> List<T> draw(Sample<T> sample, int size) {
    List<T> pool = Stream.generate(() -> sample.next(random)).limit(1 + size / 2).toList();
    return Stream.generate(() -> pool.get(random.nextInt(pool.size()))).limit(size).toList();
  }

  private static void assertWrites(SqlType type, Consumer<Writer> writing, Object expected) {
    Writer out = Writer.of(type);
    writing.accept(out);
    assertThat(String.valueOf(out.toHive())).isEqualTo(toHive(type, expected));
  }
}
