package dev.skep.api.state;

import dev.skep.api.BytesIn;
import dev.skep.api.BytesOut;
import dev.skep.api.StateField;
import java.util.Arrays;

/** A list of events, each a time and a tag. */
public final class Timeline implements StateField {
  private static final int[] NO_TAGS = {};

  private long[] times = NumberBlock.NONE;
  private int[] tags = NO_TAGS;
  private int size;

  public int size() {
    return size;
  }

  public long time(int index) {
    return times[index];
  }

  public int tag(int index) {
    return tags[index];
  }

  public void add(long time, int tag) {
    reserve(1);
    times[size] = time;
    tags[size++] = tag;
  }

  public void addAll(Timeline other) {
    reserve(other.size);
    System.arraycopy(other.times, 0, times, size, other.size);
    System.arraycopy(other.tags, 0, tags, size, other.size);
    size += other.size;
  }

  /** Orders the events by time, and then by tag as an unsigned number. */
  public void sort() {
    LongSorter.sort(times, tags, size);
    int from = 0;
    for (int to = 1; to <= size; to++) {
      if (to == size || times[to] != times[from]) {
        if (to - from > 1) {
          flipSigns(from, to);
          Arrays.sort(tags, from, to);
          flipSigns(from, to);
        }
        from = to;
      }
    }
  }

  private void flipSigns(int from, int to) {
    for (int i = from; i < to; i++) {
      tags[i] ^= Integer.MIN_VALUE;
    }
  }

  private void reserve(int count) {
    if (count > times.length - size) {
      int capacity = Capacity.grown(size, count);
      times = Arrays.copyOf(times, capacity);
      tags = Arrays.copyOf(tags, capacity);
    }
  }

  @Override
  public void writeTo(BytesOut out) {
    NumberBlock.write(times, size, out);
    for (int i = 0; i < size; i++) {
      out.writeLong(tags[i]);
    }
  }

  @Override
  public void readFrom(BytesIn in) {
    times = NumberBlock.read(in);
    size = times.length;
    tags = new int[size];
    for (int i = 0; i < size; i++) {
      tags[i] = in.readInt();
    }
  }

  @Override
  public long memorySize() {
    return 56 + 12L * times.length;
  }
}
