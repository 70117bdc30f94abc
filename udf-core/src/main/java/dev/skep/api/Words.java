package dev.skep.api;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * Eight bytes at a time. A word is a {@code long} whose lowest byte is the first. Searching one
 * takes no branch, whereas a loop over a short value mostly mispredicts where it ends.
 *
 * <p>A search gives marks: the top bit of the first byte that was found. Later bytes may be marked
 * wrongly. Combine the marks of several searches with {@code |}.
 */
public final class Words {
  public static final int SIZE = Long.BYTES;

  private static final long LOW_BITS = 0x0101010101010101L;
  private static final long TOP_BITS = 0x8080808080808080L;

  // From Java 9, each of these compiles to one instruction. Java 8 goes byte by byte.
  private static final @Nullable MethodHandle READ = accessor("GET");
  private static final @Nullable MethodHandle WRITE = accessor("SET");

  /** Whether a word moves in one step. If not, a loop that stops after a few bytes is quicker. */
  public static final boolean ARE_NATIVE = READ != null && WRITE != null;

  private Words() {}

  /** The word at an index from 0 to the array's length. Bytes past the array's end are 0. */
  public static long read(byte[] bytes, int at) {
    return at <= bytes.length - SIZE ? readWhole(bytes, at) : readLast(bytes, at);
  }

  /** The first {@code count} bytes at an index, or eight if that is more. The rest are 0. */
  public static long read(byte[] bytes, int at, int count) {
    // A shift by 64 would do nothing, so it takes two.
    int half = 4 * Math.min(count, SIZE);
    return read(bytes, at) & ~(-1L << half << half);
  }

  /** Writes all eight bytes. */
  public static void write(byte[] bytes, int at, long word) {
    if (WRITE == null) {
      writeByBytes(bytes, at, word);
      return;
    }
    try {
      WRITE.invokeExact(bytes, at, word);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  /** Marks the first byte that equals {@code target}. */
  public static long find(long word, byte target) {
    return findBelow(word ^ (LOW_BITS * (target & 0xff)), 1);
  }

  /** Marks the first byte that, unsigned, is less than a {@code limit} of at most 128. */
  public static long findBelow(long word, int limit) {
    return (word - LOW_BITS * limit) & ~word & TOP_BITS;
  }

  /** Marks the first byte that is no ASCII digit. */
  public static long findNonDigit(long word) {
    long values = word ^ (LOW_BITS * '0');
    return (values | (values + LOW_BITS * (0x80 - 10))) & TOP_BITS;
  }

  /** The word with every {@code old} byte replaced. */
  public static long replace(long word, byte old, byte replacement) {
    long differing = word ^ (LOW_BITS * (old & 0xff));
    long equal = ~(differing | ((differing & ~TOP_BITS) + ~TOP_BITS)) & TOP_BITS;
    return word ^ ((equal >>> 7) * ((old ^ replacement) & 0xff));
  }

  /** The index of the first marked byte, or 8 if there is none. */
  public static int firstMarked(long marks) {
    return Long.numberOfTrailingZeros(marks) >>> 3;
  }

  static long readWhole(byte[] bytes, int at) {
    if (READ == null) {
      return readByBytes(bytes, at);
    }
    try {
      return (long) READ.invokeExact(bytes, at);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  private static long readLast(byte[] bytes, int at) {
    if (bytes.length >= SIZE) {
      int half = 4 * (at - (bytes.length - SIZE));
      return readWhole(bytes, bytes.length - SIZE) >>> half >>> half;
    }
    return readShort(bytes, at);
  }

  private static long readShort(byte[] bytes, int at) {
    // Reading from both ends covers any count without a loop. Some bytes are read twice.
    int last = bytes.length - at - 1;
    if (last < 0) {
      return 0;
    }
    long word = placed(bytes, at, 0) | placed(bytes, at, last / 2) | placed(bytes, at, last);
    return last < 3
        ? word
        : word
            | placed(bytes, at, 1)
            | placed(bytes, at, 2)
            | placed(bytes, at, last - 2)
            | placed(bytes, at, last - 1);
  }

  private static long placed(byte[] bytes, int at, int index) {
    return (bytes[at + index] & 0xffL) << (8 * index);
  }

  static long readByBytes(byte[] bytes, int at) {
    return (bytes[at] & 0xffL)
        | ((bytes[at + 1] & 0xffL) << 8)
        | ((bytes[at + 2] & 0xffL) << 16)
        | ((bytes[at + 3] & 0xffL) << 24)
        | ((bytes[at + 4] & 0xffL) << 32)
        | ((bytes[at + 5] & 0xffL) << 40)
        | ((bytes[at + 6] & 0xffL) << 48)
        | ((long) bytes[at + 7] << 56);
  }

  static void writeByBytes(byte[] bytes, int at, long word) {
    for (int i = 0; i < SIZE; i++) {
      bytes[at + i] = (byte) (word >> (8 * i));
    }
  }

  private static RuntimeException unchecked(Throwable thrown) {
    if (thrown instanceof Error) {
      throw (Error) thrown;
    }
    return (RuntimeException) thrown;
  }

  /** One access mode of {@code MethodHandles.byteArrayViewVarHandle}, which Java 8 lacks. */
  private static @Nullable MethodHandle accessor(String mode) {
    try {
      Class<?> modes = Class.forName("java.lang.invoke.VarHandle$AccessMode");
      Object view =
          MethodHandles.class
              .getMethod("byteArrayViewVarHandle", Class.class, ByteOrder.class)
              .invoke(null, long[].class, ByteOrder.LITTLE_ENDIAN);
      return (MethodHandle)
          Class.forName("java.lang.invoke.VarHandle")
              .getMethod("toMethodHandle", modes)
              .invoke(view, modes.getField(mode).get(null));
    } catch (ReflectiveOperationException beforeJava9) {
      return null;
    }
  }
}
