package dev.skep.benchmarks;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One case in one mode.
 *
 * @param peers the fastest comes first
 * @param floor a function that does nothing, if Skep fell short of {@link #TARGET} in row mode
 */
record Measurement(
    String function,
    String input,
    Workload.Mode mode,
    Cost skep,
    List<Cost> peers,
    @Nullable Cost floor) {
  static final double TARGET = 2;

  /** So near the floor, a function has nothing left to gain. */
  private static final double NEAR_FLOOR = 1.15;

  double speedUp() {
    return peers.get(0).nanos() / skep.nanos();
  }

  boolean meetsTarget() {
    return speedUp() >= TARGET || (floor != null && skep.nanos() <= NEAR_FLOOR * floor.nanos());
  }
}
