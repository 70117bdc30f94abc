package dev.skep.text;

import dev.skep.api.CodePointSet;
import dev.skep.api.Example;
import dev.skep.api.ScalarFunction;
import dev.skep.api.Utf8;
import dev.skep.api.Utf8Out;
import java.text.Normalizer;

@ScalarFunction(
    name = "normalize_query",
    doc = "Puts a search query in one form, so that its variants count together.",
    details =
        "It drops control characters and Unicode's default ignorable ones (zero-width spaces, byte"
            + " order marks, variation selectors), applies NFKC, lowers each character's case on"
            + " its own, and collapses and trims white space. Invalid bytes are kept. A character"
            + " newer than the JVM's Unicode tables (6.2 on Java 8) stays as it is. Combining marks"
            + " are put in order 1000 at a time.")
@Example(args = "' ＩＰｈｏｎｅ　１５ '", result = "'iphone 15'")
@Example(args = "'华为\\tMate  ⑥０'", result = "'华为 mate 60'")
final class NormalizeQuery {
  private static final int FULL_WIDTH_OFFSET = '！' - '!';

  /** Java sorts a run of combining marks in quadratic time. */
  private static final int LONGEST_MARK_RUN = 1000;

  private static final CodePointSet INVISIBLE =
      CodePointSet.ofRanges(
          0x0000, 0x0008, 0x000e, 0x001f, 0x007f, 0x0084, 0x0086, 0x009f, 0x00ad, 0x00ad, 0x034f,
          0x034f, 0x061c, 0x061c, 0x115f, 0x1160, 0x17b4, 0x17b5, 0x180b, 0x180f, 0x200b, 0x200f,
          0x202a, 0x202e, 0x2060, 0x206f, 0x3164, 0x3164, 0xfe00, 0xfe0f, 0xfeff, 0xfeff, 0xffa0,
          0xffa0, 0xfff0, 0xfff8, 0x1bca0, 0x1bca3, 0x1d173, 0x1d17a, 0xe0000, 0xe0fff);

  private static final byte[] LOWER_CASE = new byte[0x80];

  static {
    for (int c = 0; c < LOWER_CASE.length; c++) {
      LOWER_CASE[c] = (byte) Character.toLowerCase(c);
    }
  }

  private final StringBuilder pending = new StringBuilder();
  private boolean owesSpace;

  void apply(Utf8 text, Utf8Out out) {
    if (!tryCommonCharacters(text, out)) {
      owesSpace = false;
      normalize(text, out);
    }
  }

  /** Most queries hold only characters that never combine, and need no tables. */
  private boolean tryCommonCharacters(Utf8 text, Utf8Out out) {
    byte[] source = text.array();
    byte[] target = out.reserve(text.byteLength());
    int written = out.offset();
    // A space is written like any character, but stays only if a visible one came just before.
    int afterVisible = 0;
    for (int at = text.offset(), end = at + text.byteLength(); at < end; ) {
      int c = source[at];
      if (c >= ' ' && c <= '~') {
        at++;
      } else {
        c = text.codePointAt(at - text.offset());
        int size = Utf8.sizeOf(c);
        at += size;
        if (isAlreadyNormal(c)) {
          // These all have three bytes or four.
          target[written] = source[at - size];
          target[written + 1] = source[at - size + 1];
          target[written + 2] = source[at - size + 2];
          written += size;
          target[written - 1] = source[at - 1];
          afterVisible = 1;
          continue;
        } else if (c >= '！' && c <= '～') {
          c -= FULL_WIDTH_OFFSET;
        } else if (CodePointSet.WHITE_SPACE.contains(c)) {
          c = ' ';
        } else if (INVISIBLE.contains(c)) {
          continue;
        } else {
          return false;
        }
      }
      int isVisible = (' ' - c) >>> 31;
      target[written] = LOWER_CASE[c];
      written += isVisible | afterVisible;
      afterVisible = isVisible;
    }
    out.setByteLength(Math.max(written - out.offset() - (1 - afterVisible), 0));
    return true;
  }

  /** Chinese characters, their punctuation, and emoji. */
  private static boolean isAlreadyNormal(int c) {
    return (c >= 0x4e00 && c <= 0x9fff)
        || (c >= 0x3001 && c <= 0x3011)
        || (c >= 0x1f300 && c <= 0x1faff);
  }

  private void normalize(Utf8 text, Utf8Out out) {
    int marks = 0;
    for (int i = 0; i < text.byteLength(); i = text.next(i)) {
      int c = text.codePointAt(i);
      if (c == Utf8.INVALID) {
        flush(out);
        paySpace(out);
        out.append(text.byteAt(i));
      } else if (!INVISIBLE.contains(c)) {
        marks = mayBeMark(c) ? marks + 1 : 0;
        if (marks > LONGEST_MARK_RUN) {
          flush(out);
          marks = 1;
        }
        pending.appendCodePoint(c);
      }
    }
    flush(out);
  }

  private static boolean mayBeMark(int c) {
    int type = Character.getType(c);
    return type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.MODIFIER_LETTER;
  }

  private void flush(Utf8Out out) {
    String folded = Normalizer.normalize(pending, Normalizer.Form.NFKC);
    pending.setLength(0);
    folded.codePoints().forEach(c -> pending.appendCodePoint(Character.toLowerCase(c)));
    // A small letter may combine with a mark that its capital does not, as j does with a caron.
    String lower = Normalizer.normalize(pending, Normalizer.Form.NFC);
    pending.setLength(0);
    lower.codePoints().forEach(c -> append(c, out));
  }

  private void append(int c, Utf8Out out) {
    if (CodePointSet.WHITE_SPACE.contains(c)) {
      owesSpace = true;
    } else {
      paySpace(out);
      out.appendCodePoint(c);
    }
  }

  private void paySpace(Utf8Out out) {
    if (owesSpace && out.byteLength() > 0) {
      out.append((byte) ' ');
    }
    owesSpace = false;
  }
}
