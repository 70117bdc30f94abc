package dev.skep.api.state;

import dev.skep.api.Bytes;
import dev.skep.api.BytesIn;
import dev.skep.api.BytesOut;
import dev.skep.api.StateField;
import java.util.Arrays;

/** Bytes for each index, which are empty until they are set. */
final class Tails implements StateField {
  private static final int FIRST_CAPACITY = 48;

  private BytesOut data = new BytesOut();

  /** Where each tail starts, in the high half, and its length. */
  private long[] places = NumberBlock.NONE;

  /** One past the last index that was set. */
  private int size;

  /** Bytes that were replaced stay until they fill half of the data. */
  private int unusedBytes;

  /** Whether the data is other than the tails in the order of their indexes. */
  private boolean isShuffled;

  Tails() {
    data.reserve(FIRST_CAPACITY);
  }

  /** Points {@code view} at a tail, and returns it. */
  <B extends Bytes> B get(int index, B view) {
    long place = index < size ? places[index] : 0;
    view.wrap(data.array(), (int) (place >>> Integer.SIZE), length(place));
    return view;
  }

  void set(int index, Bytes tail) {
    if (index < size) {
      remove(index);
      isShuffled = true;
    } else {
      extendTo(index + 1);
    }
    places[index] = place(data.byteLength(), tail.byteLength());
    data.append(tail);
  }

  void remove(int index) {
    if (index < size && length(places[index]) > 0) {
      unusedBytes += length(places[index]);
      places[index] = 0;
      isShuffled = true;
      if (unusedBytes > data.byteLength() / 2 + size) {
        compact();
      }
    }
  }

  /** Sets the tails from an index on, which is past all that were set. */
  void addAll(int from, Tails other) {
    extendTo(from + other.size);
    long shift = place(data.byteLength(), 0);
    for (int i = 0; i < other.size; i++) {
      places[from + i] = other.places[i] + shift;
    }
    data.append(other.data.array(), 0, other.data.byteLength());
    unusedBytes += other.unusedBytes;
    isShuffled |= other.isShuffled;
  }

  private void extendTo(int newSize) {
    if (newSize > places.length) {
      places = Arrays.copyOf(places, Capacity.grown(size, newSize - size));
    }
    size = newSize;
  }

  private void compact() {
    BytesOut used = new BytesOut();
    Bytes view = new Bytes();
    for (int i = 0; i < size; i++) {
      get(i, view);
      places[i] = place(used.byteLength(), view.byteLength());
      used.append(view);
    }
    data = used;
    unusedBytes = 0;
    isShuffled = false;
  }

  private static long place(int start, int length) {
    return (long) start << Integer.SIZE | length;
  }

  private static int length(long place) {
    return (int) place;
  }

  @Override
  public void writeTo(BytesOut out) {
    if (isShuffled) {
      compact();
    }
    out.writeLong(size);
    for (int i = 0; i < size; i++) {
      out.writeLong(length(places[i]));
    }
    data.writeTo(out);
  }

  @Override
  public void readFrom(BytesIn in) {
    extendTo(in.readInt());
    for (int i = 0, start = 0; i < size; start += length(places[i++])) {
      places[i] = place(start, in.readInt());
    }
    data.readFrom(in);
  }

  @Override
  public long memorySize() {
    return 48 + data.memorySize() + 8L * places.length;
  }
}
