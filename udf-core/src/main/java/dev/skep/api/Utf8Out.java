package dev.skep.api;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Builds a {@code string} value, which starts empty. */
public final class Utf8Out extends BytesOut {
  private static final int GROUP_DIGITS = 8;
  private static final int GROUP = 100_000_000;
  private static final long ZEROS = 0x3030303030303030L;

  public void append(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    append(bytes, 0, bytes.length);
  }

  public void appendCodePoint(int codePoint) {
    if (!Character.isValidCodePoint(codePoint)) {
      throw new IllegalArgumentException("not a code point: " + codePoint);
    }
    int size = Utf8.sizeOf(codePoint);
    byte[] bytes = reserve(size);
    int at = end;
    end = at + size;
    if (size == 1) {
      bytes[at] = (byte) codePoint;
      return;
    }
    bytes[at++] = (byte) ((0xff00 >> size) | (codePoint >> (6 * (size - 1))));
    if (size == 4) {
      bytes[at++] = following(codePoint >> 12);
    }
    if (size >= 3) {
      bytes[at++] = following(codePoint >> 6);
    }
    bytes[at] = following(codePoint);
  }

  private static byte following(int bits) {
    return (byte) (0x80 | (bits & 0x3f));
  }

  /** Appends a number's decimal digits. */
  public void appendNumber(long value) {
    appendNumber(value, 1);
  }

  /** Appends a number, with leading zeros up to {@code minDigits}. */
  public void appendNumber(long value, int minDigits) {
    if (value < 0) {
      append((byte) '-');
    }
    int last = (int) Math.abs(value % GROUP);
    long rest = Math.abs(value / GROUP);
    if (rest == 0 && minDigits <= GROUP_DIGITS) {
      appendGroup(last, Math.max(minDigits, 1));
    } else {
      appendLeadingGroups(rest, minDigits - GROUP_DIGITS);
      appendGroup(last, GROUP_DIGITS);
    }
  }

  private void appendLeadingGroups(long value, int minDigits) {
    int digits = Math.max(minDigits, 1);
    for (; digits > 2 * GROUP_DIGITS; digits--) {
      append((byte) '0');
    }
    if (value >= GROUP || digits > GROUP_DIGITS) {
      appendGroup((int) (value / GROUP), Math.max(digits - GROUP_DIGITS, 1));
      digits = GROUP_DIGITS;
    }
    appendGroup((int) (value % GROUP), digits);
  }

  /** Appends up to eight digits, by splitting them into halves, pairs and bytes within a word. */
  private void appendGroup(int value, int minDigits) {
    long halves = value / 10_000 | ((long) (value % 10_000) << 32);
    long hundreds = ((halves * 10_486) >>> 20) & 0x0000007f0000007fL;
    long pairs = hundreds | ((halves - 100 * hundreds) << 16);
    long tens = ((pairs * 103) >>> 10) & 0x000f000f000f000fL;
    long digits = tens | ((pairs - 10 * tens) << 8);
    int skipped = Math.min(Words.firstMarked(digits), GROUP_DIGITS - minDigits);
    Words.write(reserve(Words.SIZE), end, (digits | ZEROS) >>> (8 * skipped));
    end += GROUP_DIGITS - skipped;
  }

  @Override
  public String toString() {
    return viewIn(new Utf8()).toString();
  }
}
