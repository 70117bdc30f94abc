package dev.skep.url;

import dev.skep.api.Example;
import dev.skep.api.ScalarFunction;
import dev.skep.api.Utf8;
import dev.skep.api.Utf8Out;
import dev.skep.api.Words;

@ScalarFunction(
    name = "long_to_ip",
    doc = "The IPv4 address of a number from 0 to 4294967295.",
    details = "Any other number gives NULL.")
@Example(args = "3221225985L", result = "'192.0.2.1'")
@Example(args = "-1", result = "NULL")
final class LongToIp {
  /** Each number's digits and a dot, as a word, and how many bytes those are. */
  private static final long[] PARTS = new long[256];

  private static final int[] LENGTHS = new int[256];

  static {
    for (int i = 0; i < PARTS.length; i++) {
      Utf8 part = Utf8.of(i + ".");
      PARTS[i] = Words.read(part.array(), 0);
      LENGTHS[i] = part.byteLength();
    }
  }

  static void apply(long n, Utf8Out out) {
    if (n < 0 || n > IpAddress.MAX_IPV4) {
      out.setNull();
      return;
    }
    byte[] text = out.reserve("255.255.255.".length() + Words.SIZE);
    int at = out.offset();
    for (int shift = 24; shift >= 0; shift -= 8) {
      int part = (int) (n >> shift) & 0xff;
      Words.write(text, at, PARTS[part]);
      at += LENGTHS[part];
    }
    out.setByteLength(at - 1 - out.offset());
  }
}
