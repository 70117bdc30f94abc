package dev.skep.api;

import org.jspecify.annotations.Nullable;

/** A view of a map, as keys and values side by side. It is valid for one call. */
public class MapIn<K, V> {
  private final ArrayIn<K> keys;
  private final ArrayIn<V> values;

  public MapIn(ArrayIn<K> keys, ArrayIn<V> values) {
    this.keys = keys;
    this.values = values;
  }

  public final int size() {
    return keys().size();
  }

  public final ArrayIn<K> keys() {
    prepareEntries();
    return keys;
  }

  public final ArrayIn<V> values() {
    prepareEntries();
    return values;
  }

  /**
   * The value for a key of the map's key type, as {@link ArrayIn#peek} gives it, or null if there
   * is none. It is quicker than going through the keys.
   */
  public @Nullable Value peek(Value key) {
    int index = keys().indexOf(key);
    return index < 0 ? null : values.peek(index);
  }

  /** Lets a view put off filling its two arrays until they are asked for. */
  protected void prepareEntries() {}

  @Override
  public final String toString() {
    return keys() + " -> " + values();
  }
}
