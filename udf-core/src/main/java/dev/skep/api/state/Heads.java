package dev.skep.api.state;

import dev.skep.api.Bytes;
import dev.skep.api.BytesOut;
import dev.skep.api.Out;
import dev.skep.api.Packer;
import dev.skep.api.SqlType.Kind;
import dev.skep.api.Value;
import dev.skep.api.Words;
import org.jspecify.annotations.Nullable;

/**
 * Splits a value into a head, which is a {@code long}, and a tail of bytes. Values of one type
 * compare as their heads do, and then as their tails, with NULL least. Most have no tail, so they
 * are compared, hashed and sorted as numbers.
 *
 * <p>An integer or a double is its own head. Anything else is taken as bytes: text as it is, and
 * the rest as {@link Packer} writes it. The head is then the first seven bytes and their count. If
 * there are more, all of them are the tail.
 */
final class Heads {
  static final long NULL = Long.MIN_VALUE;

  /** The most bytes that fit in a head. */
  static final int CAPACITY = 7;

  static final Bytes NO_BYTES = new Bytes();

  /** Tells the least integer from NULL. */
  private static final Bytes LEAST_INTEGER = Bytes.of(new byte[CAPACITY + 1]);

  private Heads() {}

  /** The bytes that go with a value's head. In a key, -0.0 becomes 0.0. */
  static Bytes bytesOf(@Nullable Value value, boolean isKey) {
    if (value == null) {
      return NO_BYTES;
    }
    Kind kind = value.type().kind();
    if (kind.isInteger()) {
      return value.asLong() == NULL ? LEAST_INTEGER : NO_BYTES;
    }
    if (holdsBytes(kind)) {
      return value.asBytes();
    }
    return kind.isFloating() ? NO_BYTES : isKey ? Packer.packedKey(value) : Packer.packed(value);
  }

  /** The head of a value, given its {@link #bytesOf}. */
  static long of(@Nullable Value value, Bytes bytes, boolean isKey) {
    if (value == null) {
      return NULL;
    }
    Kind kind = value.type().kind();
    if (kind.isInteger()) {
      return value.asLong();
    }
    if (kind.isFloating()) {
      double number = isKey ? value.asDouble() + 0.0 : value.asDouble();
      return invertIfNegative(Double.doubleToLongBits(number));
    }
    return of(bytes, 0);
  }

  /** The head of the bytes from an index on. */
  static long of(Bytes bytes, int from) {
    int length = bytes.byteLength() - from;
    long word = Words.read(bytes.array(), bytes.offset() + from, Math.min(length, CAPACITY));
    return (Long.reverseBytes(word) | (Math.min(length, CAPACITY + 1) + 1)) ^ Long.MIN_VALUE;
  }

  /** Whether these bytes are a tail, rather than all in their head. */
  static boolean isTail(Bytes bytes) {
    return bytes.byteLength() > CAPACITY;
  }

  /** Whether the bytes that gave this head go on beyond it. */
  static boolean goesOn(long head) {
    return lengthOf(head) > CAPACITY;
  }

  /** Compares values whose heads are equal, given a tail and bytes that may be one. */
  static int compareTails(Bytes tail, Bytes bytes) {
    return isTail(bytes) ? tail.compareTo(bytes) : tail.byteLength();
  }

  /** Points a tail that is empty at the bytes in its head. */
  static <B extends Bytes> B join(long head, B tail) {
    if (tail.isEmpty()) {
      byte[] array = new byte[Words.SIZE];
      spell(head, array, 0);
      tail.wrap(array, 0, lengthOf(head));
    }
    return tail;
  }

  /** Sets a result. Returns false instead if the value is packed, so it needs {@link #join}. */
  static boolean tryCopy(long head, Bytes tail, Out<?> out) {
    Kind kind = out.type().kind();
    if (head == NULL && tail.isEmpty()) {
      out.setNull();
    } else if (kind.isInteger()) {
      out.setLong(head);
    } else if (holdsBytes(kind)) {
      append(head, tail, kind == Kind.BINARY ? out.bytes() : out.text());
    } else if (kind.isFloating()) {
      out.setDouble(Double.longBitsToDouble(invertIfNegative(head)));
    } else {
      return false;
    }
    return true;
  }

  private static void append(long head, Bytes tail, BytesOut empty) {
    if (tail.isEmpty()) {
      spell(head, empty.reserve(Words.SIZE), empty.offset());
      empty.setByteLength(lengthOf(head));
    } else {
      empty.append(tail);
    }
  }

  private static void spell(long head, byte[] array, int at) {
    Words.write(array, at, Long.reverseBytes(head ^ Long.MIN_VALUE));
  }

  private static int lengthOf(long head) {
    return (byte) head - 1;
  }

  private static boolean holdsBytes(Kind kind) {
    return kind.isText() || kind == Kind.BINARY;
  }

  private static long invertIfNegative(long bits) {
    return bits ^ (bits >> 63 >>> 1);
  }
}
