package dev.skep.benchmarks.cases;

import static dev.skep.benchmarks.Data.orNull;

import brickhouse.udf.collect.CollectUDAF;
import brickhouse.udf.collect.CombineUniqueUDAF;
import dev.skep.benchmarks.Case;
import dev.skep.benchmarks.Data;
import hivemall.tools.list.UDAFToOrderedList;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The aggregates that collect, rank, count and summarize. */
final class AggregateCases {
  private static final String PLAIN = "plain UDF";
  private static final int SMALL_GROUP = 8;
  private static final int LARGE_GROUP = 2048;
  private static final int MILLION = 1_000_000;

  private AggregateCases() {}

  static List<Case> all() {
    return Stream.of(collections(), ranks(), statistics(), events()).flatMap(List::stream).toList();
  }

  private static List<Case> collections() {
    List<Case> cases = new ArrayList<>();
    addSmallAndLarge(
        cases,
        size ->
            ranked("collect_ordered(s, k)", size, AggregateCases::anyWord)
                .peer("Hive", "collect_list(struct(k, s))")
                .then("sort_array(r).col2")
                .peer("Hivemall", "f(s, k)", UDAFToOrderedList.class));
    addSmallAndLarge(
        cases,
        size -> ranked("map_agg(k, s)", size).peer("Brickhouse", "f(k, s)", CollectUDAF.class));
    addSmallAndLarge(
        cases,
        size ->
            grouped("collect_distinct(id)", "ids", size)
                .column("id", "bigint", random -> 7919 * random.nextLong(size))
                .peer("Hive", "collect_set(id)")
                .comparing(Data.ignoringOrder()));
    cases.add(
        words("collect_distinct(s)", LARGE_GROUP)
            .peer("Hive", "collect_set(s)")
            .comparing(Data.ignoringOrder()));
    cases.add(
        Case.growing(
            LARGE_GROUP,
            size ->
                grouped("array_union_agg(a)", "arrays of 4", size)
                    .column(
                        "a",
                        "array<string>",
                        orNull(random -> Data.list(random, 4, AggregateCases::skewedWord)))
                    .peer("Brickhouse", "f(a)", CombineUniqueUDAF.class)
                    .then("sort_array(r)")));
    return cases;
  }

  private static List<Case> ranks() {
    List<Case> cases = new ArrayList<>();
    addSmallAndLarge(
        cases,
        size ->
            ranked("top_n_by(s, k, 5)", size)
                .peer("Hivemall", "f(s, k, '-k 5')", UDAFToOrderedList.class));
    for (int size : new int[] {SMALL_GROUP, LARGE_GROUP}) {
      cases.add(ranked("max_by(s, k)", size).peer("Hive", "max(struct(k, s))").then("r.col2"));
    }
    cases.add(
        Case.of("max_by(id, k)", "a million groups of 4 ids")
            .rows(4 * MILLION)
            .groups(MILLION)
            .column("id", "int", random -> random.nextInt(MILLION))
            .column("k", "bigint", random -> random.nextLong(1L << 40))
            .peer("Hive", "max(struct(k, id))")
            .then("r.col2"));
    cases.add(ranked("min_by(s, k)", LARGE_GROUP).peer("Hive", "min(struct(k, s))").then("r.col2"));
    return cases;
  }

  private static List<Case> statistics() {
    List<Case> cases = new ArrayList<>();
    addSmallAndLarge(
        cases,
        size ->
            grouped("quantile(ms, 0.9)", "integers", size)
                .column("ms", "bigint", orNull(random -> random.nextLong(100_000)))
                .peer("Hive", "percentile(ms, 0.9)"));
    addSmallAndLarge(
        cases,
        size -> words("histogram(s)", size).peer(PLAIN, "f(s)", PlainAggregates.Histogram.class));
    addSmallAndLarge(
        cases,
        size ->
            grouped("map_union_sum(m)", "maps of 2", size)
                .column("m", "map<string,bigint>", AggregateCases::clicks)
                .peer(PLAIN, "f(m)", PlainAggregates.MapUnionSum.class));
    cases.add(
        Case.growing(
            8192,
            size ->
                words("frequent_items(s, 3)", size)
                    .then("r.item")
                    .peer(
                        PLAIN,
                        "f(s)",
                        PlainAggregates.Histogram.class,
                        PlainAggregates.MostFrequent.class)
                    .then("g(r, 3)")));
    cases.add(
        Case.growing(
            16_384,
            size ->
                grouped("approx_quantile(x, 0.9)", "doubles", size)
                    .rows(2 * size) // Hive's function is too slow for more.
                    .groups(2)
                    .column("x", "double", orNull(random -> 100 * random.nextDouble()))
                    .peer("Hive", "percentile_approx(x, 0.9)")
                    .tolerance(0.01)));
    return cases;
  }

