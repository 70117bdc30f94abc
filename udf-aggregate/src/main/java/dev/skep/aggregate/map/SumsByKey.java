package dev.skep.aggregate.map;

import dev.skep.api.BytesIn;
import dev.skep.api.BytesOut;
import dev.skep.api.MapOut;
import dev.skep.api.StateField;
import dev.skep.api.Value;
import dev.skep.api.state.PackedSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A sum for each key. */
final class SumsByKey implements StateField {
  /** An {@link ExactSum}, the reference to it, and half of the decimal that it may hold. */
  private static final int SUM_SIZE = 68;

  private final PackedSet keys = new PackedSet();
  private final List<ExactSum> sums = new ArrayList<>();

  /** The sum for a key, which starts at zero. */
  ExactSum get(Value key) {
    return at(keys.addValue(key));
  }

  private ExactSum at(int index) {
    if (index == sums.size()) {
      sums.add(new ExactSum());
    }
    return sums.get(index);
  }

  void addAll(SumsByKey other) {
    keys.reserve(other.keys.size());
    for (int i = 0; i < other.sums.size(); i++) {
      at(keys.addFrom(other.keys, i)).add(other.sums.get(i));
    }
  }

  <V> void putInto(MapOut<?, V> out, Function<ExactSum, V> total) {
    for (int index : keys.sortedIndexes()) {
      keys.copyTo(index, out.nextKey());
      out.value().set(total.apply(sums.get(index)));
    }
  }

  @Override
  public void writeTo(BytesOut out) {
    keys.writeTo(out);
    sums.forEach(sum -> sum.writeTo(out));
  }

  @Override
  public void readFrom(BytesIn in) {
    keys.readFrom(in);
    for (int i = 0; i < keys.size(); i++) {
      sums.add(new ExactSum());
      sums.get(i).readFrom(in);
    }
  }

  @Override
  public long memorySize() {
    return 96 + keys.memorySize() + (long) SUM_SIZE * sums.size();
  }
}
