package dev.skep.api;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * A view of text, indexed by byte. Warehouse text is not always valid UTF-8: a byte that starts no
 * valid sequence counts as one code point, {@link #INVALID}.
 */
public final class Utf8 extends Bytes {
  public static final int INVALID = -1;

  /** An empty view, to be pointed at data with {@code wrap}. */
  public Utf8() {}

  public static Utf8 of(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    Utf8 utf8 = new Utf8();
    utf8.wrap(bytes, 0, bytes.length);
    return utf8;
  }

  /** The code point that starts at this byte, or {@link #INVALID}. */
  public int codePointAt(int index) {
    int lead = byteAt(index);
    return lead >= 0 ? lead : decode(index, lead & 0xff);
  }

  /** The index after the code point that starts at this byte. */
  public int next(int index) {
    return index + sizeOf(codePointAt(index));
  }

  /** How many bytes a result of {@link #codePointAt} took. */
  public static int sizeOf(int codePoint) {
    return codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
  }

  /** Points this view at {@code source} without its outer ASCII spaces and control characters. */
  public void wrapTrimmed(Utf8 source) {
    wrap(source.array, source.offset, source.length);
    if (length > 0 && (isBlank(offset) || isBlank(offset + length - 1))) {
      trim();
    }
  }

  private void trim() {
    for (; length > 0 && isBlank(offset); length--) {
      offset++;
    }
    while (length > 0 && isBlank(offset + length - 1)) {
      length--;
    }
  }

  private boolean isBlank(int arrayIndex) {
    return (array[arrayIndex] & 0xff) <= ' ';
  }

  private int decode(int index, int lead) {
    // Chinese comes first. From E1 to EC, no sequence is overlong or a surrogate.
    if (lead >= 0xe1 && lead <= 0xec && length - index >= 3) {
      int second = array[offset + index + 1] ^ (byte) 0x80;
      int third = array[offset + index + 2] ^ (byte) 0x80;
      boolean follows = ((second | third) & ~0x3f) == 0;
      return follows ? ((lead & 0xf) << 12) | (second << 6) | third : INVALID;
    }
    return decodeAny(index, lead);
  }

  private int decodeAny(int index, int lead) {
    int size = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (lead < 0xc2 || lead > 0xf4 || size > length - index) {
      return INVALID;
    }
    int codePoint = lead & (0xff >> (size + 1));
    for (int i = 1; i < size; i++) {
      int following = array[offset + index + i];
      if ((following & 0xc0) != 0x80) {
        return INVALID;
      }
      codePoint = (codePoint << 6) | (following & 0x3f);
    }
    boolean overlong = sizeOf(codePoint) != size;
    boolean surrogate = codePoint >= 0xd800 && codePoint <= 0xdfff;
    return overlong || surrogate || codePoint > Character.MAX_CODE_POINT ? INVALID : codePoint;
  }

  /** The text, with U+FFFD for invalid bytes. */
  @Override
  public String toString() {
    return new String(array, offset, length, UTF_8);
  }
}
