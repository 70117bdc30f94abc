package dev.skep.api.state;

import dev.skep.api.BytesIn;
import dev.skep.api.BytesOut;
import dev.skep.api.StateField;
import java.util.Arrays;

/** A sorted multiset of numbers, whose memory grows only with how many are distinct. */
public final class LongBag implements StateField {
  private static final int SMALLEST_BATCH = 512;

  /** Distinct and ascending, each with its count. */
  private long[] values = NumberBlock.NONE;

  private long[] counts = NumberBlock.NONE;
  private int distinct;

  /** Numbers wait here, so that they are sorted and counted in batches. */
  private long[] waiting = NumberBlock.NONE;

  private int waitingSize;
  private long size;

  /** How many numbers were added, counting repeats. */
  public long size() {
    return size;
  }

  public void add(long value) {
    if (waitingSize == waiting.length) {
      makeRoom();
    }
    waiting[waitingSize++] = value;
    size++;
  }

  /** Adds each of some ascending numbers {@code times} times, in one pass over this bag. */
  public void addSorted(long[] ascending, long times) {
    addRuns(ascending.clone(), ascending.length, times);
    size += ascending.length * times;
  }

  public void addAll(LongBag other) {
    long counted = other.size - other.waitingSize;
    if (counted > distinct / 8) {
      merge(other.values, other.counts, other.distinct);
      size += counted;
    } else {
      // A pass over all our values for each small bag would be quadratic.
      for (int i = 0; i < other.distinct; i++) {
        for (long repeat = 0; repeat < other.counts[i]; repeat++) {
          add(other.values[i]);
        }
      }
    }
    for (int i = 0; i < other.waitingSize; i++) {
      add(other.waiting[i]);
    }
  }

  /** How many numbers are distinct. Call this before {@link #value} and {@link #count}. */
  public int sortDistinct() {
    if (waitingSize > 0) {
      LongSorter.sort(waiting, waitingSize);
      addRuns(waiting, waitingSize, 1);
      waitingSize = 0;
    }
    return distinct;
  }

  /** One of the distinct numbers, which ascend. */
  public long value(int index) {
    return values[index];
  }

  public long count(int index) {
    return counts[index];
  }

  /** The number at this index, if all of them were sorted with their repeats. */
  public long valueAtRank(long rank) {
    if (distinct == 0) {
      LongSorter.sort(waiting, waitingSize);
      return waiting[(int) rank];
    }
    if (sortDistinct() == size) {
      return values[(int) rank];
    }
    int index = 0;
    for (long passed = counts[0]; passed <= rank; passed += counts[index]) {
      index++;
    }
    return values[index];
  }

  /** All the numbers, with their repeats. */
  public long[] toSortedArray() {
    long[] sorted = new long[Math.toIntExact(size)];
    sortDistinct();
    for (int i = 0, next = 0; i < distinct; i++) {
      Arrays.fill(sorted, next, next + (int) counts[i], values[i]);
      next += (int) counts[i];
    }
    return sorted;
  }

  private void makeRoom() {
    if (waitingSize >= Math.max(SMALLEST_BATCH, 2L * distinct)) {
      sortDistinct();
    } else {
      waiting = Arrays.copyOf(waiting, Capacity.grown(waitingSize, 1));
    }
  }

  /** Adds ascending numbers, which may repeat, each {@code times} times. It overwrites them. */
  private void addRuns(long[] ascending, int length, long times) {
    if (length == 0) {
      return;
    }
    long[] runCounts = new long[length];
    int last = 0;
    for (int i = 0; i < length; i++) {
      last += Long.signum(ascending[i] ^ ascending[last]) & 1;
      ascending[last] = ascending[i];
      runCounts[last] += times;
    }
    merge(ascending, runCounts, last + 1);
  }

  /** Adds distinct ascending numbers with their counts. */
  private void merge(long[] added, long[] addedCounts, int addedSize) {
    long[] mergedValues = new long[distinct + addedSize];
    long[] mergedCounts = new long[mergedValues.length];
    int old = 0;
    int next = 0;
    int merged = 0;
    // Arithmetic, because which side comes next cannot be predicted.
    while (old < distinct && next < addedSize) {
      int takesOld = values[old] <= added[next] ? 1 : 0;
      int takesNext = added[next] <= values[old] ? 1 : 0;
      mergedValues[merged] = Math.min(values[old], added[next]);
      mergedCounts[merged++] = takesOld * counts[old] + takesNext * addedCounts[next];
      old += takesOld;
      next += takesNext;
    }
    System.arraycopy(values, old, mergedValues, merged, distinct - old);
    System.arraycopy(counts, old, mergedCounts, merged, distinct - old);
    merged += distinct - old;
    System.arraycopy(added, next, mergedValues, merged, addedSize - next);
    System.arraycopy(addedCounts, next, mergedCounts, merged, addedSize - next);
    values = mergedValues;
    counts = mergedCounts;
    distinct = merged + addedSize - next;
  }

  @Override
  public void writeTo(BytesOut out) {
    // Counting shortens the bytes only if numbers repeat.
    if (size - waitingSize > 2L * distinct) {
      sortDistinct();
    }
    out.writeLong(size);
    NumberBlock.write(values, distinct, out);
    NumberBlock.write(counts, distinct, out);
    NumberBlock.write(waiting, waitingSize, out);
  }

  @Override
  public void readFrom(BytesIn in) {
    size = in.readLong();
    values = NumberBlock.read(in);
    counts = NumberBlock.read(in);
    distinct = values.length;
    waiting = NumberBlock.read(in);
    waitingSize = waiting.length;
  }

  @Override
  public long memorySize() {
    return 72 + 16L * values.length + 8L * waiting.length;
  }
}
