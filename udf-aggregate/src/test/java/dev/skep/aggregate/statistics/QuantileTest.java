package dev.skep.aggregate.statistics;

import static dev.skep.testkit.HiveAssertions.assertThatUdaf;
import static dev.skep.testkit.HiveAssertions.column;
import static dev.skep.testkit.HiveAssertions.constant;
import static dev.skep.testkit.HiveAssertions.row;
import static dev.skep.testkit.HiveAssertions.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatComparable;

import dev.skep.aggregate.Splits;
import dev.skep.api.state.LongBag;
import dev.skep.testkit.driver.Argument;
import dev.skep.testkit.driver.Call;
import dev.skep.testkit.driver.Stage;
import dev.skep.testkit.driver.UdafDriver;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class QuantileTest {
  private static final List<Double> FRACTIONS =
      IntStream.rangeClosed(0, 400).mapToObj(i -> i / 400.0).toList();
  private static final Argument P = constant("array<double>", FRACTIONS);

  @Property(seed = "1", tries = 40)
  void interpolatesBetweenSortedNeighbours(@ForAll long seed) throws HiveException {
    Random random = new Random(seed);
    int range = 1 << random.nextInt(20);
    List<List<Object>> rows =
        Splits.rows(random, 4095, () -> row(random.nextInt(-range, range) / 10.0));
    double[] sorted = rows.stream().mapToDouble(row -> (Double) row.get(0)).sorted().toArray();
    List<?> exact =
        (List<?>) new Splits(QuantileUDAF.class, column("double"), P).over(rows, random);
    for (int i = 0; i < FRACTIONS.size(); i++) {
      double rank = FRACTIONS.get(i) * (sorted.length - 1);
      double low = sorted[(int) rank];
      double expected = low + (rank % 1) * (sorted[(int) Math.ceil(rank)] - low);
      assertThat((Double) exact.get(i)).isBetween(expected - 1e-9, expected + 1e-9);
    }
    assertThat(new Splits(ApproxQuantileUDAF.class, column("double"), P).over(rows, random))
        .isEqualTo(exact);
  }

  @Test
  void ordersInfinitiesAndNaN() {
    assertThatUdaf(QuantileUDAF.class)
        .over(
            rows(column("double"), constant("array<double>", row(0.0, 0.125, 0.5, 0.75, 1.0)))
                .add(Double.NaN)
                .add(Double.POSITIVE_INFINITY)
                .add(-0.0)
                .add(-2.5)
                .add(Double.NEGATIVE_INFINITY))
        .isEqualTo(
            row(
                Double.NEGATIVE_INFINITY,
                Double.NEGATIVE_INFINITY,
                0.0,
                Double.POSITIVE_INFINITY,
                Double.NaN));
  }

  @Test
  void readsTextAsFractionsAndSkipsWhatIsMalformed() {
    assertThatUdaf(QuantileUDAF.class)
        .over(rows(column("string"), constant("double", 0.5)).add(" 1.5").add("n/a").add("2"))
        .isEqualTo(1.75);
  }

  @Test
  void refusesBadFractionsWhileCompiling() {
    assertThatUdaf(QuantileUDAF.class)
        .rejects(column("int"), constant("int", 95))
        .hasMessageContaining("p must be from 0 to 1, got 95");
    assertThatUdaf(ApproxQuantileUDAF.class)
        .rejects(column("int"), constant("array<double>", row(0.5, null)))
        .hasMessageContaining("got NULL");
  }

  static Stream<Arguments> shapes() {
    Random random = new Random(1);
    double[] extremes = {
      Double.NEGATIVE_INFINITY, -Double.MAX_VALUE, Double.MAX_VALUE, Double.NaN, 1e289, -1e289
    };
    return Stream.of(
        shape("uniform", random::nextDouble),
        shape("skewed", () -> Math.exp(4 * random.nextGaussian())),
        shape("Unix times", () -> 1.7e9 + random.nextInt(86_400)),
        shape("few values", () -> Math.floor(-Math.log(random.nextDouble()))),
        shape("mostly zero", () -> random.nextInt(10) < 6 ? 0 : 1e6 * random.nextDouble()),
        shape("two clusters", () -> random.nextGaussian() + (random.nextBoolean() ? 1e9 : 0)),
        shape(
            "extremes",
            () -> random.nextInt(9) > 0 ? random.nextInt() : extremes[random.nextInt(6)]),
        shape("all magnitudes", () -> Double.longBitsToDouble(random.nextLong())),
        Arguments.of("ascending", IntStream.range(0, 60_000).asDoubleStream().toArray()),
        Arguments.of(
            "descending", IntStream.range(0, 60_000).mapToDouble(i -> -1.0 * i * i).toArray()));
  }

  private static Arguments shape(String name, DoubleSupplier values) {
    return Arguments.of(name, DoubleStream.generate(values).limit(60_000).toArray());
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("shapes")
  void approximationKeepsItsBoundThroughManyMerges(String name, double[] values)
      throws HiveException {
    List<List<Object>> rows = Arrays.stream(values).mapToObj(x -> row(x)).toList();
    double[] sorted = Arrays.stream(values).sorted().toArray();
    Splits approximate = new Splits(ApproxQuantileUDAF.class, column("double"), P);
    for (int largestTask : new int[] {300, 9000}) {
      List<?> result = (List<?>) approximate.over(rows, largestTask, new Random(2));
      for (int i = 0; i < FRACTIONS.size(); i++) {
        double p = FRACTIONS.get(i);
        double error = p == 0 || p == 1 ? 0 : rankError(values.length);
        // As Comparable, which unlike a double's assertions puts NaN last.
        assertThatComparable((Double) result.get(i))
            .as("p = %s", p)
            .isBetween(at(sorted, p - error) + 0.0, at(sorted, p + error) + 0.0);
      }
    }
  }

  /** Each task has too many rows to keep them exactly, and a range of its own. */
  @Test
  void approximationKeepsItsBoundWhenHundredsOfSketchesMerge() {
    int tasks = 200;
    int rows = 5000;
    RankSketch all = RankSketch.bounded();
    for (int task = 0; task < tasks; task++) {
      RankSketch part = RankSketch.bounded();
      IntStream.range(task * rows, (task + 1) * rows).forEach(x -> part.add(Quantiles.sortable(x)));
      all.addAll(part);
    }
    LongBag summary = all.summary();
    double error = rankError(tasks * rows);
    for (double p : FRACTIONS) {
      assertThat(Quantiles.quantile(summary, p) / (tasks * rows)).isBetween(p - error, p + error);
    }
  }

  private static double rankError(int rows) {
    return Math.log(rows / 1024.0) / Math.log(2) / 4096;
  }

  @Test
  void memoryIsBoundedByAccuracyOrByDistinctValues() throws HiveException {
    Stage sketch = UdafDriver.of(Call.of(ApproxQuantileUDAF.class, column("int"), P)).complete();
    Stage exact = UdafDriver.of(Call.of(QuantileUDAF.class, column("int"), P)).complete();
    for (int i = 0; i < 50_000; i++) {
      sketch.iterate(i);
      exact.iterate(i % 100);
    }
    assertThat(sketch.estimate().orElseThrow()).isLessThan(130_000);
    assertThat(exact.estimate().orElseThrow()).isLessThan(10_000);
  }

  private static double at(double[] sorted, double p) {
    return sorted[(int) (Math.min(1, Math.max(0, p)) * (sorted.length - 1))];
  }
}
