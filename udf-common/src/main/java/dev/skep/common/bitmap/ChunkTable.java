package dev.skep.common.bitmap;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.ArrayContainer;
import org.roaringbitmap.BitmapContainer;
import org.roaringbitmap.Container;

/** A hash table from a chunk's key to its container. */
final class ChunkTable {
  /** Roughly a container's two objects and its share of the table, in bytes. */
  private static final int OVERHEAD = 72;

  // Bits take an id quicker than an array does, but cost 8 KB. A few chunks can afford that early.
  private static final int FEW_CHUNKS = 256;
  private static final int BITS_FROM_WHEN_FEW = 256;
  private static final int BITS_FROM = 2048;

  private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

  private long[] keys = new long[4];
  private @Nullable Container[] containers = new Container[4];
  private int size;
  private long cardinality;
  private long memorySize;

  long cardinality() {
    return cardinality;
  }

  long memorySize() {
    return memorySize;
  }

  /** Adds an id if its chunk is in the table, and returns whether it is. */
  boolean tryAdd(long id) {
    int slot = slotOf(Chunks.keyOf(id));
    Container container = containers[slot];
    if (container instanceof BitmapContainer) {
      BitmapContainer bits = (BitmapContainer) container;
      cardinality -= bits.getCardinality();
      cardinality += bits.add((char) id).getCardinality();
    } else if (container != null) {
      uncount(container);
      put(slot, container.add((char) id));
    }
    return container != null;
  }

  /** Adds a container's ids, and may keep it. Returns whether the chunk is new. */
  boolean addAll(long key, Container more) {
    int slot = slotOf(key);
    Container container = containers[slot];
    if (container != null) {
      uncount(container);
      put(slot, container.ior(more));
      return false;
    }
    keys[slot] = key;
    put(slot, more);
    if (2 * ++size > keys.length) {
      grow();
    }
    return true;
  }

  Container get(long key) {
    return requireNonNull(containers[slotOf(key)]);
  }

  long[] sortedKeys() {
    long[] sorted = new long[size];
    for (int slot = 0, count = 0; count < size; slot++) {
      if (containers[slot] != null) {
        sorted[count++] = keys[slot];
      }
    }
    Arrays.sort(sorted);
    return sorted;
  }

  private void uncount(Container container) {
    cardinality -= container.getCardinality();
    memorySize -= OVERHEAD + container.getSizeInBytes();
  }

  private void put(int slot, Container container) {
    int count = container.getCardinality();
    if (container instanceof ArrayContainer
        && count >= (size <= FEW_CHUNKS ? BITS_FROM_WHEN_FEW : BITS_FROM)) {
      container = container.toBitmapContainer();
    }
    containers[slot] = container;
    cardinality += count;
    memorySize += OVERHEAD + container.getSizeInBytes();
  }

  private int slotOf(long key) {
    int mask = keys.length - 1;
    // Unlike a stronger hash, this one keeps consecutive keys from colliding.
    int slot = (int) ((key * GOLDEN_RATIO) >>> Long.numberOfLeadingZeros(mask));
    while (containers[slot] != null && keys[slot] != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    long[] oldKeys = keys;
    @Nullable Container[] oldContainers = containers;
    keys = new long[2 * oldKeys.length];
    containers = new Container[keys.length];
    for (int i = 0; i < oldKeys.length; i++) {
      if (oldContainers[i] != null) {
        int slot = slotOf(oldKeys[i]);
        keys[slot] = oldKeys[i];
        containers[slot] = oldContainers[i];
      }
    }
  }
}
