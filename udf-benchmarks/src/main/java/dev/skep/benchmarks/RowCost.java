package dev.skep.benchmarks;

import dev.skep.benchmarks.cases.Cases;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** The JMH benchmark: one side of one case, over all of its rows. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, then calls setUp.
public class RowCost {
  @Param("0")
  public int caseIndex;

  @Param("0")
  public int sideIndex;

  @Param("ROW")
  public String mode;

  @Param("1")
  public long seed;

  private Workload workload;
  private Workload.Sink sink;

  @Setup
  public void setUp(Blackhole blackhole) throws HiveException {
    Case benchmark = Cases.all().get(caseIndex);
    Rows rows = Rows.generate(benchmark, seed);
    workload = Workload.of(benchmark, benchmark.side(sideIndex), Workload.Mode.valueOf(mode), rows);
    sink = (value, inspector) -> blackhole.consume(value);
    WarmUp.run(workload, sink);
  }

  @Benchmark
  public void allRows() throws HiveException {
    workload.run(sink);
  }
}
