package dev.skep.aggregate.array;

import dev.skep.api.AggregateFunction;
import dev.skep.api.ArrayIn;
import dev.skep.api.ArrayOut;
import dev.skep.api.Example;
import dev.skep.api.State;
import dev.skep.api.Value;
import dev.skep.api.state.PackedSet;

@AggregateFunction(
    name = "array_union_agg",
    doc = "Collects the distinct elements of arrays into one sorted array.",
    details = "A NULL element is kept, once, and comes first as in sort_array.")
@Example(
    columns = "tags",
    rows = {"array('b', 'c')", "array('c', 'a', 'a')"},
    args = "tags",
    result = "array('a', 'b', 'c')")
final class ArrayUnionAgg<T extends Value> {
  @State final PackedSet elements = new PackedSet();

  void add(ArrayIn<T> a) {
    for (int i = 0, size = a.size(); i < size; i++) {
      elements.offer(a.peek(i));
    }
  }

  void merge(ArrayUnionAgg<T> other) {
    elements.addAll(other.elements);
  }

  void result(ArrayOut<T> out) {
    elements.addSortedTo(out);
  }
}
