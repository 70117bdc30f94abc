package dev.skep.api;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A view of a {@code binary} value. An argument's view is valid for one call, and neither it nor
 * its array may be changed. Views are equal, and are ordered, by their unsigned bytes.
 */
public class Bytes implements Comparable<Bytes> {
  static final byte[] NONE = {};

  /** Up to this length, searching naively costs less than preparing the search. */
  private static final int SHORT_TARGET = 16;

  private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

  byte[] array = NONE;
  int offset;
  int length;

  /** An empty view, to be pointed at data with {@code wrap}. */
  public Bytes() {}

  public static Bytes of(byte[] array) {
    Bytes bytes = new Bytes();
    bytes.wrap(array, 0, array.length);
    return bytes;
  }

  /** Points this view at part of an array, without copying. */
  public final void wrap(byte[] array, int offset, int length) {
    // Views mostly move within one array, and storing a reference costs a GC barrier.
    if (this.array != array) {
      this.array = array;
    }
    this.offset = offset;
    this.length = length;
  }

  /** Points this view at bytes {@code from} to {@code to} of another, without copying. */
  public final void wrap(Bytes source, int from, int to) {
    source.checkRange(from, to);
    wrap(source.array, source.offset + from, to - from);
  }

  public final int byteLength() {
    return length;
  }

  public final boolean isEmpty() {
    return length == 0;
  }

  public final byte byteAt(int index) {
    // The array usually holds other rows too, so its own bounds check is not enough.
    if (index < 0 || index >= length) {
      throw new IndexOutOfBoundsException("byte " + index + " of " + length);
    }
    return array[offset + index];
  }

  /** The backing array, in which the value starts at {@link #offset}. */
  public final byte[] array() {
    return array;
  }

  public final int offset() {
    return offset;
  }

  public final byte[] toByteArray() {
    return Arrays.copyOfRange(array, offset, offset + length);
  }

  /** The first index of {@code target} in {@code [from, to)}, or -1. */
  public final int indexOf(byte target, int from, int to) {
    checkRange(from, to);
    int at = from;
    long marks;
    while ((marks = Words.find(Words.read(array, offset + at), target)) == 0
        && to - at > Words.SIZE) {
      at += Words.SIZE;
    }
    at += Words.firstMarked(marks);
    return at < to ? at : -1;
  }

  /** The first index at which {@code target} lies within {@code [from, to)}, or -1. Linear time. */
  public final int indexOf(Bytes target, int from, int to) {
    return target.length == 1
        ? indexOf(target.array[target.offset], from, to)
        : indexOfSeveral(target, from, to);
  }

  private int indexOfSeveral(Bytes target, int from, int to) {
    checkRange(from, to);
    if (target.length == 0 || target.length > to - from) {
      return target.length == 0 ? from : -1;
    }
    if (target.length > SHORT_TARGET) {
      return indexOfLong(target, from, to);
    }
    // In Chinese the last byte of a character is far rarer than the first.
    int last = target.length - 1;
    for (int at = from + last; (at = indexOf(target.byteAt(last), at, to)) >= 0; at++) {
      if (startsWith(target, at - last)) {
        return at - last;
      }
    }
    return -1;
  }

  /** Knuth, Morris and Pratt's search. */
  private int indexOfLong(Bytes target, int from, int to) {
    int[] fallback = new int[target.length];
    for (int i = 1; i < target.length; i++) {
      fallback[i] = target.extendMatch(fallback, fallback[i - 1], target.byteAt(i));
    }
    for (int i = from, matched = 0; i < to; i++) {
      matched = target.extendMatch(fallback, matched, array[offset + i]);
      if (matched == target.length) {
        return i + 1 - matched;
      }
    }
    return -1;
  }

  private int extendMatch(int[] fallback, int matched, byte next) {
    while (matched > 0 && array[offset + matched] != next) {
      matched = fallback[matched - 1];
    }
    return array[offset + matched] == next ? matched + 1 : 0;
  }

  /** Whether {@code prefix} stands at index {@code at}. */
  public final boolean startsWith(Bytes prefix, int at) {
    return at >= 0
        && prefix.length <= length - at
        && commonPrefix(offset + at, prefix, prefix.length) >= prefix.length;
  }

  /** How many bytes from an index in the array match another view's, if fewer than {@code max}. */
  private int commonPrefix(int start, Bytes other, int max) {
    int at = 0;
    while (max - at > Words.SIZE
        && Words.readWhole(array, start + at) == Words.readWhole(other.array, other.offset + at)) {
      at += Words.SIZE;
    }
    long differing = Words.read(array, start + at) ^ Words.read(other.array, other.offset + at);
    return at + Words.firstMarked(differing);
  }

  final void checkRange(int from, int to) {
    if (from < 0 || from > to || to > length) {
      throw new IndexOutOfBoundsException("bytes " + from + " to " + to + " of " + length);
    }
  }

  @Override
  public final int compareTo(Bytes other) {
    int shared = Math.min(length, other.length);
    boolean differsAtOnce =
        !Words.ARE_NATIVE && shared > 0 && array[offset] != other.array[other.offset];
    int common = differsAtOnce ? 0 : commonPrefix(offset, other, shared);
    return common >= shared
        ? length - other.length
        : (array[offset + common] & 0xff) - (other.array[other.offset + common] & 0xff);
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Bytes
        && length == ((Bytes) other).length
        && startsWith((Bytes) other, 0);
  }

  @Override
  public final int hashCode() {
    long hash = length * GOLDEN_RATIO;
    int at = 0;
    for (; length - at > Words.SIZE; at += Words.SIZE) {
      hash = mix(hash ^ Words.readWhole(array, offset + at));
    }
    return (int) mix(mix(hash ^ Words.read(array, offset + at, length - at)));
  }

  /** The product carries each bit upwards, and the fold brings the upper half back down. */
  private static long mix(long bits) {
    long product = bits * GOLDEN_RATIO;
    return product ^ (product >>> 32);
  }

  /** The bytes in hexadecimal. */
  @Override
  public String toString() {
    StringBuilder hex = new StringBuilder();
    for (int i = 0; i < length; i++) {
      hex.append(Character.forDigit(byteAt(i) >> 4 & 15, 16));
      hex.append(Character.forDigit(byteAt(i) & 15, 16));
    }
    return hex.toString();
  }
}
