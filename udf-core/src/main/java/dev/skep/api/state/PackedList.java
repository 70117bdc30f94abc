package dev.skep.api.state;

import dev.skep.api.Bytes;
import dev.skep.api.BytesIn;
import dev.skep.api.BytesOut;
import dev.skep.api.StateField;
import java.util.Arrays;

/** A list of entries, each a key and a value in bytes. It has no object per entry. */
public final class PackedList implements StateField {
  private static final int[] NONE = {};

  private final BytesOut data = new BytesOut();

  /** Where entry i's key starts is at 2i, and where its value starts at 2i + 1. */
  private int[] starts = NONE;

  private int size;

  public int size() {
    return size;
  }

  /** Adds an entry. Append its key to the result, then call {@link #startValue}. */
  public BytesOut startKey() {
    reserve(1);
    starts[2 * size++] = data.byteLength();
    return data;
  }

  /** Ends the latest entry's key. Append its value, if any, to the result. */
  public BytesOut startValue() {
    starts[2 * size - 1] = data.byteLength();
    return data;
  }

  public void add(Bytes key, Bytes value) {
    startKey().append(key);
    startValue().append(value);
  }

  public void addAll(PackedList other) {
    reserve(other.size);
    int shift = data.byteLength();
    for (int i = 0; i < 2 * other.size; i++) {
      starts[2 * size + i] = other.starts[i] + shift;
    }
    size += other.size;
    data.append(other.data.array(), 0, other.data.byteLength());
  }

  /** Keeps only the first {@code count} entries of {@link #sortedIndexes}, in that order. */
  public void keepLeast(int count) {
    int[] sorted = sortedIndexes();
    int[] oldStarts = Arrays.copyOf(starts, 2 * size + 1);
    oldStarts[2 * size] = data.byteLength();
    byte[] oldData = Arrays.copyOf(data.array(), data.byteLength());
    size = Math.min(count, size);
    data.clear();
    for (int i = 0; i < size; i++) {
      int from = oldStarts[2 * sorted[i]];
      starts[2 * i] = data.byteLength();
      starts[2 * i + 1] = data.byteLength() + oldStarts[2 * sorted[i] + 1] - from;
      data.append(oldData, from, oldStarts[2 * sorted[i] + 2] - from);
    }
  }

  /** Points {@code view} at an entry's key, and returns it. */
  public <B extends Bytes> B key(int index, B view) {
    return view(starts[2 * index], starts[2 * index + 1], view);
  }

  /** Points {@code view} at an entry's value, and returns it. */
  public <B extends Bytes> B value(int index, B view) {
    return view(starts[2 * index + 1], end(index), view);
  }

  /** Points {@code view} at an entry's key followed by its value, and returns it. */
  private Bytes entry(int index, Bytes view) {
    return view(starts[2 * index], end(index), view);
  }

  /** The entries' indexes, ordered by the bytes of key and value together. */
  public int[] sortedIndexes() {
    int[] indexes = BytesSorter.indexes(size);
    BytesSorter.sort(indexes, 0, size, this::entry);
    return indexes;
  }

  private void reserve(int count) {
    if (2 * (size + count) > starts.length) {
      starts = Arrays.copyOf(starts, 2 * Capacity.grown(size, count));
    }
  }

  private int end(int index) {
    return index + 1 == size ? data.byteLength() : starts[2 * index + 2];
  }

  private <B extends Bytes> B view(int from, int to, B view) {
    view.wrap(data.array(), from, to - from);
    return view;
  }

  @Override
  public void writeTo(BytesOut out) {
    out.writeLong(size);
    for (int i = 1; i < 2 * size; i++) {
      out.writeLong(starts[i] - starts[i - 1]);
    }
    data.writeTo(out);
  }

  @Override
  public void readFrom(BytesIn in) {
    size = in.readInt();
    starts = new int[2 * size];
    for (int i = 1; i < starts.length; i++) {
      starts[i] = starts[i - 1] + in.readInt();
    }
    data.readFrom(in);
  }

  @Override
  public long memorySize() {
    return 40 + data.memorySize() + 4L * starts.length;
  }
}
