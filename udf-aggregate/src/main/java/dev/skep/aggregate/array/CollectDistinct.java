package dev.skep.aggregate.array;

import dev.skep.api.AggregateFunction;
import dev.skep.api.ArrayOut;
import dev.skep.api.Example;
import dev.skep.api.State;
import dev.skep.api.Trait;
import dev.skep.api.Value;
import dev.skep.api.state.PackedSet;

@AggregateFunction(
    name = "collect_distinct",
    doc = "Collects the distinct values into an array, in unspecified order.",
    details =
        "The elements are those of collect_set, and may be of any type. Unlike collect_set, it"
            + " gives NULL over no values, and always takes -0.0 for 0.0.",
    traits = Trait.UNORDERED)
@Example(
    columns = "city",
    rows = {"'北京'", "'Oslo'", "CAST(NULL AS string)", "'北京'"},
    args = "city",
    result = "array('北京', 'Oslo')")
final class CollectDistinct<T extends Value> {
  @State final PackedSet values = new PackedSet();

  void add(T x) {
    values.offer(x);
  }

  void merge(CollectDistinct<T> other) {
    values.addAll(other.values);
  }

  void result(ArrayOut<T> out) {
    values.addTo(out);
  }
}
