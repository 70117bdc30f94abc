package dev.skep.benchmarks.cases;

import brickhouse.udf.collect.CombineUDF;
import brickhouse.udf.collect.MapKeyValuesUDF;
import dev.skep.benchmarks.Case;
import dev.skep.benchmarks.Data;
import hivemall.tools.GenerateSeriesUDTF;
import hivemall.tools.array.ArrayConcatUDF;
import hivemall.tools.array.ArrayFlattenUDF;
import hivemall.tools.map.MapIncludeKeysUDF;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.jspecify.annotations.Nullable;

/** The array and map functions, and the table functions over arrays and series. */
@SuppressWarnings("deprecation") // Users still write the old UDF base class.
public final class ArrayCases {
  private static final String PLAIN = "plain UDF";

  private static final int LARGE = 1000;

  private ArrayCases() {}

  static List<Case> all() {
    List<Case> cases = new ArrayList<>();
    cases.addAll(
        wordsAndNumbers("slice(a, 2, 5)", each -> each.peer("Hive", "array_slice(a, 1, 5)")));
    cases.add(words("element_at(a, 3)").peer("Hive", "a[2]"));
    cases.addAll(maps("element_at(m, 'key3')", each -> each.peer("Hive", "m['key3']")));
    cases.addAll(smallAndLarge(4, 200, ArrayCases::flatten));
    cases.addAll(
        wordsAndNumbers(
            "arrays_overlap(a, b)", each -> each.peer("Hive", "size(array_intersect(a, b)) > 0")));
    cases.addAll(ranges("sequence(lo, hi)", each -> each.peer(PLAIN, "f(lo, hi)", Sequence.class)));
    cases.addAll(
        wordsAndNumbers(
            "array_concat(a, b)",
            each ->
                each.peer("Hivemall", "f(a, b)", ArrayConcatUDF.class)
                    .peer("Brickhouse", "f(a, b)", CombineUDF.class)));
    cases.addAll(
        smallAndLarge(
            20, LARGE, size -> numbers("array_sum(a)", size).peer(PLAIN, "f(a)", Sum.class)));
    cases.addAll(allWords("array_histogram(a)", each -> each.peer(PLAIN, "f(a)", Histogram.class)));
    for (String call :
        List.of(
            "array_distinct(a)",
            "array_intersect(a, b)",
            "array_union(a, b)",
            "array_except(a, b)",
            "array_max(a)",
            "array_min(a)",
            "array_remove(a, b[0])")) {
      cases.addAll(wordsAndNumbers(call, each -> each.peer("Hive", call)));
    }
    cases.addAll(
        allWords(
            "array_join(a, ',')",
            each ->
                each.peer("Hive", "array_join(a, ',')").peer("concat_ws", "concat_ws(',', a)")));
    cases.addAll(
        allWords(
            "array_position(a, b[0])", each -> each.peer(PLAIN, "f(a, b[0])", Position.class)));
    cases.addAll(
        allWords(
            "map_from_arrays(a, b)", each -> each.peer(PLAIN, "f(a, b)", MapFromArrays.class)));
    cases.addAll(
        maps("map_concat(m, n)", each -> each.peer("Brickhouse", "f(m, n)", CombineUDF.class)));
    cases.addAll(
        maps(
            "map_entries(m)",
            each ->
                each.peer("Brickhouse", "f(m)", MapKeyValuesUDF.class)
                    .comparing(Data.ignoringOrder())));
    String mapAndKeys = "(m, array('key1', 'key5', 'key7'))";
    cases.addAll(
        maps(
            "map_include_keys" + mapAndKeys,
            each -> each.peer("Hivemall", "f" + mapAndKeys, MapIncludeKeysUDF.class)));
    cases.addAll(
        maps(
            "map_exclude_keys" + mapAndKeys,
            each -> each.peer(PLAIN, "f" + mapAndKeys, ExcludeKeys.class)));
    cases.addAll(wordsAndNumbers("explode_zip(a)", each -> each.peer("Hive", "posexplode(a)")));
    cases.addAll(
        ranges(
            "generate_series(lo, hi)",
            each -> each.peer("Hivemall", "f(lo, hi)", GenerateSeriesUDTF.class)));
    return cases;
  }

  private static List<Case> smallAndLarge(int small, int large, IntFunction<Case> ofSize) {
    return List.of(ofSize.apply(small), Case.growing(large, ofSize));
  }

