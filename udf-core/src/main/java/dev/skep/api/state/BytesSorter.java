package dev.skep.api.state;

import dev.skep.api.Bytes;
import java.util.ArrayDeque;
import java.util.Deque;

/** Sorts entries by their bytes: by their {@link Heads head}, then each tie by the next one. */
final class BytesSorter {
  /** The bytes to sort. */
  interface Entries {
    /** Points {@code view} at an entry, and returns it. */
    Bytes get(int index, Bytes view);
  }

  /** Entries from and to, whose bytes are equal before a depth. */
  private static final class Tie {
    final int from;
    final int to;
    final int depth;

    Tie(int from, int to, int depth) {
      this.from = from;
      this.to = to;
      this.depth = depth;
    }
  }

  private BytesSorter() {}

  /** The numbers from 0 up to a count. */
  static int[] indexes(int count) {
    int[] indexes = new int[count];
    for (int i = 0; i < count; i++) {
      indexes[i] = i;
    }
    return indexes;
  }

  /** Orders a range of indexes by their entries. */
  static void sort(int[] indexes, int start, int end, Entries entries) {
    long[] heads = new long[end - start];
    int[] tied = new int[heads.length];
    Bytes view = new Bytes();
    // Not recursion: long values can tie a million times over.
    Deque<Tie> ties = new ArrayDeque<>(1);
    for (Tie tie = new Tie(start, end, 0); tie != null; tie = ties.poll()) {
      int size = tie.to - tie.from;
      for (int i = 0; i < size; i++) {
        tied[i] = indexes[tie.from + i];
        heads[i] = Heads.of(entries.get(tied[i], view), tie.depth);
      }
      LongSorter.sort(heads, tied, size);
      System.arraycopy(tied, 0, indexes, tie.from, size);
      int from = 0;
      for (int to = 1; to <= size; to++) {
        if (to == size || heads[to] != heads[from]) {
          if (to - from > 1 && Heads.goesOn(heads[from])) {
            ties.push(new Tie(tie.from + from, tie.from + to, tie.depth + Heads.CAPACITY));
          }
          from = to;
        }
      }
    }
  }
}
