package dev.skep.url;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.skep.api.Check;
import dev.skep.api.Utf8Out;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.stream.IntStream;

/** Decodes a charset such as GBK, in which a character's later bytes may be left unescaped. */
final class CharsetFormDecoder extends FormDecoder {
  /** How many bytes are decoded at a time. It bounds the work that a bad byte wastes. */
  private static final int CHUNK = 32;

  private static final char NOT_ASKED = 0;
  private static final char NO_CHARACTER = 1;

  private final CharsetDecoder decoder;

  /** The character of each two bytes, the first beyond ASCII, once the decoder was asked. */
  private final char[] pairs = new char[128 * 256];

  private final ByteBuffer encoded = ByteBuffer.allocate(CHUNK);
  private final CharBuffer decoded = CharBuffer.allocate(2 * CHUNK);

  /** Where in the text each byte of {@link #encoded} starts, and where the last one ends. */
  private final int[] starts = new int[CHUNK + 1];

  CharsetFormDecoder(Charset charset) {
    byte[] ascii = new byte[128];
    IntStream.range(0, ascii.length).forEach(i -> ascii[i] = (byte) i);
    Check.argument(
        new String(ascii, charset).equals(new String(ascii, US_ASCII)),
        "%s is not based on ASCII, as a URL's charset must be",
        charset);
    decoder = charset.newDecoder();
  }

  @Override
  int decodeNonAscii(byte[] bytes, int at, int end, Utf8Out out) {
    int next = at + ESCAPE_LENGTH;
    int escaped = escapedByte(bytes, next, end);
    int second = escaped >= 0 ? escaped : next < end ? unescaped(bytes[next]) : -1;
    char character = second < 0 ? NO_CHARACTER : pair(escapedByte(bytes, at, end), second);
    if (character == NO_CHARACTER) {
      return decodeChunk(bytes, at, end, out);
    }
    out.appendCodePoint(character);
    return next + (escaped >= 0 ? ESCAPE_LENGTH : 1);
  }

  private static byte unescaped(byte written) {
    return written == '+' ? (byte) ' ' : written;
  }

  private char pair(int first, int second) {
    int index = ((first & 0x7f) << 8) | second;
    if (pairs[index] == NOT_ASKED) {
      // The first byte must mean nothing alone, and the two must be one character.
      boolean isPair =
          !decoder.isAutoDetecting()
              && tryDecode((byte) first) == 0
              && tryDecode((byte) first, (byte) second) == 2
              && decoded.position() == 1;
      pairs[index] = isPair ? decoded.get(0) : NO_CHARACTER;
    }
    return pairs[index];
  }

  private int tryDecode(byte... sequence) {
    encoded.clear();
    encoded.put(sequence);
    return decodeBuffer();
  }

  /** Decodes what {@link #encoded} holds, and returns how many of its bytes made characters. */
  private int decodeBuffer() {
    encoded.flip();
    decoded.clear();
    decoder.reset().decode(encoded, decoded, /* endOfInput= */ false);
    return encoded.position();
  }

  private int decodeChunk(byte[] bytes, int at, int end, Utf8Out out) {
    encoded.clear();
    starts[0] = at;
    // Text that was never escaped is not in this charset, unless it is ASCII.
    for (int next = at; next < end && bytes[next] >= 0 && encoded.hasRemaining(); ) {
      int escaped = escapedByte(bytes, next, end);
      encoded.put(escaped >= 0 ? (byte) escaped : unescaped(bytes[next]));
      next += escaped >= 0 ? ESCAPE_LENGTH : 1;
      starts[encoded.position()] = next;
    }
    if (decodeBuffer() == 0) {
      out.append(bytes, at, ESCAPE_LENGTH);
      return at + ESCAPE_LENGTH;
    }
    for (int i = 0; i < decoded.position(); ) {
      int codePoint = Character.codePointAt(decoded.array(), i, decoded.position());
      out.appendCodePoint(codePoint);
      i += Character.charCount(codePoint);
    }
    return starts[encoded.position()];
  }
}