  /** A few words, and many numbers. */
  private static List<Case> wordsAndNumbers(String call, UnaryOperator<Case> withPeers) {
    return List.of(
        withPeers.apply(words(call)),
        Case.growing(LARGE, size -> withPeers.apply(numbers(call, size))));
  }

  private static List<Case> allWords(String call, UnaryOperator<Case> withPeers) {
    return smallAndLarge(10, LARGE, size -> withPeers.apply(words(call, size)));
  }

  private static Case words(String call) {
    return words(call, 10);
  }

  private static Case words(String call, int size) {
    Function<Random, @Nullable Object> array = random -> tags(random, size, 4 * size);
    return sized(call, size, "words")
        .column("a", "array<string>", array)
        .column("b", "array<string>", array);
  }

  private static Case flatten(int arrays) {
    return sized("flatten(a)", 5 * arrays, "words in arrays of 5")
        .column(
            "a",
            "array<array<string>>",
            random -> Data.list(random, arrays, same -> tags(same, 5, 40)))
        .peer("Hivemall", "f(a)", ArrayFlattenUDF.class);
  }

  /** One batch of small rows, or a few large ones: in a task, a row has just been read. */
  private static Case sized(String call, int size, String unit) {
    return Case.of(call, String.format(Locale.ROOT, "%,d %s", size, unit))
        .rows(size < LARGE ? 1024 : 16);
  }

  /** Words from a vocabulary, so that arrays repeat and share some. */
  private static List<Object> tags(Random random, int size, int vocabulary) {
    return Data.list(
        random,
        size,
        same -> {
          Random spelling = new Random(7919L * same.nextInt(vocabulary));
          return spelling.nextInt(3) == 0 ? Data.chineseWord(spelling) : Data.word(spelling);
        });
  }

  private static Case numbers(String call, int size) {
    Function<Random, @Nullable Object> array =
        random -> Data.list(random, size, same -> same.nextLong(2L * size));
    return sized(call, size, "bigints")
        .column("a", "array<bigint>", array)
        .column("b", "array<bigint>", array);
  }

  private static List<Case> ranges(String call, UnaryOperator<Case> withPeers) {
    return smallAndLarge(
        50,
        LARGE,
        size ->
            withPeers.apply(
                sized(call, size, "numbers or so")
                    .column("lo", "bigint", random -> random.nextLong(1000, 1020))
                    .column("hi", "bigint", random -> size + random.nextLong(1000, 1020))));
  }

  private static List<Case> maps(String call, UnaryOperator<Case> withPeers) {
    return smallAndLarge(
        8,
        LARGE,
        size ->
            withPeers.apply(
                sized(call, size, "entries or so")
                    .column("m", "map<string,string>", random -> map(random, size))
                    .column("n", "map<string,string>", random -> map(random, size))));
  }

  private static Object map(Random random, int size) {
    Map<String, String> map = new HashMap<>();
    random.ints(size * 5L / 4, 0, size * 5 / 2).forEach(i -> map.put("key" + i, Data.word(random)));
    return map;
  }

  public static final class Sequence extends UDF {
    public List<Long> evaluate(Long start, Long stop) {
      List<Long> numbers = new ArrayList<>();
      for (long n = start; n <= stop; n++) {
        numbers.add(n);
      }
      return numbers;
    }
  }

  public static final class Sum extends UDF {
    public Long evaluate(List<Long> numbers) {
      long sum = 0;
      for (Long number : numbers) {
        sum += number == null ? 0 : number;
      }
      return sum;
    }
  }

  public static final class Histogram extends UDF {
    public Map<String, Long> evaluate(List<String> words) {
      Map<String, Long> counts = new HashMap<>();
      words.forEach(word -> counts.merge(word, 1L, Long::sum));
      return counts;
    }
  }

  public static final class Position extends UDF {
    public Integer evaluate(List<String> words, String word) {
      return words.indexOf(word) + 1;
    }
  }

  public static final class MapFromArrays extends UDF {
    public Map<String, String> evaluate(List<String> keys, List<String> values) {
      Map<String, String> map = new HashMap<>();
      for (int i = 0; i < keys.size(); i++) {
        map.put(keys.get(i), values.get(i));
      }
      return map;
    }
  }

  /** Hivemall's function removes the keys from its argument, which spoils the rows for reuse. */
  public static final class ExcludeKeys extends UDF {
    public Map<String, String> evaluate(Map<String, String> map, List<String> keys) {
      Map<String, String> rest = new HashMap<>(map);
      keys.forEach(rest::remove);
      return rest;
    }
  }
}
