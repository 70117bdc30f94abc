package dev.skep.text;

import dev.skep.api.Check;
import dev.skep.api.Utf8;

/**
 * Text that counts each look a matcher takes at it, and stops a search that takes too many. Unlike
 * a timeout, the count does not depend on how busy the machine is.
 */
final class MeteredText implements CharSequence {
  private static final long BASE_STEPS = 100_000_000;
  private static final long STEPS_PER_BYTE = 1000;

  private final Utf16 decoded = new Utf16();
  private long allowed;
  long stepsLeft;

  void start(Utf8 text) {
    decoded.decode(text);
    allowed = BASE_STEPS + STEPS_PER_BYTE * text.byteLength();
    stepsLeft = allowed;
  }

  int byteIndex(int charIndex) {
    return decoded.byteIndexes[charIndex];
  }

  @Override
  public char charAt(int index) {
    step();
    return decoded.chars[index];
  }

  @Override
  public int length() {
    step();
    return decoded.length;
  }

  private void step() {
    if (--stepsLeft < 0) {
      throw Check.failure(
          "the regular expression passed the limit of %s steps on '%s'; look for repeats that can"
              + " match the same text, as in (a+)+ or .*.*",
          allowed, this);
    }
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return new String(decoded.chars, start, end - start);
  }

  @Override
  public String toString() {
    return new String(decoded.chars, 0, decoded.length);
  }
}
