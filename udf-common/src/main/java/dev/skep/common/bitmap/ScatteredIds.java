package dev.skep.common.bitmap;

import dev.skep.api.state.LongSorter;
import dev.skep.common.array.Hashes;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;

/** A hash set of the ids that have too few neighbours to be worth a container. */
final class ScatteredIds {
  private static final int SMALLEST_TABLE = 4;
  private static final int LARGE_TABLE = 1 << 17;
  private static final int SMALLEST_SAMPLED = 512;
  private static final int SAMPLE_RATE = 16;

  /** So many hits in the sample mean about 64 ids in the chunk. */
  private static final int CROWD = 4;

  /** Each set has its own, because feeding one from another in slot order would cluster it. */
  private final long seed = ThreadLocalRandom.current().nextLong();

  /** Open addressing. 0 marks a free slot. */
  private long[] slots = new long[SMALLEST_TABLE];

  private boolean holdsZero;
  private int size;

  int size() {
    return size;
  }

  long memorySize() {
    return 48 + (long) Long.BYTES * slots.length;
  }

  /** Adds an id. The set must {@link #hasRoomFor have room}. */
  void add(long id) {
    if (id == 0) {
      size += holdsZero ? 0 : 1;
      holdsZero = true;
      return;
    }
    int mask = slots.length - 1;
    int slot = (int) (Hashes.mix(id ^ seed) >>> Long.numberOfLeadingZeros(mask));
    for (; slots[slot] != 0; slot = (slot + 1) & mask) {
      if (slots[slot] == id) {
        return;
      }
    }
    slots[slot] = id;
    size++;
  }

  boolean hasRoomFor(int count) {
    return size + count <= roomIn(slots.length);
  }

  /** A table that is fuller is slower, but memory matters more in a large one. */
  private static int roomIn(int capacity) {
    return capacity < LARGE_TABLE ? capacity / 2 : capacity - capacity / 4;
  }

  /** The ids, in the first {@link #size} elements. */
  long[] toArray() {
    long[] ids = new long[size + 1];
    int count = holdsZero ? 1 : 0;
    for (long id : slots) {
      ids[count] = id;
      count += (int) ((id | -id) >>> 63);
    }
    return ids;
  }

  /** Passes on the key of each chunk that seems crowded. The first slots are a random sample. */
  void forEachCrowdedChunk(LongConsumer action) {
    if (slots.length < SMALLEST_SAMPLED) {
      return;
    }
    long[] keys = new long[slots.length / SAMPLE_RATE];
    int count = 0;
    for (int i = 0; i < keys.length; i++) {
      if (slots[i] != 0) {
        keys[count++] = Chunks.keyOf(slots[i]);
      }
    }
    LongSorter.sort(keys, count);
    for (int i = 0, streak = 0; i < count; i++) {
      streak = i > 0 && keys[i] == keys[i - 1] ? streak + 1 : 1;
      if (streak == CROWD) {
        action.accept(keys[i]);
      }
    }
  }

  /** Drops the ids that {@code taker} takes, and makes room for {@code count} more. */
  void handOver(LongPredicate taker, int count) {
    long[] ids = toArray();
    int kept = 0;
    for (int i = 0; i < size; i++) {
      if (!taker.test(ids[i])) {
        ids[kept++] = ids[i];
      }
    }
    refill(ids, kept, count);
  }

  void makeRoomFor(int count) {
    refill(toArray(), size, count);
  }

  private void refill(long[] ids, int kept, int more) {
    int capacity = SMALLEST_TABLE;
    while (roomIn(capacity) < kept + Math.max(more, kept / 2)) {
      capacity *= 2;
    }
    slots = new long[capacity];
    holdsZero = false;
    size = 0;
    for (int i = 0; i < kept; i++) {
      add(ids[i]);
    }
  }
}
