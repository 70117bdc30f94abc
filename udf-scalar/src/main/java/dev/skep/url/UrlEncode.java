package dev.skep.url;

import dev.skep.api.Example;
import dev.skep.api.ScalarFunction;
import dev.skep.api.Utf8;
import dev.skep.api.Utf8Out;
import dev.skep.api.Words;

@ScalarFunction(
    name = "url_encode",
    doc = "Encodes text for a URL's query, as an HTML form does.",
    details =
        "ASCII letters, digits and *-._ stay, a space becomes +, and every other byte becomes %XX."
            + " Unlike in Spark, bytes that are not UTF-8 are encoded as they are.")
@Example(args = "'a b&c=北'", result = "'a+b%26c%3D%E5%8C%97'")
final class UrlEncode {
  /** What stands for each byte, as a word whose fourth byte says how long that is. */
  private static final int[] ENCODED = new int[256];

  static {
    for (int i = 0; i < ENCODED.length; i++) {
      boolean stays = i < 0x80 && (Character.isLetterOrDigit(i) || "*-._".indexOf(i) >= 0);
      String encoded =
          stays ? String.valueOf((char) i) : i == ' ' ? "+" : String.format("%%%02X", i);
      ENCODED[i] = (int) Words.read(Utf8.of(encoded).array(), 0) | (encoded.length() << 24);
    }
  }

  static void apply(Utf8 text, Utf8Out out) {
    byte[] source = text.array();
    byte[] target = out.reserve(Math.multiplyExact(3, text.byteLength()));
    int at = out.offset();
    for (int i = text.offset(), end = i + text.byteLength(); i < end; i++) {
      // Writing three bytes each time spares a branch that cannot be predicted.
      int encoded = ENCODED[source[i] & 0xff];
      target[at] = (byte) encoded;
      target[at + 1] = (byte) (encoded >> 8);
      target[at + 2] = (byte) (encoded >> 16);
      at += encoded >> 24;
    }
    out.setByteLength(at - out.offset());
  }
}
