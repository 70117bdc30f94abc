package dev.skep.aggregate.map;

import dev.skep.api.AggregateFunction;
import dev.skep.api.Example;
import dev.skep.api.MapOut;
import dev.skep.api.State;
import dev.skep.api.Value;
import dev.skep.api.state.PackedMap;
import org.jspecify.annotations.Nullable;

@AggregateFunction(
    name = "map_agg",
    doc = "Collects keys and values into a map.",
    details =
        "As in Trino, NULL keys are skipped and NULL values are kept. Where Trino picks any value"
            + " of a duplicate key, this picks the greatest, NULL being least.")
@Example(
    columns = "city, n",
    rows = {"'北京', 1", "'Oslo', 5", "'北京', 12"},
    args = "city, n",
    result = "map('Oslo', 5, '北京', 12)")
final class MapAgg<K extends Value, V extends Value> {
  @State final PackedMap entries = new PackedMap();

  void add(K key, @Nullable V value) {
    entries.putGreatestValue(key, value);
  }

  void merge(MapAgg<K, V> other) {
    entries.putAllGreatest(other.entries);
  }

  void result(MapOut<K, V> out) {
    entries.putInto(out);
  }
}