  /** Without these functions, users collect a group's events and pass the array to a UDF. */
  private static List<Case> events() {
    String collected = "collect_list(ts * 4 + step)";
    List<IntFunction<Case>> sorting =
        List.of(
            size ->
                steps("window_funnel(600, 'default', ts, step = 1, step = 2, step = 3)", size)
                    .peer(PLAIN, collected, PlainAggregates.Funnel.class)
                    .then("f(r, 600)"),
            size ->
                steps("sequence_count('(?1)(?2)', ts, step = 1, step = 2, step = 3)", size)
                    .peer(PLAIN, collected, PlainAggregates.SequenceCount.class)
                    .then("f(r, '12')"),
            size ->
                steps("sequence_match('(?1)(?2)', ts, step = 1, step = 2, step = 3)", size)
                    .peer(PLAIN, collected, PlainAggregates.SequenceCount.class)
                    .then("f(r, '12') > 0"),
            size ->
                steps("collect_sessions(ts, 1800)", size)
                    .then("r.events")
                    .peer(PLAIN, "collect_list(ts)", PlainAggregates.SessionSizes.class)
                    .then("f(r, 1800)"),
            size ->
                grouped("longest_streak(dt)", "yyyy-MM-dd", size)
                    .column(
                        "dt",
                        "string",
                        orNull(
                            random ->
                                LocalDate.ofEpochDay(19_000 + random.nextInt(size * 7 / 10))
                                    .toString()))
                    .peer(PLAIN, "collect_set(dt)", PlainAggregates.LongestStreak.class)
                    .then("f(r)"));
    List<Case> cases = new ArrayList<>();
    for (IntFunction<Case> ofSize : sorting) {
      cases.add(ofSize.apply(128));
      cases.add(Case.growing(LARGE_GROUP, ofSize));
    }
    cases.add(
        steps("retention(step = 1, step = 2, step = 3)", 128)
            .peer(PLAIN, "f(step = 1, step = 2, step = 3)", PlainAggregates.Retention.class));
    return cases;
  }

  private static void addSmallAndLarge(List<Case> cases, IntFunction<Case> ofSize) {
    cases.add(ofSize.apply(SMALL_GROUP));
    cases.add(Case.growing(LARGE_GROUP, ofSize));
  }

  private static Case steps(String call, int perGroup) {
    return grouped(call, "events", perGroup)
        .column("ts", "bigint", random -> 1_700_000_000 + random.nextLong(86_400))
        .column("step", "int", random -> random.nextInt(1, 4));
  }

  private static Case ranked(String call, int perGroup) {
    return ranked(call, perGroup, orNull(AggregateCases::anyWord));
  }

  /** The keys do not repeat, because the peers settle ties in other ways. */
  private static Case ranked(String call, int perGroup, Function<Random, @Nullable Object> words) {
    return grouped(call, "words", perGroup)
        .column("s", "string", words)
        .column("k", "bigint", random -> random.nextLong(1L << 40));
  }

  private static Case words(String call, int perGroup) {
    return grouped(call, "words", perGroup)
        .column("s", "string", orNull(AggregateCases::skewedWord));
  }

  /** A large case and its tenfold have the same number of rows, so that they use caches alike. */
  private static Case grouped(String call, String what, int perGroup) {
    int rows = perGroup < LARGE_GROUP ? 16_384 : 40 * LARGE_GROUP;
    return Case.of(call, perGroup + " " + what + " a group").rows(rows).groups(rows / perGroup);
  }

  /** One of 100,000 words, of which a few are common. */
  private static String skewedWord(Random random) {
    return anyWord(new Random(7919L * (long) Math.pow(100_000, random.nextDouble())));
  }

  private static String anyWord(Random random) {
    return random.nextInt(3) == 0 ? Data.chineseWord(random) : Data.word(random);
  }

  private static Object clicks(Random random) {
    int page = random.nextInt(50);
    return Map.of("total", 1L, (page % 3 == 0 ? "页面" : "page") + page, random.nextLong(100));
  }
}
