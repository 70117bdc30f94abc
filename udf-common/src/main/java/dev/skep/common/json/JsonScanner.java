package dev.skep.common.json;

import dev.skep.api.Check;
import dev.skep.api.Utf8;
import dev.skep.api.Words;
import java.util.Arrays;

/**
 * Checks JSON text in one pass and notes where each token, a key or a value, lies. It neither
 * decodes nor recurses, so text in any ASCII-based charset and of any depth gets through.
 *
 * <p>It scans a copy that ends in padding, which no token starts with or runs through, so no step
 * needs to look for the end. Each method that scans takes an index and returns the one after what
 * it read, or {@link #malformed}.
 */
final class JsonScanner {
  static final int MAX_TOKENS = 10_000_000;

  /** A token takes three slots. It is known by its first, which holds where it starts. */
  static final int SLOTS = 3;

  private static final int END = 1;

  /**
   * For an array or object, the token after its contents, and its parent while it is still open.
   * For a string, {@link #ESCAPED} or 0.
   */
  private static final int LINK = 2;

  private static final int ESCAPED = -1;
  private static final int NO_PARENT = -1;
  private static final int NO_CLOSER = 256;
  private static final int PADDING = 2 * Words.SIZE;
  private static final Utf8 BYTE_ORDER_MARK = Utf8.of("\uFEFF");

  private static final long TRUE = wordOf("true");
  private static final long FALSE = wordOf("false");
  private static final long NULL = wordOf("null");

  byte[] bytes = {};

  /** Whether the strings hold neither raw control characters nor unknown escapes. */
  boolean isStrict;

  /** Whether there are no escapes and no spaces, so that any part can be copied as it is. */
  boolean isPlain;

  private int limit;
  private int[] tokens = new int[16 * SLOTS];
  private int used;

  /** Whether the text is exactly one value, which becomes token 0. */
  boolean scan(Utf8 text) {
    limit = text.byteLength();
    if (bytes.length - PADDING < limit) {
      bytes = new byte[Math.max(Math.addExact(limit, PADDING), 2 * bytes.length)];
    }
    System.arraycopy(text.array(), text.offset(), bytes, 0, limit);
    Words.write(bytes, limit, 0);
    used = 0;
    isStrict = true;
    isPlain = true;
    boolean hasMark = bytes[0] < 0 && text.startsWith(BYTE_ORDER_MARK, 0);
    return document(hasMark ? BYTE_ORDER_MARK.byteLength() : 0) == limit;
  }

  int start(int token) {
    return tokens[token];
  }

  int end(int token) {
    return tokens[token + END];
  }

  /** The token that follows this one and all that it contains. */
  int after(int token) {
    return Math.max(tokens[token + LINK], token + SLOTS);
  }

  /** Whether this is a string with a backslash or a control character. */
  boolean isEscaped(int token) {
    return tokens[token + LINK] == ESCAPED;
  }

  private int document(int at) {
    byte[] text = bytes;
    int open = NO_PARENT;
    int closer = NO_CLOSER;
    while (true) {
      if (closer == '}') {
        at = key(text, at);
      }
      int first = text[at];
      if (first <= ' ') {
        at = spaces(at);
        first = text[at];
      }
      if (first == '"') {
        at = string(text, at);
      } else if (first == '{' || first == '[') {
        open = add(at, at, open);
        closer = closerOf(first);
        at = text[at + 1] <= ' ' ? spaces(at + 1) : at + 1;
        if (text[at] != closer) {
          continue;
        }
      } else {
        int start = at;
        at = first <= '9' ? number(text, at) : literal(text, at);
        add(start, at, 0);
      }
      for (int next; (next = text[at]) != ',' || open == NO_PARENT; ) {
        if (next == closer) {
          open = close(open, ++at);
          closer = open == NO_PARENT ? NO_CLOSER : closerOf(text[start(open)]);
        } else if (isSpace(next)) {
          at = spaces(at);
        } else {
          return open == NO_PARENT ? at : malformed();
        }
      }
      at++;
    }
  }

  /** An index in the padding, at which whatever step comes next fails too. */
  private int malformed() {
    return limit + 1;
  }

