package dev.skep.benchmarks;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.openjdk.jmh.runner.RunnerException;

/** Checks that the sides of cases agree, then times them in this JVM. */
final class Comparison {
  private Comparison() {}

  static void measure(List<Case> cases, long seed, Consumer<Measurement> results)
      throws HiveException, RunnerException {
    boolean isFirst = true;
    for (Case benchmark : cases) {
      Rows rows = Rows.generate(benchmark, seed);
      int resultCount = Agreement.check(benchmark, rows);
      Rows.compact();
      for (Workload.Mode mode : Workload.modesOf(benchmark)) {
        List<Workload> workloads = new ArrayList<>();
        for (Case.Side side : benchmark.sides) {
          workloads.add(Workload.of(benchmark, side, mode, rows));
        }
        if (isFirst) {
          warmUpTogether(workloads);
        }
        List<Cost> costs = new ArrayList<>();
        for (int i = 0; i < workloads.size(); i++) {
          costs.add(RowCost.of(benchmark.sides.get(i).label(), workloads.get(i), benchmark.rows));
        }
        Cost skep = costs.remove(0);
        costs.sort(Comparator.comparing(Cost::nanos));
        Cost floor = null;
        if (mode == Workload.Mode.ROW && costs.get(0).nanos() < Measurement.TARGET * skep.nanos()) {
          Case.Side nothing = Nothing.like(benchmark, resultCount / benchmark.rows);
          floor = RowCost.of("floor", Workload.of(benchmark, nothing, mode, rows), benchmark.rows);
        }
        results.accept(
            new Measurement(benchmark.function, benchmark.input, mode, skep, costs, floor));
      }
      isFirst = false;
    }
  }

  /** Otherwise the JIT compiler would fit Hive's own code to whichever side came first. */
  private static void warmUpTogether(List<Workload> workloads) throws HiveException {
    WarmUp.run(
        sink -> {
          for (Workload workload : workloads) {
            workload.run(sink);
          }
        },
        (value, inspector) -> {});
  }
}
