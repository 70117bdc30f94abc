package dev.skep.aggregate.statistics;

import dev.skep.api.BytesIn;
import dev.skep.api.BytesOut;
import dev.skep.api.StateField;
import dev.skep.api.state.LongBag;
import java.util.Arrays;

/**
 * Munro and Paterson's summary of a stream. Two sorted samples of equal weight are merged, and
 * every other number stands for both at twice the weight. Each level of that moves a rank by at
 * most 1/4096 of the rows, whatever the data and however sketches are merged.
 */
final class RankSketch implements StateField {
  private static final int SAMPLE_SIZE = 2048;
  private static final long[] NONE = {};

  private static final long[][] NO_SAMPLES = {};

  /** How many recent numbers make a sample. */
  private final long batch;

  /** The numbers that are in no sample yet. */
  private LongBag recent = new LongBag();

  /** At index i, nothing or a sample in which each number stands for 2 to the power of i + 1. */
  private long[][] samples = NO_SAMPLES;

  /** Bit i is set if there is a sample at index i, so adding a sample carries as adding does. */
  private long levels;

  // Of the numbers that the samples stand for.
  private long least = Long.MAX_VALUE;
  private long greatest = Long.MIN_VALUE;

  private RankSketch(long batch) {
    this.batch = batch;
  }

  static RankSketch bounded() {
    return new RankSketch(2 * SAMPLE_SIZE);
  }

  /** A sketch that takes no samples, and so keeps every number. */
  static RankSketch exact() {
    return new RankSketch(Long.MAX_VALUE);
  }

  void add(long number) {
    recent.add(number);
    if (recent.size() == batch) {
      sampleRecent();
    }
  }

  private void sampleRecent() {
    long[] sorted = recent.toSortedArray();
    least = Math.min(least, sorted[0]);
    greatest = Math.max(greatest, sorted[sorted.length - 1]);
    addSample(halve(sorted, 0), 0);
    recent = new LongBag();
  }

  void addAll(RankSketch other) {
    least = Math.min(least, other.least);
    greatest = Math.max(greatest, other.greatest);
    if (recent.size() + other.recent.size() < batch) {
      recent.addAll(other.recent);
    } else {
      for (long number : other.recent.toSortedArray()) {
        add(number);
      }
    }
    for (int level = 0; level < other.samples.length; level++) {
      if (other.samples[level].length > 0) {
        addSample(other.samples[level], level);
      }
    }
  }

  /** A bag with nearly the same ranks, and the same ends, as all the numbers. */
  LongBag summary() {
    if (levels == 0) {
      return recent;
    }
    LongBag summary = new LongBag();
    long[] sorted = recent.toSortedArray();
    long[] ends = {least, greatest};
    for (long number : sorted) {
      ends[0] = Math.min(ends[0], number);
      ends[1] = Math.max(ends[1], number);
    }
    summary.addSorted(ends, 1);
    summary.addSorted(sorted, 1);
    for (int level = 0; level < samples.length; level++) {
      summary.addSorted(samples[level], 2L << level);
    }
    return summary;
  }

  private void addSample(long[] added, int from) {
    long[] sample = added;
    int level = from;
    for (; (levels >> level & 1) != 0; level++) {
      sample = halve(merge(samples[level], sample), level + 1);
      samples[level] = NONE;
    }
    if (level >= samples.length) {
      int known = samples.length;
      samples = Arrays.copyOf(samples, level + 1);
      Arrays.fill(samples, known, level, NONE);
    }
    samples[level] = sample;
    levels += 1L << from;
  }

  /** The two samples that meet at a level keep opposite halves, so that their errors offset. */
  private long[] halve(long[] sorted, int level) {
    int first = (int) (levels >> level & 1);
    long[] half = new long[SAMPLE_SIZE];
    for (int i = 0; i < half.length; i++) {
      half[i] = sorted[2 * i + first];
    }
    return half;
  }

  private static long[] merge(long[] a, long[] b) {
    long[] merged = new long[a.length + b.length];
    for (int i = 0, j = 0; i + j < merged.length; ) {
      merged[i + j] = j == b.length || (i < a.length && a[i] <= b[j]) ? a[i++] : b[j++];
    }
    return merged;
  }

  @Override
  public void writeTo(BytesOut out) {
    recent.writeTo(out);
    out.writeLong(levels);
    if (levels != 0) {
      out.writeLong(least);
      out.writeLong(greatest);
    }
    for (long[] sample : samples) {
      for (long number : sample) {
        out.writeFixed(number, Long.BYTES);
      }
    }
  }

  @Override
  public void readFrom(BytesIn in) {
    recent.readFrom(in);
    long shippedLevels = in.readLong();
    if (shippedLevels != 0) {
      least = in.readLong();
      greatest = in.readLong();
    }
    for (long rest = shippedLevels; rest != 0; rest &= rest - 1) {
      long[] sample = new long[SAMPLE_SIZE];
      Arrays.setAll(sample, i -> in.readFixed(Long.BYTES));
      addSample(sample, Long.numberOfTrailingZeros(rest));
    }
  }

  @Override
  public long memorySize() {
    return 64 + recent.memorySize() + (long) Long.BYTES * SAMPLE_SIZE * Long.bitCount(levels);
  }
}
