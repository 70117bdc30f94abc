package dev.skep.api.state;

import dev.skep.api.BytesIn;
import dev.skep.api.BytesOut;
import dev.skep.api.StateField;
import java.util.Arrays;

/** A count for each index, such as those of a {@link PackedSet}. Each starts at zero. */
public final class Counters implements StateField {
  private long[] counts = NumberBlock.NONE;
  private int size;

  public long get(int index) {
    return index < size ? counts[index] : 0;
  }

  public void add(int index, long amount) {
    if (index >= counts.length) {
      counts = Arrays.copyOf(counts, Capacity.grown(index, 1));
    }
    size = Math.max(size, index + 1);
    counts[index] += amount;
  }

  @Override
  public void writeTo(BytesOut out) {
    NumberBlock.write(counts, size, out);
  }

  @Override
  public void readFrom(BytesIn in) {
    counts = NumberBlock.read(in);
    size = counts.length;
  }

  @Override
  public long memorySize() {
    return 40 + 8L * counts.length;
  }
}
