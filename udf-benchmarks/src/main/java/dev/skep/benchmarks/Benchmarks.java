package dev.skep.benchmarks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.skep.benchmarks.cases.Cases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Checks and times the cases, and prints a Markdown table. */
public final class Benchmarks {
  private record Cost(String label, double nanos, double bytes) {}

  /** Below this speed-up, the table shows how much of the time is Hive's own. */
  private static final double TARGET = 2;

  private boolean quick;
  private boolean wholeQueries;
  private long seed = 1;
  private Pattern functions = Pattern.compile(".*");

  private Benchmarks(String[] arguments) {
    for (String argument : arguments) {
      if (argument.equals("--quick")) {
        quick = true;
      } else if (argument.equals("--queries")) {
        wholeQueries = true;
      } else if (argument.startsWith("--seed=")) {
        seed = Long.parseLong(argument.substring("--seed=".length()));
      } else {
        functions = Pattern.compile(argument);
      }
    }
  }

  public static void main(String[] arguments) throws HiveException, RunnerException {
    Benchmarks benchmarks = new Benchmarks(arguments);
    if (benchmarks.wholeQueries) {
      WholeQueries.run(benchmarks.functions, benchmarks.seed);
    } else {
      benchmarks.run();
    }
  }

  private void run() throws HiveException, RunnerException {
    List<Case> cases = Cases.all();
    if (cases.stream().noneMatch(this::isSelected)) {
      System.err.println(
          "No function matches " + functions + ". Usage: [--quick | --queries] [--seed=N] [REGEX]");
      System.exit(2);
    }
    System.out.println("| Function | Input | Mode | ns/row | B/row | Peers, ns/row | Speed-up |");
    System.out.println("|---|---|---|--:|--:|---|--:|");
    List<Double> speedUps = new ArrayList<>();
    for (Case benchmark : cases) {
      if (isSelected(benchmark)) {
        Agreement.check(benchmark, Rows.generate(benchmark, seed));
        for (Workload.Mode mode : Workload.modesOf(benchmark)) {
          speedUps.add(report(benchmark, cases.indexOf(benchmark), mode));
        }
      }
    }
    double mean = Math.exp(speedUps.stream().mapToDouble(Math::log).average().orElseThrow());
    System.out.printf(
        Locale.ROOT, "%nGeometric mean of the speed-ups over the fastest peer: %.1fx%n", mean);
  }

  private boolean isSelected(Case benchmark) {
    return functions.matcher(benchmark.function).matches();
  }

  /** Prints a row of the table, and returns the speed-up over the fastest peer. */
  private double report(Case benchmark, int index, Workload.Mode mode)
      throws HiveException, RunnerException {
    Cost skep = measure(benchmark, index, 0, mode);
    List<Cost> others = new ArrayList<>();
    for (int side = 1; side < benchmark.sides.size(); side++) {
      others.add(measure(benchmark, index, side, mode));
    }
    others.sort(Comparator.comparing(Cost::nanos));
    double speedUp = others.get(0).nanos() / skep.nanos();
    boolean isScalar = Workload.modesOf(benchmark).contains(Workload.Mode.VECTOR);
    if (speedUp < TARGET && isScalar && mode == Workload.Mode.ROW) {
      others.add(measure(benchmark, index, benchmark.sides.size(), mode));
    }
    System.out.printf(
        Locale.ROOT,
        "| `%s` | %s | %s | %s | %.0f | %s | %.1fx |%n",
        benchmark.function,
        benchmark.input,
        mode.name().toLowerCase(Locale.ROOT),
        nanos(skep),
        skep.bytes(),
        others.stream().map(other -> other.label() + " " + nanos(other)).collect(joining(", ")),
        speedUp);
    return speedUp;
  }

  private Cost measure(Case benchmark, int index, int side, Workload.Mode mode)
      throws RunnerException {
    RunResult result =
        new Runner(
                new OptionsBuilder()
                    .include(RowCost.class.getName())
                    .param("caseIndex", String.valueOf(index))
                    .param("sideIndex", String.valueOf(side))
                    .param("mode", mode.name())
                    .param("seed", String.valueOf(seed))
                    .forks(quick ? 0 : 1)
                    .warmupIterations(1)
                    .warmupTime(TimeValue.milliseconds(quick ? 40 : 200))
                    .measurementIterations(5)
                    .measurementTime(TimeValue.milliseconds(quick ? 40 : 200))
                    .addProfiler(GCProfiler.class)
                    .shouldFailOnError(true)
                    .verbosity(VerboseMode.SILENT)
                    .build())
            .runSingle();
    double nanos = result.getPrimaryResult().getStatistics().getPercentile(50);
    double bytes =
        requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm")).getScore();
    return new Cost(benchmark.side(side).label(), nanos / benchmark.rows, bytes / benchmark.rows);
  }

  private static String nanos(Cost cost) {
    return String.format(Locale.ROOT, cost.nanos() < 100 ? "%.1f" : "%,.0f", cost.nanos());
  }
}
