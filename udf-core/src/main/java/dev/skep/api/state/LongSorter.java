package dev.skep.api.state;

import org.jspecify.annotations.Nullable;

/**
 * A stable sort of numbers. It deals them into about as many buckets as there are numbers, deals
 * each crowded bucket again, and finishes by insertion.
 */
public final class LongSorter {
  /** Up to this many keys, dealing costs more than it saves. */
  private static final int FEW = 16;

  private static final int MOST_BUCKET_BITS = 15;

  /** For more keys than that, so that the end of every bucket stays in the processor's cache. */
  private static final int BUCKET_BITS_WHEN_MANY = 10;

  private final long[] keys;
  private final int @Nullable [] tags;
  private final long[] spareKeys;
  private final int[] spareTags;

  private LongSorter(long[] keys, int @Nullable [] tags, int size) {
    this.keys = keys;
    this.tags = tags;
    spareKeys = new long[size];
    spareTags = new int[tags == null ? 0 : size];
  }

  /** Sorts the first {@code size} keys. */
  public static void sort(long[] keys, int size) {
    sort(keys, null, size);
  }

  /** Sorts the first {@code size} keys, and moves each one's tag with it. */
  public static void sort(long[] keys, int @Nullable [] tags, int size) {
    if (size > FEW && !isSorted(keys, size)) {
      new LongSorter(keys, tags, size).deal(0, size);
    }
    sortByInsertion(keys, tags, size);
  }

  private static boolean isSorted(long[] keys, int size) {
    for (int i = 1; i < size; i++) {
      if (keys[i - 1] > keys[i]) {
        return false;
      }
    }
    return true;
  }

  private static void sortByInsertion(long[] keys, int @Nullable [] tags, int size) {
    for (int next = 1; next < size; next++) {
      long key = keys[next];
      if (keys[next - 1] <= key) {
        continue;
      }
      int tag = tags == null ? 0 : tags[next];
      int at = next;
      do {
        keys[at] = keys[at - 1];
        if (tags != null) {
          tags[at] = tags[at - 1];
        }
      } while (--at > 0 && keys[at - 1] > key);
      keys[at] = key;
      if (tags != null) {
        tags[at] = tag;
      }
    }
  }

  /** Leaves each key within {@link #FEW} places of where it belongs. */
  private void deal(int from, int to) {
    long least = keys[from];
    long greatest = least;
    for (int i = from + 1; i < to; i++) {
      least = Math.min(least, keys[i]);
      greatest = Math.max(greatest, keys[i]);
    }
    if (least == greatest) {
      return;
    }
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(to - from);
    bits = bits <= MOST_BUCKET_BITS ? bits : BUCKET_BITS_WHEN_MANY;
    int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(greatest - least) - bits);
    int[] places = new int[(int) ((greatest - least) >>> shift) + 1];
    for (int i = from; i < to; i++) {
      places[(int) ((keys[i] - least) >>> shift)]++;
    }
    int crowding = 0;
    for (int bucket = 0, before = from; bucket < places.length; bucket++) {
      int count = places[bucket];
      places[bucket] = before;
      before += count;
      crowding |= FEW - count;
    }
    move(from, to, least, shift, places);
    if (crowding < 0 && shift > 0) {
      for (int bucket = 0, start = from; bucket < places.length; start = places[bucket++]) {
        if (places[bucket] - start > FEW) {
          deal(start, places[bucket]);
        }
      }
    }
  }

  /** Moves each key to the next place of its bucket. */
  private void move(int from, int to, long least, int shift, int[] places) {
    System.arraycopy(keys, from, spareKeys, from, to - from);
    if (tags != null) {
      System.arraycopy(tags, from, spareTags, from, to - from);
    }
    for (int i = from; i < to; i++) {
      int place = places[(int) ((spareKeys[i] - least) >>> shift)]++;
      keys[place] = spareKeys[i];
      if (tags != null) {
        tags[place] = spareTags[i];
      }
    }
  }
}
