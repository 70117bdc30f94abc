package dev.skep.aggregate.array;

import dev.skep.api.AggregateFunction;
import dev.skep.api.ArrayOut;
import dev.skep.api.Const;
import dev.skep.api.Default;
import dev.skep.api.Example;
import dev.skep.api.Order;
import dev.skep.api.State;
import dev.skep.api.Value;
import dev.skep.api.state.Ranking;
import org.jspecify.annotations.Nullable;

@AggregateFunction(
    name = "collect_ordered",
    doc = "Collects values into an array, ordered by a key.",
    details =
        "The order is 'asc' or 'desc'. In both, NULL keys come last and equal keys are ordered by"
            + " ascending value. NULL values are skipped.")
@Example(
    columns = "page, ts",
    rows = {"'cart', 20", "'home', 10", "'help', CAST(NULL AS int)", "'pay', 20"},
    args = "page, ts",
    result = "array('home', 'cart', 'pay', 'help')")
@Example(
    columns = "id, dt",
    rows = {"1, '2024-01-05'", "2, '2024-03-01'"},
    args = "id, dt, 'desc'",
    result = "array(2, 1)")
final class CollectOrdered<T extends Value> {
  @State final Ranking rows;

  CollectOrdered(@Const @Default("asc") Order order) {
    rows = new Ranking(order);
  }

  void add(T x, @Nullable Value key) {
    rows.add(key, x);
  }

  void merge(CollectOrdered<T> other) {
    rows.addAll(other.rows);
  }

  void result(ArrayOut<T> out) {
    rows.addFirstTo(out, rows.size());
  }
}
