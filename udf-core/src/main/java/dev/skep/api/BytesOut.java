package dev.skep.api;

/** Builds a {@code binary} value, which starts empty. It also serves as scratch space and state. */
public class BytesOut implements StateField {
  /** The longest value: 1 GiB. */
  public static final int MAX_LENGTH = 1 << 30;

  /** Holding a batch's earlier values is no reason to grow the array beyond this. */
  private static final int LARGEST_SHARED_ARRAY = 16 << 20;

  private static final int LONGEST_NUMBER = 10;

  /** Up to this length, copying two whole words is quicker than copying exactly. */
  private static final int SHORT_COPY = 2 * Words.SIZE;

  byte[] array = Bytes.NONE;
  int end;
  private int start;
  private boolean isNull;

  public final void append(byte value) {
    reserve(1)[end++] = value;
  }

  public final void append(Bytes source) {
    append(source.array, source.offset, source.length);
  }

  /** Appends bytes {@code from} to {@code to} of {@code source}. */
  public final void append(Bytes source, int from, int to) {
    source.checkRange(from, to);
    append(source.array, source.offset + from, to - from);
  }

  public final void append(byte[] source, int offset, int length) {
    byte[] target = array;
    int at = end;
    if (Words.ARE_NATIVE
        && length >= 0
        && length <= SHORT_COPY
        && offset <= source.length - SHORT_COPY
        && at <= target.length - SHORT_COPY) {
      long first = Words.readWhole(source, offset);
      long second = Words.readWhole(source, offset + Words.SIZE);
      Words.write(target, at, first);
      Words.write(target, at + Words.SIZE, second);
    } else {
      System.arraycopy(source, offset, reserve(length), end, length);
    }
    end += length;
  }

  /** Appends one to ten bytes that {@link BytesIn#readLong} reads. */
  public final void writeLong(long value) {
    long rest = (value << 1) ^ (value >> 63);
    byte[] bytes = reserve(LONGEST_NUMBER);
    int at = end;
    for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
      bytes[at++] = (byte) (rest | 0x80);
    }
    bytes[at] = (byte) rest;
    end = at + 1;
  }

  /** Appends the low {@code size} bytes of a number, highest first. */
  public final void writeFixed(long value, int size) {
    byte[] bytes = reserve(size);
    for (int shift = 8 * (size - 1); shift >= 0; shift -= 8) {
      bytes[end++] = (byte) (value >> shift);
    }
  }

  public final void writeDouble(double value) {
    writeFixed(Double.doubleToRawLongBits(value), Double.BYTES);
  }

  public final int byteLength() {
    return end - start;
  }

  /** The backing array, in which the value starts at {@link #offset}. Appending may replace it. */
  public final byte[] array() {
    return array;
  }

  public final int offset() {
    return start;
  }

  /**
   * Makes room for {@code count} more bytes and returns the backing array. Write them from {@code
   * offset() + byteLength()}, then call {@link #setByteLength}. Any append may overwrite bytes that
   * lie past the value.
   */
  public final byte[] reserve(int count) {
    if (count > array.length - end) {
      grow(count);
    }
    return array;
  }

  /** Cuts the value short, or extends it over reserved bytes. */
  public final void setByteLength(int length) {
    if (length < 0 || length > array.length - start) {
      throw new IndexOutOfBoundsException("length " + length);
    }
    end = start + length;
  }

  /** Points {@code view} at the value so far, and returns it. */
  public final <B extends Bytes> B viewIn(B view) {
    view.wrap(array, start, end - start);
    return view;
  }

  public final void clear() {
    end = start;
    isNull = false;
  }

  /** Makes the result NULL, whatever was or will be appended. */
  public final void setNull() {
    isNull = true;
  }

  public final boolean isNull() {
    return isNull;
  }

  /** Starts an empty value, leaving earlier ones intact in their arrays until {@link #rewind}. */
  public final void startNext() {
    start = end;
  }

  /** Discards all values, so that their space is used again. */
  public final void rewind() {
    start = 0;
    clear();
  }

  private void grow(int count) {
    int length = end - start;
    long needed = (long) length + count;
    Check.argument(needed <= MAX_LENGTH, "a value outgrew the limit of %s bytes", MAX_LENGTH);
    long roomy = Math.max(2L * length, Math.min(2L * array.length, LARGEST_SHARED_ARRAY));
    byte[] larger = new byte[(int) Math.min(Math.max(Math.max(needed, 16), roomy), MAX_LENGTH)];
    System.arraycopy(array, start, larger, 0, length);
    array = larger;
    start = 0;
    end = length;
  }

  @Override
  public final void writeTo(BytesOut out) {
    out.writeLong(byteLength());
    out.append(array, start, byteLength());
  }

  @Override
  public final void readFrom(BytesIn in) {
    append(in.read(in.readInt()));
  }

  @Override
  public final long memorySize() {
    return 48L + array.length;
  }
}