  /** In ASCII, ] and } each come two after their opener. */
  private static int closerOf(int opener) {
    return opener + 2;
  }

  /** A key and its colon. */
  private int key(byte[] text, int at) {
    int quote = afterSpaces(text, at, '"');
    if (text[quote] != '"') {
      return malformed();
    }
    int colon = afterSpaces(text, string(text, quote), ':');
    return text[colon] == ':' ? colon + 1 : malformed();
  }

  private int afterSpaces(byte[] text, int at, char expected) {
    return text[at] == expected ? at : spaces(at);
  }

  private int string(byte[] text, int start) {
    int at = nextSpecial(text, start + 1);
    if (text[at] != '"') {
      return escapedString(start, at);
    }
    add(start, at + 1, 0);
    return at + 1;
  }

  private int escapedString(int start, int at) {
    isPlain = false;
    for (; bytes[at] != '"'; at = nextSpecial(bytes, at)) {
      at = escape(at);
      if (at >= limit) {
        return malformed();
      }
    }
    add(start, at + 1, ESCAPED);
    return at + 1;
  }

  private static int nextSpecial(byte[] text, int at) {
    if (!Words.ARE_NATIVE) {
      while (!JsonStrings.isSpecial(text[at])) {
        at++;
      }
      return at;
    }
    long marks;
    while ((marks = JsonStrings.findSpecial(Words.read(text, at))) == 0) {
      at += Words.SIZE;
    }
    return at + Words.firstMarked(marks);
  }

  /** An escape, or a control character that lacks one. */
  private int escape(int at) {
    if (bytes[at] != '\\') {
      isStrict = false;
      return at + 1;
    }
    if (bytes[at + 1] == 'u') {
      return JsonStrings.codeUnit(bytes, at, limit) < 0
          ? malformed()
          : at + JsonStrings.UNICODE_ESCAPE_LENGTH;
    }
    isStrict &= JsonStrings.shortEscape(bytes[at + 1]) >= 0;
    return at + 2;
  }

  private int literal(byte[] text, int at) {
    long word = Words.read(text, at);
    if ((int) word == TRUE || (int) word == NULL) {
      return at + "true".length();
    }
    return Words.read(text, at, "false".length()) == FALSE ? at + "false".length() : malformed();
  }

  private int number(byte[] text, int at) {
    if (text[at] == '-') {
      at++;
    }
    at = text[at] == '0' ? at + 1 : digits(text, at);
    if (text[at] == '.') {
      at = digits(text, at + 1);
    }
    if (text[at] == 'e' || text[at] == 'E') {
      int sign = text[at + 1];
      at = digits(text, sign == '+' || sign == '-' ? at + 2 : at + 1);
    }
    return at;
  }

  private int digits(byte[] text, int start) {
    int at = start;
    long marks;
    while ((marks = Words.findNonDigit(Words.read(text, at))) == 0) {
      at += Words.SIZE;
    }
    at += Words.firstMarked(marks);
    return at == start ? malformed() : at;
  }

  private int spaces(int at) {
    while (isSpace(bytes[at])) {
      isPlain = false;
      at++;
    }
    return at;
  }

  static boolean isSpace(int next) {
    return next <= ' ' && (next == ' ' || next == '\n' || next == '\t' || next == '\r');
  }

  private int add(int start, int end, int link) {
    int token = used;
    if (token == tokens.length) {
      grow();
    }
    tokens[token] = start;
    tokens[token + END] = end;
    tokens[token + LINK] = link;
    used = token + SLOTS;
    return token;
  }

  /** Ends an array or object, and returns its parent. */
  private int close(int token, int end) {
    int parent = tokens[token + LINK];
    tokens[token + END] = end;
    tokens[token + LINK] = used;
    return parent;
  }

  private void grow() {
    Check.argument(
        used < MAX_TOKENS * SLOTS,
        "a JSON document exceeds the limit of %s keys and values",
        MAX_TOKENS);
    tokens = Arrays.copyOf(tokens, Math.min(2 * used, MAX_TOKENS * SLOTS));
  }

  private static long wordOf(String text) {
    return Words.read(Utf8.of(text).array(), 0);
  }
}
