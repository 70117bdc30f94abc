package dev.skep.common.json;

import dev.skep.api.Utf8;
import dev.skep.api.Utf8Out;
import dev.skep.api.Words;

/** The escapes of JSON strings, in both directions. All other bytes are copied as they are. */
final class JsonStrings {
  static final int UNICODE_ESCAPE_LENGTH = 6;

  private static final String ESCAPE_LETTERS = "\"\\/bfnrt";
  private static final String ESCAPED_CHARACTERS = "\"\\/\b\f\n\r\t";

  private static final boolean[] SPECIAL = new boolean[256];

  static {
    for (int i = 0; i < SPECIAL.length; i++) {
      SPECIAL[i] = Words.firstMarked(findSpecial(i)) == 0;
    }
  }

  private JsonStrings() {}

  static boolean isSpecial(byte next) {
    return SPECIAL[next & 0xff];
  }

  /** Marks the first quote, backslash or control character. */
  static long findSpecial(long word) {
    // Flipping bit 1 puts the quote right after the control characters, and the space after that.
    return Words.findBelow(word ^ 0x0202020202020202L, ' ' + 1) | Words.find(word, (byte) '\\');
  }

  /** What a backslash and this letter stand for, or -1. */
  static int shortEscape(byte letter) {
    int index = ESCAPE_LETTERS.indexOf(letter);
    return index < 0 ? -1 : ESCAPED_CHARACTERS.charAt(index);
  }

  /** The UTF-16 unit of the Unicode escape at this index, or a negative number if there is none. */
  static int codeUnit(byte[] bytes, int at, int to) {
    if (to - at < UNICODE_ESCAPE_LENGTH || bytes[at] != '\\' || bytes[at + 1] != 'u') {
      return -1;
    }
    int unit = 0;
    for (int i = 2; i < UNICODE_ESCAPE_LENGTH; i++) {
      unit = unit << 4 | Character.digit(bytes[at + i] & 0xff, 16);
    }
    return unit;
  }

  /** Appends text in quotes, with only the escapes that JSON requires. */
  static void quote(Utf8 text, Utf8Out out) {
    byte[] bytes = text.array();
    int end = text.offset() + text.byteLength();
    out.append((byte) '"');
    for (int at = copyPlain(bytes, text.offset(), end, out); at < end; ) {
      appendEscape(bytes[at], out);
      at = copyPlain(bytes, at + 1, end, out);
    }
    out.append((byte) '"');
  }

  /** Copies up to the first quote, backslash or control character, and returns its index. */
  private static int copyPlain(byte[] bytes, int from, int to, Utf8Out out) {
    byte[] target = out.reserve(to - from + Words.SIZE);
    int shift = out.offset() + out.byteLength() - from;
    int at = from;
    long word = Words.read(bytes, at);
    Words.write(target, at + shift, word);
    while (findSpecial(word) == 0 && to - at > Words.SIZE) {
      at += Words.SIZE;
      word = Words.read(bytes, at);
      Words.write(target, at + shift, word);
    }
    at = Math.min(at + Words.firstMarked(findSpecial(word)), to);
    out.setByteLength(out.byteLength() + at - from);
    return at;
  }

  /** The same for a field's name, which seldom needs encoding or escapes. */
  static void quote(String name, Utf8Out out) {
    byte[] target = out.reserve(name.length() + 2);
    int at = out.offset() + out.byteLength();
    target[at++] = '"';
    for (int i = 0; i < name.length(); i++) {
      char next = name.charAt(i);
      if (next >= 0x80 || SPECIAL[next]) {
        quote(Utf8.of(name), out);
        return;
      }
      target[at++] = (byte) next;
    }
    target[at++] = '"';
    out.setByteLength(at - out.offset());
  }

  private static void appendEscape(byte character, Utf8Out out) {
    int index = ESCAPED_CHARACTERS.indexOf(character);
    out.append((byte) '\\');
    if (index >= 0) {
      out.append((byte) ESCAPE_LETTERS.charAt(index));
    } else {
      out.append((byte) 'u');
      out.appendNumber(character >> 4, 3);
      out.append((byte) "0123456789ABCDEF".charAt(character & 15));
    }
  }

  /** Appends the text that stands between the quotes of a well-formed string. */
  static void unescape(Utf8 escaped, Utf8Out out) {
    byte[] bytes = escaped.array();
    int end = escaped.offset() + escaped.byteLength();
    int validUntil = 0;
    for (int at = escaped.offset(); at < end; ) {
      if (bytes[at] != '\\') {
        out.append(bytes[at]);
        at = copyPlain(bytes, at + 1, end, out);
      } else if (bytes[at + 1] == 'u') {
        at = appendUnicodeEscape(bytes, at, end, out);
      } else {
        int character = shortEscape(bytes[at + 1]);
        if (character < 0) {
          // Outside UTF-8, a backslash that escapes nothing is the second byte of a character.
          validUntil = skipValid(escaped, validUntil, at - escaped.offset());
          if (validUntil < at - escaped.offset()) {
            out.append((byte) '\\');
          }
        }
        out.append(character < 0 ? bytes[at + 1] : (byte) character);
        at += 2;
      }
    }
  }

  private static int skipValid(Utf8 text, int from, int to) {
    while (from < to && text.codePointAt(from) != Utf8.INVALID) {
      from = text.next(from);
    }
    return from;
  }

  /** Half a surrogate pair has no UTF-8 form, and becomes a question mark as it does in Hive. */
  private static int appendUnicodeEscape(byte[] bytes, int at, int end, Utf8Out out) {
    char unit = (char) codeUnit(bytes, at, end);
    at += UNICODE_ESCAPE_LENGTH;
    int low = Character.isHighSurrogate(unit) ? codeUnit(bytes, at, end) : -1;
    if (low >= 0 && Character.isLowSurrogate((char) low)) {
      out.appendCodePoint(Character.toCodePoint(unit, (char) low));
      return at + UNICODE_ESCAPE_LENGTH;
    }
    out.appendCodePoint(Character.isSurrogate(unit) ? '?' : unit);
    return at;
  }
}
