package dev.skep.benchmarks;

import java.util.List;
import java.util.Locale;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.openjdk.jmh.runner.RunnerException;

/** Times Skep on large inputs and on ten times those: a call's for a scalar, or a group's. */
final class Scaling {
  /** Below this many bytes for a call, what JMH itself allocates would decide the ratio. */
  private static final double NO_BYTES = 1024;

  private Scaling() {}

  static void run(List<Case> cases, long seed) throws HiveException, RunnerException {
    System.out.println("| Function | Input | Ten times that | Mode | Time | Allocation |");
    System.out.println("|---|---|---|---|--:|--:|");
    for (Case large : cases) {
      Case tenfold = large.tenfold;
      if (tenfold != null) {
        compare(large, tenfold, seed);
      }
    }
  }

  private static void compare(Case large, Case tenfold, long seed)
      throws HiveException, RunnerException {
    Rows largeRows = Rows.generate(large, seed);
    Rows tenfoldRows = Rows.generate(tenfold, seed);
    Rows.compact();
    for (Workload.Mode mode : Workload.modesOf(large)) {
      Cost before = perCall(large, mode, largeRows);
      Cost after = perCall(tenfold, mode, tenfoldRows);
      System.out.printf(
          Locale.ROOT,
          "| `%s` | %s | %s | %s | %.1fx | %s |%n",
          large.function,
          large.input,
          tenfold.input,
          mode.name().toLowerCase(Locale.ROOT),
          after.nanos() / before.nanos(),
          after.bytes() < NO_BYTES
              ? "under 1 KB"
              : String.format(Locale.ROOT, "%.1fx", after.bytes() / before.bytes()));
    }
  }

  private static Cost perCall(Case benchmark, Workload.Mode mode, Rows rows)
      throws HiveException, RunnerException {
    Workload workload = Workload.of(benchmark, benchmark.sides.get(0), mode, rows);
    int calls = workload instanceof AggregateWorkload ? benchmark.groups : benchmark.rows;
    return RowCost.of("Skep", workload, calls);
  }
}
