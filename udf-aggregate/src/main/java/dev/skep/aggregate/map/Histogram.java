package dev.skep.aggregate.map;

import dev.skep.api.AggregateFunction;
import dev.skep.api.Example;
import dev.skep.api.MapOut;
import dev.skep.api.State;
import dev.skep.api.Value;
import dev.skep.api.state.Counters;
import dev.skep.api.state.PackedSet;

@AggregateFunction(
    name = "histogram",
    doc = "Counts how often each value occurs, as a map.",
    details = "As in Trino. NULL is not counted.")
@Example(
    columns = "os",
    rows = {"'ios'", "'android'", "CAST(NULL AS string)", "'ios'"},
    args = "os",
    result = "map('android', 1L, 'ios', 2L)")
final class Histogram<K extends Value> {
  @State final PackedSet values = new PackedSet();
  @State final Counters counts = new Counters();

  void add(K x) {
    counts.add(values.addValue(x), 1);
  }

  void merge(Histogram<K> other) {
    values.reserve(other.values.size());
    for (int i = 0; i < other.values.size(); i++) {
      counts.add(values.addFrom(other.values, i), other.counts.get(i));
    }
  }

  void result(MapOut<K, Long> out) {
    for (int value : values.sortedIndexes()) {
      values.copyTo(value, out.nextKey());
      out.value().setLong(counts.get(value));
    }
  }
}
