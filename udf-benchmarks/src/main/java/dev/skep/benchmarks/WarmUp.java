package dev.skep.benchmarks;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/**
 * Runs a workload until the JIT compiler has gone quiet. Hive's long call chains compile later than
 * Skep's short ones, so a fixed short warm-up would flatter Skep.
 */
final class WarmUp {
  private static final long WINDOW = MILLISECONDS.toNanos(150);
  private static final int QUIET_WINDOWS = 2;
  private static final long LIMIT = MILLISECONDS.toNanos(4000);

  private WarmUp() {}

  static void run(Workload workload, Workload.Sink sink) throws HiveException {
    long start = System.nanoTime();
    for (int quiet = 0; quiet < QUIET_WINDOWS && System.nanoTime() - start < LIMIT; ) {
      long windowStart = System.nanoTime();
      long background = otherThreadsCpu();
      do {
        workload.run(sink);
      } while (System.nanoTime() - windowStart < WINDOW);
      boolean wasQuiet = otherThreadsCpu() - background < (System.nanoTime() - windowStart) / 6;
      quiet = wasQuiet ? quiet + 1 : 0;
    }
  }

  private static long otherThreadsCpu() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime()
        - ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }
}
