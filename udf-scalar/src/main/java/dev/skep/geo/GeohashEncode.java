package dev.skep.geo;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.api.Check;
import dev.skep.api.Default;
import dev.skep.api.Example;
import dev.skep.api.ScalarFunction;
import dev.skep.api.Utf8Out;

@ScalarFunction(
    name = "geohash_encode",
    doc = "The standard geohash of a point.",
    details =
        "Longitude comes first. One beyond 180 degrees, or a latitude beyond 90, gives NULL. A"
            + " point on a border belongs to the cell north or east of it, if there is one. A length"
            + " outside 1 to 12 is an error.")
@Example(args = "10.40744, 57.64911, 11", result = "'u4pruydqqvj'")
@Example(args = "0, 0", result = "'s00000000000'")
@Example(args = "39.9, 116.4", result = "NULL")
final class GeohashEncode {
  private static final int MAX_LENGTH = 12;
  private static final int BITS_PER_DIGIT = 5;
  private static final long CELLS = 1L << (MAX_LENGTH * BITS_PER_DIGIT / 2);
  private static final byte[] DIGITS = "0123456789bcdefghjkmnpqrstuvwxyz".getBytes(UTF_8);

  static void apply(double lng, double lat, @Default("12") long length, Utf8Out out) {
    Check.argument(
        length >= 1 && length <= MAX_LENGTH,
        "length must be from 1 to %s, but got %s",
        MAX_LENGTH,
        length);
    if (!Degrees.isPoint(lng, lat)) {
      out.setNull();
      return;
    }
    long bits = (spread(cell(lng, 360.0 / CELLS)) << 1) | spread(cell(lat, 180.0 / CELLS));
    byte[] digits = out.reserve(MAX_LENGTH);
    for (int i = 0, start = out.offset(); i < MAX_LENGTH; i++) {
      digits[start + i] = DIGITS[(int) (bits >> ((MAX_LENGTH - 1 - i) * BITS_PER_DIGIT)) & 31];
    }
    out.setByteLength((int) length);
  }

  private static long cell(double degrees, double width) {
    long cell = (long) Math.floor(degrees / width);
    // The quotient may have been rounded up to a border. The product is exact.
    cell -= cell * width > degrees ? 1 : 0;
    return Math.min(cell + CELLS / 2, CELLS - 1);
  }

  /** Moves bit n to bit 2n. */
  private static long spread(long cell) {
    long bits = (cell | (cell << 16)) & 0x0000ffff0000ffffL;
    bits = (bits | (bits << 8)) & 0x00ff00ff00ff00ffL;
    bits = (bits | (bits << 4)) & 0x0f0f0f0f0f0f0f0fL;
    bits = (bits | (bits << 2)) & 0x3333333333333333L;
    return (bits | (bits << 1)) & 0x5555555555555555L;
  }
}
