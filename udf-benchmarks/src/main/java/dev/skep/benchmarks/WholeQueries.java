package dev.skep.benchmarks;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import dev.skep.aggregate.array.CollectDistinctUDAF;
import dev.skep.aggregate.bitmap.BitmapCountDistinctUDAF;
import dev.skep.aggregate.statistics.ApproxQuantileUDAF;
import dev.skep.aggregate.statistics.QuantileUDAF;
import dev.skep.embedded.EmbeddedHive;
import dev.skep.json.JsonGetUDF;
import dev.skep.table.array.GenerateSeriesUDTF;
import dev.skep.table.json.JsonColumnsUDTF;
import dev.skep.table.text.ExplodeSplitUDTF;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Times queries over ORC, beside the engine's own way and a function that does nothing. */
final class WholeQueries {
  private static final int HIVE_ROWS = 8_000_000;
  private static final int SPARK_ROWS = 4_000_000;
  private static final int RUNS = 2;

  /** {@code template} takes each of the three calls in turn, and gives one number. */
  private record Query(String template, String skep, String peer, String floor, double tolerance) {
    String function() {
      return skep.replaceAll("^(size\\()?(\\w+).*", "$2");
    }
  }

  private static final String GROUPED =
      "SELECT sum(v) FROM (SELECT %s AS v FROM events GROUP BY g) t";
  private static final String LATERAL = "SELECT sum(length(b)) FROM events LATERAL VIEW %s";
  private static final String NO_AGGREGATE = "length(no_aggregate(uid))";

  private static final List<Query> QUERIES =
      List.of(
          new Query(
              "SELECT sum(length(%s)) FROM events",
              "json_get(doc, '$.user.city')",
              "get_json_object(doc, '$.user.city')",
              "no_scalar(doc)",
              0),
          new Query(GROUPED, "bitmap_count_distinct(uid)", "count(DISTINCT uid)", NO_AGGREGATE, 0),
          new Query(GROUPED, "quantile(uid, 0.9)", "percentile(uid, 0.9)", NO_AGGREGATE, 1e-9),
          new Query(
              GROUPED, "size(collect_distinct(uid))", "size(collect_set(uid))", NO_AGGREGATE, 0),
          // Few rows, or Hive's function would take many minutes.
          new Query(
              "SELECT sum(v) FROM (SELECT %s AS v FROM events WHERE id <= 400000 GROUP BY g %% 4) t",
              "approx_quantile(uid, 0.9)", "percentile_approx(uid, 0.9)", NO_AGGREGATE, 0.02),
          new Query(
              LATERAL,
              "json_columns(doc, '$.id', '$.page') v AS a, b",
              "json_tuple(doc, 'id', 'page') v AS a, b",
              "no_table(doc, 1) v",
              0),
          new Query(
              LATERAL,
              "explode_split(tags, ',') v AS a, b",
              "explode(split(tags, ',')) v AS b",
              "no_table(tags, 4) v",
              0));

  private static final Map<String, Class<?>> FUNCTIONS =
      Map.ofEntries(
          entry("json_get", JsonGetUDF.class),
          entry("bitmap_count_distinct", BitmapCountDistinctUDAF.class),
          entry("quantile", QuantileUDAF.class),
          entry("collect_distinct", CollectDistinctUDAF.class),
          entry("approx_quantile", ApproxQuantileUDAF.class),
          entry("json_columns", JsonColumnsUDTF.class),
          entry("explode_split", ExplodeSplitUDTF.class),
          entry("generate_series", GenerateSeriesUDTF.class),
          entry("no_scalar", Nothing.Scalar.class),
          entry("no_aggregate", Nothing.Aggregate.class),
          entry("no_table", Nothing.Table.class));

  /** Runs a statement, and returns its one value if it is a query. */
  private final Function<String, @Nullable Object> engine;

  private final PrintStream table;
  private final Map<String, Timing> timings = new HashMap<>();

  private WholeQueries(Function<String, @Nullable Object> engine, PrintStream table) {
    this.engine = engine;
    this.table = table;
  }

  static void onHive(Options options) {
    PrintStream table = System.out;
    System.setOut(System.err); // Tez reports each task there.
    try (EmbeddedHive hive = EmbeddedHive.start()) {
      new WholeQueries(
              sql ->
                  hive.query(sql).rows().stream().findFirst().map(row -> row.get(0)).orElse(null),
              table)
          .run("Hive", HIVE_ROWS, options);
    }
  }

  static void onSpark(Options options) throws IOException, ReflectiveOperationException {
    try (LocalSpark spark = new LocalSpark()) {
      new WholeQueries(spark::run, System.out).run("Spark", SPARK_ROWS, options);
    }
  }

  private void run(String name, int rows, Options options) {
    load(rows, options.seed());
    table.printf(
        "| Function | %s's way | Floor, s | Skep, s | %<s, s | Speed-up | Above the floor |%n",
        name);
    table.println("|---|---|--:|--:|--:|--:|--:|");
    QUERIES.stream().filter(query -> options.selects(query.function())).forEach(this::report);
  }

  @SuppressWarnings("ReturnValueIgnored")
  private void load(int rows, long seed) {
    FUNCTIONS.forEach(
        (name, type) ->
            engine.apply("CREATE TEMPORARY FUNCTION %s AS '%s'".formatted(name, type.getName())));
    engine.apply(
        """
          CREATE TABLE events STORED AS ORC AS
          SELECT n AS id, n %% 97 AS g, uid, concat_ws(',', substr(h, 1, 3), substr(h, 4, 5), substr(h, 9, 2), '北京') AS tags,
            concat('{"id":', n, ',"ts":"2024-02-29 10:00:00","user":{"uid":', uid, ',"city":"市', substr(h, 1, 4),
              '","vip":true},"tags":["a","b"],"page":"/p/', substr(h, 5, 8), '"}') AS doc
          FROM (SELECT n, CAST(rand(%d) * 1000000 AS bigint) AS uid, md5(CAST(n AS string)) AS h
                FROM (SELECT generate_series(1, %d)) numbers) t"""
            .formatted(seed, rows));
  }

  private record Timing(double result, double seconds) {}

  private void report(Query query) {
    Timing floor = time(query.template().formatted(query.floor()));
    Timing skep = time(query.template().formatted(query.skep()));
    Timing peer = time(query.template().formatted(query.peer()));
    if (Math.abs(skep.result() - peer.result()) > query.tolerance() * Math.abs(peer.result())) {
      throw new IllegalStateException(query.skep() + " gives " + skep + ", but its peer " + peer);
    }
    table.printf(
        Locale.ROOT,
        "| `%s` | `%s` | %.1f | %.1f | %.1f | %.1fx | %s |%n",
        query.function(),
        query.peer().replaceAll(" v AS .*", ""),
        floor.seconds(),
        skep.seconds(),
        peer.seconds(),
        peer.seconds() / skep.seconds(),
        peer.seconds() > floor.seconds()
            ? Math.round(
                    100 * (skep.seconds() - floor.seconds()) / (peer.seconds() - floor.seconds()))
                + "%"
            : "");
  }

  private Timing time(String sql) {
    return timings.computeIfAbsent(sql, this::bestOfAFewRuns);
  }

  private Timing bestOfAFewRuns(String sql) {
    return Stream.generate(
            () -> {
              long start = System.nanoTime();
              Number result = (Number) requireNonNull(engine.apply(sql));
              return new Timing(result.doubleValue(), (System.nanoTime() - start) / 1e9);
            })
        .limit(RUNS)
        .min(Comparator.comparingDouble(Timing::seconds))
        .orElseThrow();
  }
}
