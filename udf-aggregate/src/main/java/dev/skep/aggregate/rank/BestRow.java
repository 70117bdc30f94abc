package dev.skep.aggregate.rank;

import dev.skep.api.Out;
import dev.skep.api.State;
import dev.skep.api.Value;
import dev.skep.api.state.PackedValue;
import org.jspecify.annotations.Nullable;

/** Keeps the row that is greatest, or least, by key and then by value. */
abstract class BestRow<T extends Value> {
  @State final PackedValue bestKey = PackedValue.key();
  @State final PackedValue bestValue = PackedValue.exact();

  /** Whether the best row is replaced, given how it compares with another. */
  abstract boolean loses(int comparison);

  final void add(@Nullable T x, Value key) {
    int comparison = bestKey.compareWith(key);
    if (loses(comparison != 0 ? comparison : bestValue.compareWith(x)) || bestKey.isNull()) {
      bestKey.set(key);
      bestValue.set(x);
    }
  }

  final void merge(BestRow<T> other) {
    int comparison = bestKey.compareWithCopy(other.bestKey);
    if (loses(comparison != 0 ? comparison : bestValue.compareWithCopy(other.bestValue))) {
      bestKey.setFrom(other.bestKey);
      bestValue.setFrom(other.bestValue);
    }
  }

  final void result(Out<T> out) {
    bestValue.copyTo(out);
  }
}
