package dev.skep.aggregate.rank;

import dev.skep.api.AggregateFunction;
import dev.skep.api.ArrayOut;
import dev.skep.api.Check;
import dev.skep.api.Const;
import dev.skep.api.Default;
import dev.skep.api.Example;
import dev.skep.api.Order;
import dev.skep.api.State;
import dev.skep.api.Value;
import dev.skep.api.state.Ranking;

@AggregateFunction(
    name = "top_n_by",
    doc = "Collects the values from the n rows with the best keys, best first.",
    details =
        "The order is 'desc', for the greatest keys, or 'asc'. In both, equal keys are ordered by"
            + " ascending value. Rows with a NULL value or key are skipped. n is from 1 to 1000000,"
            + " and memory grows with n, not with the group.")
@Example(
    columns = "name, score",
    rows = {"'Li', 80", "'张三', 95", "'Wang', 60", "'Chen', 80"},
    args = "name, score, 2",
    result = "array('张三', 'Chen')")
@Example(
    columns = "name, score",
    rows = {"'Li', 80", "'Wang', 60"},
    args = "name, score, 3, 'asc'",
    result = "array('Wang', 'Li')")
final class TopNBy<T extends Value> {
  private static final int MAX_N = 1_000_000;

  private final int n;

  /** Candidates pile up and are cut back in batches, which costs less than keeping a heap. */
  @State final Ranking rows;

  /** Whether the list starts with n sorted rows, the last of which a new row has to beat. */
  @State boolean hasCutoff;

  TopNBy(@Const long n, @Const @Default("desc") Order order) {
    Check.argument(n >= 1 && n <= MAX_N, "n must be from 1 to %s, got %s", MAX_N, n);
    this.n = (int) n;
    rows = new Ranking(order);
  }

  void add(T x, Value key) {
    if (!hasCutoff || !rows.ranksAfter(key, n - 1)) {
      rows.add(key, x);
      cutBack();
    }
  }

  void merge(TopNBy<T> other) {
    rows.addAll(other.rows);
    cutBack();
  }

  void result(ArrayOut<T> out) {
    rows.addFirstTo(out, n);
  }

  private void cutBack() {
    if (rows.size() >= Math.max(2 * n, 16)) {
      rows.keepFirst(n);
      hasCutoff = true;
    }
  }
}
