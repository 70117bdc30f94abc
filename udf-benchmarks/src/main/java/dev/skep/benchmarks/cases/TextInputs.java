package dev.skep.benchmarks.cases;

import static dev.skep.benchmarks.Data.orNull;

import dev.skep.benchmarks.Case;
import dev.skep.benchmarks.Data;
import java.util.List;
import java.util.function.IntFunction;

/** Calls on a column {@code s} of text, short and long. */
final class TextInputs {
  /** A case on long text has this many bytes or pairs in a row, about 10 KB either way. */
  static final int LONG_BYTES = 10_000;

  static final int LONG_PAIRS = 700;
  static final int LONG_ROWS = 32;

  private TextInputs() {}

  /** A case at a small size, and at a large one that grows. */
  static List<Case> shortAndLong(int small, int large, IntFunction<Case> ofSize) {
    return List.of(ofSize.apply(small), growing(large, ofSize));
  }

  static Case growing(int large, IntFunction<Case> ofSize) {
    return Case.growing(large, size -> ofSize.apply(size).rows(LONG_ROWS));
  }

  static Case onWords(String call, int bytes) {
    return Case.of(call, describe(bytes))
        .column("s", "string", orNull(random -> Data.words(random, bytes)));
  }

  static Case onPairs(String call, int count) {
    return Case.of(call, count + " pairs")
        .column("s", "string", orNull(random -> Data.pairs(random, count, ";")));
  }

  static String describe(int bytes) {
    return bytes < 1000 ? bytes + " B" : bytes / 1000 + " KB";
  }
}
