package dev.skep.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.embedded.EmbeddedHive;
import dev.skep.embedded.junit.HiveExtension;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(HiveExtension.class)
class ScalarsTest {
  private EmbeddedHive hive;

  @BeforeEach
  void register(EmbeddedHive hive) {
    this.hive = hive;
    hive.registerGenerated();
    hive.execute("SET hive.fetch.task.conversion=none");
  }

  private void createTable() {
    hive.execute(
        """
        CREATE TABLE t (id int, s string, n decimal(6,2), f float, d date, ts timestamp, a array<int>) STORED AS ORC;
        INSERT INTO t VALUES
          (1, '2024/2/28', 1.50, 0.1, '2024-02-28', '1969-12-31 01:02:03.5', array(1, 1, 2, 1)),
          (2, ' 7 ', -2, 2, '1999-12-31', '2024-12-31 00:00:00', array(3)),
          (3, NULL, NULL, NULL, NULL, NULL, if(false, array(1), NULL))
        """);
  }

  private String plan(String sql) {
    return hive.query("EXPLAIN VECTORIZATION EXPRESSION " + sql).column(0).toString();
  }

  @Test
  void nativeExpressionsConvertAsRowModeDoes() {
    createTable();
    String sql =
        """
        SELECT as_text(id), as_text(n), as_text(f), as_text(d), as_text(ts), plus(s, id), plus(n + n, 0.25),
          plus(id, n - n), or_zero(s), next_day_like(s), next_day_like(d), next_day_like(ts),
          has_prefix(as_text(d), '2024'), has_prefix(DATE '2024-02-28', as_text(d))
        FROM t""";
    assertThat(plan(sql))
        .contains("PlusColScalar", "NextDayLikeCol", "vectorized: true")
        .doesNotContain("VectorUDFAdaptor(");

    for (boolean vectorized : List.of(true, false)) {
      hive.execute("SET hive.vectorized.execution.enabled=" + vectorized);
      assertThat(hive.query(sql).rows().stream().map(Object::toString))
          .containsExactly(
              "[1, 1.5, 0.1, 2024-02-28, 1969-12-31 01:02:03.5, null, 3.25, 1.0, 0, 2024/2/29,"
                  + " 2024-02-29, 1970-01-01T01:02:03.500, true, true]",
              "[2, -2, 2.0, 1999-12-31, 2024-12-31 00:00:00, 9.0, -3.75, 2.0, 7, null, 2000-01-01,"
                  + " 2025-01-01T00:00, false, false]",
              "[3, null, null, null, null, null, null, null, 0, null, null, null, null, null]");
    }
  }

  @Test
  void aBooleanFunctionFiltersNatively() {
    createTable();
    String sql =
        "SELECT id, as_text(s) FROM t WHERE has_prefix(d, '199') OR (id > 0 AND has_prefix(s, 'x'))";

    assertThat(plan(sql)).contains("FilterHasPrefixColScalar").doesNotContain("VectorUDFAdaptor(");
    assertThat(hive.query(sql).rows()).containsExactly(List.of(2, " 7 "));
    assertThat(hive.query("SELECT id FROM t WHERE NOT has_prefix(d, '199')").column(0))
        .containsExactly(1);
  }

  @Test
  void containersAreNativeAndTheAdaptorFindsItsLostConstants() {
    createTable();
    String sql =
        "SELECT array_collapse(a), is_listed(id, array('2', '3')), largest(id, 1.5, n), halves(s) FROM t";

    assertThat(plan(sql))
        .contains(
            "ArrayCollapseCol", "HalvesCol", "VectorUDFAdaptor(is_listed", "vectorized: true");
    assertThat(hive.query(sql).rows().stream().map(Object::toString))
        .containsExactly(
            "[[1, 2, 1], false, 1.50, {head=2, rest_length=8}]",
            "[[3], true, 2.00, {head= , rest_length=2}]",
            "[null, true, 3.00, null]");
  }

  @Test
  void plainJavaTypesWork() {
    assertThat(hive.query("SELECT easy(array('a', 'b'), '2024年2月29日')").value())
        .isEqualTo(Map.of("a", LocalDate.of(2024, 2, 29), "b", LocalDate.of(2024, 3, 1)));
  }

  @Test
  void aLazyArgumentIsEvaluatedOnlyOnRequest() {
    createTable();
    hive.register("or_else", OrElseUDF.class);
    hive.execute("SET hive.vectorized.execution.enabled=false");

    assertThat(
            hive.query("SELECT or_else(s, if(assert_true(id = 3) IS NULL, 'none', '')) FROM t")
                .column(0))
        .containsExactly("2024/2/28", " 7 ", "none");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          has_prefix(s)           | has_prefix: cannot take 1 argument.
          has_prefix(s, a)        | has_prefix: argument 2 (prefix) must be a string, but got an array<int> column.
          or_zero(1.5)            | or_zero: argument 1 (value) must be a bigint, but got a constant decimal(2,1).
          is_listed(s, array(s))  | argument 2 (listed) must be a constant array<string>, but got an array<string> column.
          largest(1, s)           | argument 2 (values) must be a T with T = int, but got a string column.
          same(INTERVAL '1' DAY)  | same: argument 1: the type interval_day_time is not supported.
          smallest(s, length(s))  | smallest: argument 2 (limit) must be a constant int, but got an int column.
          smallest(s, 5L)         | smallest: argument 2 (limit) must be a constant int, but got a constant bigint.
          chunks(1)               | Accepted: chunks(total bigint, size bigint) -> struct<lo:bigint,hi:bigint>
          """)
  void aWrongCallFailsAtCompileTime(String call, String message) {
    assertThatThrownBy(
            () ->
                hive.query(
                    "EXPLAIN SELECT %s FROM (SELECT explode(array('x')) AS s) x, (SELECT explode(array(array(1))) AS a) y"
                        .formatted(call)))
        .hasMessageContaining(message)
        .hasMessageContaining("Accepted: ");
  }

  @Test
  void helpShowsTheSignatureAndTheDoc() {
    assertThat(hive.query("DESCRIBE FUNCTION array_collapse").column(0))
        .containsExactly(
            "array_collapse(values array<T>) -> array<T>",
            "Keeps one element from each run of equal ones.");
  }
}
