package dev.skep.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A regular expression for one character, such as {@code [^a-z]}, with Java's answers in tables.
 */
final class CharacterClass {
  /** Only asking Java can tell. */
  static final byte UNKNOWN = 0;

  static final byte IN = 1;
  static final byte OUT = 2;

  /** Without a negation, a dot or an escape that names other characters, ASCII means ASCII. */
  private static final Pattern BEYOND_ASCII =
      Pattern.compile("^\\.|\\[\\^|\\\\[^dswtnrf\\p{Punct}]|\\P{ASCII}");

  /** The verdict on a character, by its first byte. */
  final byte[] byLeadingByte = new byte[256];

  private final byte[] byChar;
  private final Matcher matcher;

  CharacterClass(String regex) {
    matcher = Pattern.compile(regex).matcher("");
    boolean isAscii = !BEYOND_ASCII.matcher(regex).find();
    byChar = new byte[isAscii ? 0 : Character.MAX_VALUE + 1];
    for (char c = 0; c < byLeadingByte.length; c++) {
      byLeadingByte[c] = c < 0x80 ? ask(c) : isAscii ? OUT : UNKNOWN;
    }
  }

  /** For a character whose first byte left it {@link #UNKNOWN}. */
  boolean contains(char character) {
    if (byChar[character] == UNKNOWN) {
      byChar[character] = ask(character);
    }
    return byChar[character] == IN;
  }

  private byte ask(char character) {
    return matcher.reset(String.valueOf(character)).matches() ? IN : OUT;
  }
}
