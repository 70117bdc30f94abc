package dev.skep.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.TimeUnit;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The JMH benchmark: one side of one case, over all of its rows. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls setUp first.
public class RowCost {
  private static final TimeValue ITERATION = TimeValue.milliseconds(40);

  /** JMH creates the instance, in this JVM, and takes only text for parameters. */
  private static Workload workload;

  private Workload.Sink sink;

  /** The median iteration, for each row. */
  static Cost of(String label, Workload timed, int rows) throws RunnerException {
    workload = timed;
    RunResult result =
        new Runner(
                new OptionsBuilder()
                    .include(RowCost.class.getName())
                    .forks(0)
                    .warmupIterations(1)
                    .warmupTime(ITERATION)
                    .measurementIterations(5)
                    .measurementTime(ITERATION)
                    .addProfiler(GCProfiler.class)
                    .shouldFailOnError(true)
                    .verbosity(VerboseMode.SILENT)
                    .build())
            .runSingle();
    double nanos = result.getPrimaryResult().getStatistics().getPercentile(50);
    double bytes =
        requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
            .getStatistics()
            .getPercentile(50);
    return new Cost(label, nanos / rows, bytes / rows);
  }

  @Setup
  public void setUp(Blackhole blackhole) throws HiveException {
    sink = (value, inspector) -> blackhole.consume(value);
    WarmUp.run(workload, sink);
  }

  @Benchmark
  public void allRows() throws HiveException {
    workload.run(sink);
  }
}
