package dev.skep.api.state;

import dev.skep.api.ArrayOut;
import dev.skep.api.Bytes;
import dev.skep.api.BytesIn;
import dev.skep.api.BytesOut;
import dev.skep.api.Out;
import dev.skep.api.StateField;
import dev.skep.api.Unpacker;
import dev.skep.api.Value;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A list of values of one type, as {@link Heads heads and tails}. */
final class Column implements StateField {
  /** Up to this many values are sorted in place. */
  private static final int FEW = 12;

  private long[] heads = NumberBlock.NONE;
  private int size;
  private @Nullable Tails tails;

  /** Kept here because the runtime asks on every row, and a test for tails is hard to predict. */
  private long tailsMemory;

  private @Nullable Unpacker unpacker;

  int size() {
    return size;
  }

  long head(int index) {
    return heads[index];
  }

  /** Points {@code view} at a value's tail, which is empty if it has none, and returns it. */
  <B extends Bytes> B tail(int index, B view) {
    if (tails == null) {
      view.wrap(view.array(), 0, 0);
      return view;
    }
    return tails.get(index, view);
  }

  /** Points {@code view} at a value that was added as bytes, and returns it. */
  <B extends Bytes> B bytes(int index, B view) {
    return Heads.join(heads[index], tail(index, view));
  }

  boolean isNull(int index) {
    return heads[index] == Heads.NULL && tail(index, new Bytes()).isEmpty();
  }

  void add(@Nullable Value value, boolean isKey) {
    Bytes bytes = Heads.bytesOf(value, isKey);
    add(Heads.of(value, bytes, isKey), bytes);
  }

  void add(long head, Bytes bytes) {
    reserve(1);
    heads[size++] = head;
    if (Heads.isTail(bytes)) {
      setTail(size - 1, bytes);
    }
  }

  void addAll(Column other) {
    reserve(other.size);
    System.arraycopy(other.heads, 0, heads, size, other.size);
    if (other.tails != null) {
      tails().addAll(size, other.tails);
      tailsMemory = tails().memorySize();
    }
    size += other.size;
  }

  void set(int index, long head, Bytes bytes) {
    heads[index] = head;
    if (Heads.isTail(bytes)) {
      setTail(index, bytes);
    } else if (tails != null) {
      tails.remove(index);
    }
  }

  void reserve(int count) {
    if (count > heads.length - size) {
      heads = Arrays.copyOf(heads, Capacity.grown(size, count));
    }
  }

  private void setTail(int index, Bytes tail) {
    tails().set(index, tail);
    tailsMemory = tails().memorySize();
  }

  private Tails tails() {
    if (tails == null) {
      tails = new Tails();
    }
    return tails;
  }

  /** The values at the first {@code count} of these indexes. */
  Column select(int[] indexes, int count) {
    Column selected = new Column();
    selected.reserve(heads.length);
    Bytes view = new Bytes();
    for (int i = 0; i < count; i++) {
      selected.add(heads[indexes[i]], tail(indexes[i], view));
    }
    return selected;
  }

  boolean holds(int index, long head, Bytes bytes) {
    if (heads[index] != head) {
      return false;
    }
    return Heads.isTail(bytes)
        ? tail(index, new Bytes()).equals(bytes)
        : head != Heads.NULL || isNull(index);
  }

  /** Compares the value at an index with another. */
  int compare(int index, long head, Bytes bytes) {
    return heads[index] != head
        ? Long.compare(heads[index], head)
        : Heads.compareTails(tail(index, new Bytes()), bytes);
  }

  /** Compares the values at two indexes. */
  int compare(int first, int second) {
    return heads[first] != heads[second] || tails == null
        ? Long.compare(heads[first], heads[second])
        : tails.get(first, new Bytes()).compareTo(tails.get(second, new Bytes()));
  }

  /** All indexes, ordered by their values. */
  int[] sortedIndexes() {
    int[] indexes = BytesSorter.indexes(size);
    sort(indexes);
    return indexes;
  }

  /** Orders some indexes by their values. */
  void sort(int[] indexes) {
    if (indexes.length <= FEW) {
      for (int next = 1; next < indexes.length; next++) {
        int index = indexes[next];
        int at = next;
        for (; at > 0 && compare(indexes[at - 1], index) > 0; at--) {
          indexes[at] = indexes[at - 1];
        }
        indexes[at] = index;
      }
      return;
    }
    long[] keys = new long[indexes.length];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = heads[indexes[i]];
    }
    LongSorter.sort(keys, indexes, keys.length);
    if (tails != null) {
      for (int from = 0, to = 1; to <= keys.length; to++) {
        if (to == keys.length || keys[to] != keys[from]) {
          if (to - from > 1) {
            BytesSorter.sort(indexes, from, to, tails::get);
          }
          from = to;
        }
      }
    }
  }

  void copyTo(int index, Out<?> out) {
    Bytes tail = tail(index, new Bytes());
    if (!Heads.tryCopy(heads[index], tail, out)) {
      unpack(index, out);
    }
  }

  private void unpack(int index, Out<?> out) {
    if (unpacker == null) {
      unpacker = new Unpacker(out.type());
    }
    unpacker.unpack(bytes(index, new Bytes()), out);
  }

  /** Adds the values at the first {@code count} of these indexes to an array. */
  void addTo(ArrayOut<?> out, int[] indexes, int count) {
    boolean isInteger = out.elementType().kind().isInteger();
    for (int i = 0; i < count; i++) {
      if (isInteger && heads[indexes[i]] != Heads.NULL) {
        out.addLong(heads[indexes[i]]);
      } else {
        copyTo(indexes[i], out.next());
      }
    }
  }

  @Override
  public void writeTo(BytesOut out) {
    NumberBlock.write(heads, size, out);
    out.append((byte) (tails == null ? 0 : 1));
    if (tails != null) {
      tails.writeTo(out);
    }
  }

  @Override
  public void readFrom(BytesIn in) {
    heads = NumberBlock.read(in);
    size = heads.length;
    if (in.readByte() != 0) {
      tails().readFrom(in);
      tailsMemory = tails().memorySize();
    }
  }

  @Override
  public long memorySize() {
    return 48 + 8L * heads.length + tailsMemory;
  }
}
