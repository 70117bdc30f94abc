package dev.skep.it.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.it.support.Engine;
import dev.skep.it.support.Mode;
import dev.skep.it.support.Table;
import dev.skep.it.support.Version;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;

/** Native calls on list, map and struct columns agree with row mode, over several batches. */
final class ContainerChecks extends Checks {
  private static final List<String> CALLS =
      List.of(
          "skep.array_distinct(words)",
          "skep.array_concat(words, array('x', word), words)",
          "skep.array_union(numbers, smalls)",
          // This array repeats within a batch, and is another in the next.
          "skep.array_except(numbers, array(batch))",
          "skep.array_remove(prices, 1.5)",
          "skep.array_max(days)",
          "skep.array_histogram(fractions)",
          "skep.slice(pairs, 2, 3)",
          "skep.flatten(nested)",
          "skep.element_at(nested, -1)",
          "skep.element_at(tags, word)",
          "skep.map_concat(tags, skep.map_from_arrays(array('w1', '新'), array(word, word)))",
          "skep.map_include_keys(tags, array('w1', 'w2'))",
          "skep.map_entries(tags)",
          "skep.json_write(pairs)",
          "skep.from_json(skep.json_write(nested), 'array<array<string>>')",
          "skep.sequence(0, row_id % 40)",
          // Hive gives the column of each inner result to the next expression that needs one.
          "skep.slice(skep.array_distinct(split(concat(word, ',a,', word), ',')), 1, 2)",
          "skep.element_at(split(concat('b,', row_id), ','), 2)",
          "split(concat('c,d,', row_id), ',')",
          // Hive's own expressions read what ours wrote.
          "skep.array_distinct(words)[1]",
          "skep.map_exclude_keys(tags, words)['w3']",
          "IF(row_id % 3 = 0, skep.array_join(skep.array_distinct(words), '|'), word)");

  ContainerChecks(Engine engine) {
    super(engine);
  }

  @Override
  void declare() {
    if (version.isHiveSince(Version.HIVE_3_1)) {
      check("nested calls on containers", this::agreeWithRowMode);
      check("containers as branches", this::branchesAreRight);
      check("a text table's repeated and NULL map keys", this::siftKeys);
    }
  }

  private void agreeWithRowMode() {
    AtomicInteger count = new AtomicInteger();
    Table table =
        Table.of(
                "batch bigint",
                "word string",
                "words array<string>",
                "numbers array<bigint>",
                "smalls array<tinyint>",
                "prices array<decimal(5,2)>",
                "days array<date>",
                "fractions array<double>",
                "pairs array<struct<id:int,name:string>>",
                "nested array<array<string>>",
                "tags map<string,string>")
            .generate(2500, 1, random -> row(count.getAndIncrement() / 1024, random));
    String sql =
        "SELECT row_id, %s FROM %s WHERE row_id %% 7 > 0 OR skep.arrays_overlap(words, array('w1'))"
            .formatted(String.join(", ", CALLS), engine.copyToOrc(engine.load(table.numbered())));

    assertThat(engine.requireVectorized(sql)).doesNotContain("VectorUDFAdaptor(skep.");
    assertRows(
        inOrder(sql, Mode.VECTORIZED.settings(engine)), inOrder(sql, Mode.ROW.settings(engine)));
  }

  private static List<?> row(int batch, Random random) {
    Function<Random, Object> word =
        same ->
            List.of("w", "北京", "").get(same.nextInt(3))
                + (same.nextBoolean() ? same.nextInt(4) : "");
    Map<Object, Object> tags = new HashMap<>();
    random.ints(random.nextInt(5)).forEach(i -> tags.put(word.apply(random), orNull(random, word)));
    return Arrays.asList(
        batch,
        orNull(random, word),
        list(random, word),
        list(random, same -> same.nextLong(5)),
        list(random, same -> same.nextInt(5)),
        list(random, same -> BigDecimal.valueOf(25L * same.nextInt(8), 2)),
        list(random, same -> LocalDate.ofEpochDay(same.nextInt(20_000))),
        list(random, same -> same.nextInt(4) / 2.0),
        list(random, same -> Arrays.asList(orNull(same, Random::nextInt), orNull(same, word))),
        list(random, same -> list(same, word)),
        orNull(random, same -> tags));
  }

  private static Object list(Random random, Function<Random, Object> elements) {
    int size = random.nextInt(random.nextInt(50) == 0 ? 60 : 6);
    return orNull(
        random, same -> Stream.generate(() -> orNull(same, elements)).limit(size).toList());
  }

  private static Object orNull(Random random, Function<Random, Object> values) {
    return random.nextInt(12) == 0 ? null : values.apply(random);
  }

  /** The first batch takes the second branch throughout, and the others mix them. */
  private void branchesAreRight() {
    Table table = Table.of("a array<bigint>", "b array<bigint>");
    List<List<?>> expected = new ArrayList<>();
    for (long i = 0; i < 2500; i++) {
      boolean takesA = i >= 1024 && i % 3 == 0;
      table.row(takesA ? List.of(i, i + 1, 0) : null, List.of(-i));
      expected.add(List.of(takesA ? List.of(i, i + 1) : List.of(-i)));
    }
    String orc = engine.copyToOrc(engine.load(table.numbered()));
    for (String call :
        List.of(
            "IF(row_id >= 1024 AND row_id % 3 = 0, skep.slice(a, 1, 2), skep.slice(b, 1, 2))",
            "CASE WHEN row_id >= 1024 AND row_id % 3 = 0 THEN skep.slice(a, 1, 2) ELSE skep.flatten(array(b)) END",
            "coalesce(skep.slice(a, 1, 2), skep.array_distinct(b))")) {
      String sql = "SELECT row_id, " + call + " FROM " + orc;
      assertRows(inOrder(sql, Mode.VECTORIZED.settings(engine)), expected);
    }
  }

  private void siftKeys() {
    String location = " LOCATION '" + engine.newLocation() + "'";
    engine.execute(
        "CREATE EXTERNAL TABLE text_lines (line string)" + location,
        "INSERT INTO text_lines VALUES ('b:1,a:2,b:3,-:4')",
        """
        CREATE EXTERNAL TABLE text_maps (m map<string,int>) ROW FORMAT DELIMITED
        COLLECTION ITEMS TERMINATED BY ',' MAP KEYS TERMINATED BY ':' NULL DEFINED AS '-'"""
            + location);
    String sql =
        "SELECT skep.json_write(skep.map_entries(m)), skep.element_at(m, 'b') FROM text_maps";
    List<List<?>> expected =
        List.of(List.of("[{\"key\":\"a\",\"value\":2},{\"key\":\"b\",\"value\":1}]", 1));

    String inBatches = "hive.vectorized.use.vector.serde.deserialize=true";
    assertThat(engine.vectorizationOf(sql, inBatches))
        .contains("MapEntriesCol", "vectorized: true");
    assertRows(engine.query(sql, Mode.VECTORIZED.settings(engine, inBatches)).rows(), expected);
    assertRows(engine.query(sql, Mode.FETCH.settings(engine)).rows(), expected);
  }
}
