package dev.skep.url;

import dev.skep.api.Utf8;
import dev.skep.api.Utf8Out;

/** Escaped UTF-8 needs only a check, since the result is UTF-8 too. */
final class Utf8FormDecoder extends FormDecoder {
  private final Utf8 view = new Utf8();

  @Override
  int decodeNonAscii(byte[] bytes, int at, int end, Utf8Out out) {
    int lead = escapedByte(bytes, at, end);
    int size = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    byte[] target = out.reserve(4);
    int start = out.offset() + out.byteLength();
    // A missing escape gives a negative number, and 0 continues no sequence.
    target[start] = (byte) lead;
    target[start + 1] = (byte) Math.max(0, escapedByte(bytes, at + ESCAPE_LENGTH, end));
    target[start + 2] = (byte) Math.max(0, escapedByte(bytes, at + 2 * ESCAPE_LENGTH, end));
    if (size == 4) {
      target[start + 3] = (byte) Math.max(0, escapedByte(bytes, at + 3 * ESCAPE_LENGTH, end));
    }
    view.wrap(target, start, size);
    if (view.codePointAt(0) == Utf8.INVALID) {
      out.append(bytes, at, ESCAPE_LENGTH);
      return at + ESCAPE_LENGTH;
    }
    out.setByteLength(out.byteLength() + size);
    return at + size * ESCAPE_LENGTH;
  }
}
