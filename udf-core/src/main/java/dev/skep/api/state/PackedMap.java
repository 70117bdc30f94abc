package dev.skep.api.state;

import dev.skep.api.Bytes;
import dev.skep.api.BytesIn;
import dev.skep.api.BytesOut;
import dev.skep.api.MapOut;
import dev.skep.api.StateField;
import dev.skep.api.Value;
import org.jspecify.annotations.Nullable;

/**
 * A hash map that keeps the greatest value given for each key. Like a {@link PackedSet}, it holds
 * either byte strings or values.
 */
public final class PackedMap implements StateField {
  private final PackedSet keys = new PackedSet();
  private final Column values = new Column();

  public int size() {
    return keys.size();
  }

  /** Maps the key to these bytes, unless its present ones are at least as great. */
  public void putGreatest(Bytes key, Bytes value) {
    offer(keys.add(key), Heads.of(value, 0), value);
  }

  /** Maps the key to this value, unless its present one is at least as great. NULL is least. */
  public void putGreatestValue(Value key, @Nullable Value value) {
    int index = keys.addValue(key);
    Bytes bytes = Heads.bytesOf(value, false);
    offer(index, Heads.of(value, bytes, false), bytes);
  }

  public void putAllGreatest(PackedMap other) {
    keys.reserve(other.size());
    Bytes view = new Bytes();
    for (int i = 0; i < other.size(); i++) {
      offer(keys.addFrom(other.keys, i), other.values.head(i), other.values.tail(i, view));
    }
  }

  /** The entries' indexes, ordered by key. */
  public int[] sortedIndexes() {
    return keys.sortedIndexes();
  }

  /** Points {@code view} at a key that is a byte string, and returns it. */
  public <B extends Bytes> B key(int index, B view) {
    return keys.get(index, view);
  }

  /** Points {@code view} at a value that is a byte string, and returns it. */
  public <B extends Bytes> B value(int index, B view) {
    return values.bytes(index, view);
  }

  /** Puts entries that hold values in a map, ordered by key. */
  public void putInto(MapOut<?, ?> out) {
    for (int index : sortedIndexes()) {
      keys.copyTo(index, out.nextKey());
      values.copyTo(index, out.value());
    }
  }

  private void offer(int index, long head, Bytes bytes) {
    if (index == values.size()) {
      values.add(head, bytes);
    } else if (values.compare(index, head, bytes) < 0) {
      values.set(index, head, bytes);
    }
  }

  @Override
  public void writeTo(BytesOut out) {
    keys.writeTo(out);
    values.writeTo(out);
  }

  @Override
  public void readFrom(BytesIn in) {
    keys.readFrom(in);
    values.readFrom(in);
  }

  @Override
  public long memorySize() {
    return 24 + keys.memorySize() + values.memorySize();
  }
}
