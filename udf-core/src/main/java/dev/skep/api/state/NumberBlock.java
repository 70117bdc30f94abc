package dev.skep.api.state;

import dev.skep.api.Bytes;
import dev.skep.api.BytesIn;
import dev.skep.api.BytesOut;
import dev.skep.api.Words;

/**
 * Ships an array of numbers as their distances from the least, all in the same number of bytes.
 * Unlike numbers of varying length, these cost no mispredicted branch each.
 */
public final class NumberBlock {
  static final long[] NONE = {};

  /** Fewer numbers than this are measured from zero, which is shorter to write. */
  private static final int FEW = 8;

  private NumberBlock() {}

  /** Appends the first {@code size} numbers. */
  public static void write(long[] numbers, int size, BytesOut out) {
    out.writeLong(size);
    if (size == 0) {
      return;
    }
    long least = size < FEW ? 0 : least(numbers, size);
    long used = 0;
    for (int i = 0; i < size; i++) {
      used |= numbers[i] - least;
    }
    // The bits of doubles that are whole numbers end in many zeros.
    int shift = Long.numberOfTrailingZeros(used | Long.MIN_VALUE);
    int width = (Long.SIZE + 7 - Long.numberOfLeadingZeros(used >>> shift)) / 8;
    out.writeLong(least);
    out.append((byte) shift);
    out.append((byte) width);
    int length = Math.multiplyExact(size, width);
    byte[] array = out.reserve(length + Words.SIZE);
    for (int i = 0, at = out.offset() + out.byteLength(); i < size; i++, at += width) {
      Words.write(array, at, (numbers[i] - least) >>> shift);
    }
    out.setByteLength(out.byteLength() + length);
  }

  private static long least(long[] numbers, int size) {
    long least = Long.MAX_VALUE;
    for (int i = 0; i < size; i++) {
      least = Math.min(least, numbers[i]);
    }
    return least;
  }

  /** Reads what {@link #write} wrote. */
  public static long[] read(BytesIn in) {
    int size = in.readInt();
    if (size == 0) {
      return NONE;
    }
    long least = in.readLong();
    int shift = in.readByte();
    int width = in.readByte();
    Bytes bytes = in.read(size * width);
    byte[] array = bytes.array();
    long mask = width == 0 ? 0 : -1L >>> (Long.SIZE - 8 * width);
    long[] numbers = new long[size];
    for (int i = 0, at = bytes.offset(); i < size; i++, at += width) {
      numbers[i] = least + ((Words.read(array, at) & mask) << shift);
    }
    return numbers;
  }
}
