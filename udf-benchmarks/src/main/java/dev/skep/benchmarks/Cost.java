package dev.skep.benchmarks;

import java.util.Locale;

/** What one side takes for each row. */
record Cost(String label, double nanos, double bytes) {
  String time() {
    return String.format(Locale.ROOT, nanos < 100 ? "%.1f" : "%,.0f", nanos);
  }
}
