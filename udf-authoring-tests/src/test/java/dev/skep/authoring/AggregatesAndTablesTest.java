package dev.skep.authoring;

import static java.util.Arrays.asList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.embedded.EmbeddedHive;
import dev.skep.embedded.junit.HiveExtension;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(HiveExtension.class)
class AggregatesAndTablesTest {
  private static final int ROWS = 2000;

  private EmbeddedHive hive;

  /** The numbers below {@link #ROWS} as n, and their parity as k. */
  @BeforeEach
  void createTable(EmbeddedHive hive) {
    this.hive = hive;
    hive.registerGenerated();
    hive.execute(
        "CREATE VIEW t AS SELECT lo AS n, lo % 2 AS k FROM (SELECT chunks(" + ROWS + ", 1)) c");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hive.map.aggr=true",
        "hive.map.aggr=false",
        "hive.groupby.skewindata=true",
        "hive.cbo.enable=false"
      })
  void constantsAndTypesReachEveryStage(String setting) {
    hive.execute("SET " + setting);

    assertThat(
            hive.query(
                    "SELECT smallest(n, 2), weighted_mean(n, k), smallest(DISTINCT n % 4, 3) FROM t GROUP BY k")
                .rows())
        .containsExactlyInAnyOrder(
            asList(List.of(0L, 2L), null, List.of(0L, 2L)),
            List.of(List.of(1L, 3L), 1000.0, List.of(1L, 3L)));
  }

  @Test
  void anAggregateCanBeWrittenByHand() {
    hive.register("total_by_hand", TotalUDAF.class);

    Object total =
        hive.query("SELECT total_by_hand(x) FROM (SELECT explode(array(1, NULL, 6)) x) u").value();

    assertThat(total).isEqualTo(7L);
  }

  @Test
  void aLoneDistinctAggregateKeepsItsConstant() {
    assertThat(hive.query("SELECT smallest(DISTINCT k, 1) FROM t").value()).isEqualTo(List.of(0L));
  }

  @Test
  void aColumnCannotPassForAConstantUnderDistinct() {
    hive.execute("SET hive.cbo.enable=false");

    assertThatThrownBy(() -> hive.query("SELECT smallest(DISTINCT n, CAST(k AS int)) FROM t"))
        .hasMessageContaining("smallest: argument 2 (limit) must be constant");
  }

  @Test
  void noRowsGiveNullOrZero() {
    assertThat(hive.query("SELECT smallest(n, 2), counted(n) FROM t WHERE n < 0").rows())
        .containsExactly(asList(null, 0L));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "ROWS UNBOUNDED PRECEDING",
        "ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING",
        "RANGE BETWEEN UNBOUNDED PRECEDING AND 1 FOLLOWING"
      })
  void aRunningFrameAddsEachRowOnce(String frame) {
    Fixtures.Counted.CALLS.set(0);

    String window = "OVER (PARTITION BY k ORDER BY n DIV 6 " + frame + ")";
    List<List<Object>> rows =
        hive.query("SELECT counted(n) %1$s, count(n) %1$s FROM t".formatted(window)).rows();

    assertThat(rows).hasSize(ROWS).allSatisfy(row -> assertThat(row.get(0)).isEqualTo(row.get(1)));
    assertThat(Fixtures.Counted.CALLS.get()).isBetween(ROWS - 4L, (long) ROWS);
  }

  @Test
  void slidingAndWholeFramesWork() {
    assertThat(
            hive
                .query(
                    """
                    SELECT smallest(n, 2) OVER (ORDER BY n ROWS BETWEEN 1 PRECEDING AND 1 FOLLOWING),
                      smallest(n, 1) OVER (PARTITION BY k)
                    FROM t WHERE n < 3""")
                .rows()
                .stream()
                .map(Object::toString))
        .containsExactlyInAnyOrder("[[0, 1], [0]]", "[[0, 1], [1]]", "[[1, 2], [0]]");
  }

  @Test
  void aTableFunctionsFailureNamesIt() {
    assertThatThrownBy(() -> hive.query("SELECT c.* FROM t LATERAL VIEW chunks(n, k) c"))
        .hasMessageContaining("chunks: size must be positive, got 0");
  }
}
