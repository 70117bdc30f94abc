package dev.skep.text;

import dev.skep.api.Utf8;

/** Text decoded into Java's chars, in arrays that are reused. An invalid byte is U+FFFD. */
final class Utf16 {
  /** There is always room for one more after the text. */
  char[] chars = {};

  int length;

  /** Where each char starts in the bytes, then where the text ends. */
  int[] byteIndexes = {};

  void decode(Utf8 text) {
    int size = text.byteLength();
    if (chars.length <= size) {
      chars = new char[size + size / 2 + 1];
      byteIndexes = new int[chars.length];
    }
    byte[] bytes = text.array();
    int offset = text.offset();
    char[] chars = this.chars;
    int[] byteIndexes = this.byteIndexes;
    int count = 0;
    for (int i = 0; i < size; ) {
      byteIndexes[count] = i;
      byte lead = bytes[offset + i];
      if (lead >= 0) {
        chars[count++] = (char) lead;
        i++;
        continue;
      }
      int codePoint = text.codePointAt(i);
      i += Utf8.sizeOf(codePoint);
      if (codePoint < Character.MIN_SUPPLEMENTARY_CODE_POINT) {
        chars[count++] = codePoint == Utf8.INVALID ? '\ufffd' : (char) codePoint;
      } else {
        chars[count++] = Character.highSurrogate(codePoint);
        byteIndexes[count] = i;
        chars[count++] = Character.lowSurrogate(codePoint);
      }
    }
    byteIndexes[count] = size;
    length = count;
  }
}
