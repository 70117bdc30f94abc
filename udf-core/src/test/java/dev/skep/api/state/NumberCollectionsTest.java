package dev.skep.api.state;

import static dev.skep.api.state.Copies.shipped;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.api.Bytes;
import dev.skep.api.BytesIn;
import dev.skep.api.BytesOut;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Each collection against the JDK's, through random additions, shipments and merges. */
class NumberCollectionsTest {
  @Property(seed = "1", tries = 200)
  void aBagSortsAndCounts(@ForAll long seed) {
    Random random = new Random(seed);
    LongSupplier numbers = numbers(random);
    List<Long> expected = new ArrayList<>();
    LongBag all = new LongBag();
    for (int part = random.nextInt(6); part >= 0; part--) {
      LongBag bag = new LongBag();
      for (int i = random.nextInt(1 << random.nextInt(13)); i > 0; i--) {
        expected.add(numbers.getAsLong());
        bag.add(expected.get(expected.size() - 1));
      }
      all = random.nextBoolean() ? shipped(all, new LongBag()) : all;
      all.addAll(shipped(bag, new LongBag()));
    }
    long[] sample = LongStream.generate(numbers).limit(5).sorted().toArray();
    all.addSorted(sample, 3);
    LongStream.of(sample).forEach(number -> expected.addAll(Collections.nCopies(3, number)));
    Collections.sort(expected);
    assertThat(LongStream.of(all.toSortedArray()).boxed().toList()).isEqualTo(expected);
    List<Long> actual = new ArrayList<>();
    for (int i = 0; i < all.sortDistinct(); i++) {
      actual.addAll(Collections.nCopies((int) all.count(i), all.value(i)));
    }
    assertThat(actual).isEqualTo(expected);
    assertThat(all.sortDistinct()).isEqualTo(new HashSet<>(expected).size());
    assertThat(all.size()).isEqualTo(expected.size());
    for (int rank = 0; rank < expected.size(); rank += 1 + expected.size() / 20) {
      assertThat(all.valueAtRank(rank)).isEqualTo(expected.get(rank));
    }
  }

  @Property(seed = "1", tries = 200)
  void aTimelineSortsByTimeAndUnsignedTag(@ForAll long seed) {
    record Event(long time, int tag) {}
    Random random = new Random(seed);
    LongSupplier times = numbers(random);
    List<Event> expected = new ArrayList<>();
    Timeline all = new Timeline();
    for (int part = random.nextInt(4); part >= 0; part--) {
      Timeline events = new Timeline();
      for (int i = random.nextInt(1 << random.nextInt(12)); i > 0; i--) {
        Event event = new Event(times.getAsLong(), random.nextInt());
        events.add(event.time(), event.tag());
        expected.add(event);
      }
      all.addAll(shipped(events, new Timeline()));
      all.sort();
    }
    expected.sort(
        Comparator.comparingLong(Event::time).thenComparing(Event::tag, Integer::compareUnsigned));
    assertThat(
            IntStream.range(0, all.size())
                .mapToObj(i -> new Event(all.time(i), all.tag(i)))
                .toList())
        .isEqualTo(expected);
  }

  @Property(seed = "1", tries = 100)
  void countersAddUp(@ForAll long seed) {
    Random random = new Random(seed);
    long[] expected = new long[50];
    Counters counters = new Counters();
    for (int i = random.nextInt(100); i > 0; i--) {
      int index = random.nextInt(expected.length);
      long amount = random.nextInt();
      expected[index] += amount;
      counters.add(index, amount);
      counters = random.nextInt(9) == 0 ? shipped(counters, new Counters()) : counters;
    }
    assertThat(IntStream.range(0, 50).mapToLong(counters::get).toArray()).isEqualTo(expected);
  }

  @Property(seed = "1", tries = 60)
  void theSorterIsStable(@ForAll long seed) {
    Random random = new Random(seed);
    LongSupplier numbers = numbers(random);
    int skew = 1 + random.nextInt(2) * 63;
    long[] given =
        LongStream.generate(() -> numbers.getAsLong() >> random.nextInt(skew))
            .limit(random.nextInt(1 << random.nextInt(18)))
            .toArray();
    long[] keys = Arrays.copyOf(given, given.length + 1);
    int[] tags = IntStream.range(0, keys.length).toArray();
    LongSorter.sort(keys, tags, given.length);

    assertThat(Arrays.copyOf(keys, given.length))
        .isEqualTo(LongStream.of(given).sorted().toArray());
    assertThat(Arrays.copyOf(tags, given.length))
        .isEqualTo(
            IntStream.range(0, given.length)
                .boxed()
                .sorted(Comparator.comparingLong(i -> given[i]))
                .mapToInt(i -> i)
                .toArray());
  }

  @Property(seed = "1", tries = 300)
  void aBlockComesBackFromTheEndOfAnArray(@ForAll long seed) {
    Random random = new Random(seed);
    long[] numbers = LongStream.generate(numbers(random)).limit(random.nextInt(20)).toArray();
    BytesOut out = new BytesOut();
    NumberBlock.write(numbers, numbers.length, out);
    BytesIn in = new BytesIn().start(Bytes.of(out.viewIn(new Bytes()).toByteArray()));
    assertThat(NumberBlock.read(in)).isEqualTo(numbers);
    assertThat(in.hasMore()).isFalse();
  }

  /** Numbers that differ in a random range of bits, around zero or anywhere else. */
  private static LongSupplier numbers(Random random) {
    int dropped = random.nextInt(4) == 0 ? 0 : random.nextInt(64);
    int zeros = random.nextInt(dropped + 1);
    long base = random.nextBoolean() ? 0 : random.nextLong();
    return () -> base + (random.nextLong() >> dropped << zeros);
  }
}
