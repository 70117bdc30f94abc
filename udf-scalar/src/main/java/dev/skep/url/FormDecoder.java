package dev.skep.url;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.api.Check;
import dev.skep.api.Utf8;
import dev.skep.api.Utf8Out;
import dev.skep.api.Words;
import java.nio.charset.Charset;

/** Undoes form encoding in one charset. Whatever does not decode stays as it was written. */
abstract class FormDecoder {
  static final int ESCAPE_LENGTH = 3;

  private static final byte[] HEX_VALUES = new byte[256];

  static {
    for (int i = 0; i < HEX_VALUES.length; i++) {
      HEX_VALUES[i] = (byte) Character.digit(i, 16);
    }
  }

  /** The decoder for a charset's name. */
  static FormDecoder parse(Utf8 name) {
    Charset charset;
    try {
      charset = Charset.forName(name.toString().trim());
    } catch (IllegalArgumentException e) {
      throw Check.failure("expected a charset such as 'UTF-8' or 'GBK', but got '%s'", name);
    }
    return charset.equals(UTF_8) ? new Utf8FormDecoder() : new CharsetFormDecoder(charset);
  }

  /** Appends the decoded text. */
  final void decode(Utf8 text, Utf8Out out) {
    byte[] bytes = text.array();
    int end = text.offset() + text.byteLength();
    int at = decodeAscii(bytes, text.offset(), end, out);
    while (at < end) {
      do {
        at = decodeNonAscii(bytes, at, end, out);
      } while (escapedByte(bytes, at, end) >= 0x80);
      at = decodeAscii(bytes, at, end, out);
    }
  }

  /** Decodes up to the first escape of a byte beyond ASCII, and returns its index. */
  private static int decodeAscii(byte[] bytes, int at, int end, Utf8Out out) {
    byte[] target = out.reserve(end - at + Words.SIZE);
    int written = out.offset() + out.byteLength();
    while (at < end) {
      long word = Words.read(bytes, at);
      Words.write(target, written, Words.replace(word, (byte) '+', (byte) ' '));
      int plain = Math.min(Words.firstMarked(Words.find(word, (byte) '%')), end - at);
      at += plain;
      written += plain;
      if (plain < Words.SIZE && at < end) {
        int escaped = escapedByte(bytes, at, end);
        if (escaped >= 0x80) {
          break;
        }
        target[written++] = escaped >= 0 ? (byte) escaped : (byte) '%';
        at += escaped >= 0 ? ESCAPE_LENGTH : 1;
      }
    }
    out.setByteLength(written - out.offset());
    return at;
  }

  /** Decodes or copies at least the escape at this index, and returns where to go on. */
  abstract int decodeNonAscii(byte[] bytes, int at, int end, Utf8Out out);

  /** The value of the {@code %XX} at this index, or a negative number if there is none. */
  static int escapedByte(byte[] bytes, int at, int end) {
    return end - at >= ESCAPE_LENGTH && bytes[at] == '%'
        ? HEX_VALUES[bytes[at + 1] & 0xff] << 4 | HEX_VALUES[bytes[at + 2] & 0xff]
        : -1;
  }
}
