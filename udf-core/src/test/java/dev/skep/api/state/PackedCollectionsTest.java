package dev.skep.api.state;

import static dev.skep.api.state.Copies.shipped;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.api.Bytes;
import dev.skep.api.Utf8;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Map.Entry;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Each collection against the JDK's, through random additions, shipments and merges. */
class PackedCollectionsTest {
  @Property(seed = "1", tries = 200)
  void aListSortsByKeyAndValue(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> expected = new ArrayList<>();
    PackedList all = new PackedList();
    for (int part = random.nextInt(5); part >= 0; part--) {
      PackedList list = new PackedList();
      for (int i = random.nextInt(60); i > 0; i--) {
        Bytes key = bytes(random);
        Bytes value = bytes(random);
        list.add(key, value);
        expected.add(key + "" + value);
      }
      all.addAll(shipped(list, new PackedList()));
      Collections.sort(expected);
      if (random.nextInt(3) == 0) {
        int kept = random.nextInt(50);
        all.keepLeast(kept);
        expected.subList(Math.min(kept, expected.size()), expected.size()).clear();
      }
    }
    assertThat(
            IntStream.of(all.sortedIndexes())
                .mapToObj(i -> all.key(i, new Bytes()) + "" + all.value(i, new Bytes())))
        .containsExactlyElementsOf(expected);
  }

  @Property(seed = "1", tries = 200)
  void aSetNumbersItsKeysByArrival(@ForAll long seed) {
    Random random = new Random(seed);
    Map<Bytes, Integer> expected = new TreeMap<>();
    PackedSet set = new PackedSet();
    for (int i = random.nextInt(600); i > 0; i--) {
      Bytes key = bytes(random);
      expected.putIfAbsent(key, expected.size());
      assertThat(set.add(key)).isEqualTo(expected.get(key));
      set = random.nextInt(40) == 0 ? shipped(set, new PackedSet()) : set;
    }
    PackedSet copy = new PackedSet();
    copy.addAll(set);
    copy.addAll(set);
    assertThat(IntStream.of(copy.sortedIndexes()).boxed().toList())
        .isEqualTo(List.copyOf(expected.values()));
  }

  @Test
  void aSetTellsApartLongKeysWithOneHash() {
    Map<Integer, Bytes> byHash = new HashMap<>();
    Random random = new Random(1);
    Bytes key;
    Bytes twin;
    do {
      key = Utf8.of("one head " + random.nextLong());
      twin = byHash.put(key.hashCode(), key);
    } while (twin == null);
    PackedSet set = new PackedSet();
    assertThat(List.of(set.add(key), set.add(twin), set.add(key))).containsExactly(0, 1, 0);
  }

  @Property(seed = "1", tries = 200)
  void aMapKeepsTheGreatestValues(@ForAll long seed) {
    Random random = new Random(seed);
    Map<Bytes, Bytes> expected = new TreeMap<>();
    PackedMap all = new PackedMap();
    for (int part = random.nextInt(4); part >= 0; part--) {
      PackedMap map = new PackedMap();
      for (int i = random.nextInt(400); i > 0; i--) {
        Bytes key = bytes(random, 1 + (int) (seed & 7));
        Bytes value = bytes(random, 40);
        map.putGreatest(key, value);
        expected.merge(key, value, (a, b) -> a.compareTo(b) >= 0 ? a : b);
      }
      all = shipped(all, new PackedMap());
      all.putAllGreatest(shipped(map, new PackedMap()));
    }
    List<Entry<Bytes, Bytes>> entries = new ArrayList<>();
    for (int i : all.sortedIndexes()) {
      entries.add(Map.entry(all.key(i, new Bytes()), all.value(i, new Bytes())));
    }
    assertThat(entries).containsExactlyElementsOf(expected.entrySet());
  }

  @Test
  void aMapForgetsReplacedValues() {
    PackedMap map = new PackedMap();
    for (int length = 1; length <= 2000; length++) {
      map.putGreatest(Utf8.of("k"), Utf8.of("v".repeat(length)));
    }
    assertThat(map.memorySize()).isLessThan(10 * 2000);
    assertThat(map.value(0, new Utf8())).hasToString("v".repeat(2000));
  }

  private static Bytes bytes(Random random) {
    return bytes(random, 12);
  }

  /** Few different bytes, so that keys repeat and share prefixes, inside a larger array. */
  private static Bytes bytes(Random random, int longest) {
    byte[] array = new byte[random.nextInt(longest + 1) + 2];
    for (int i = 0; i < array.length; i++) {
      array[i] = new byte[] {0, 0, 0, 1, -1}[random.nextInt(5)];
    }
    Bytes view = new Bytes();
    view.wrap(array, 1, array.length - 2);
    return view;
  }
}
