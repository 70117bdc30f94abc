package dev.skep.common.json;

import static dev.skep.common.json.JsonScanner.SLOTS;

import dev.skep.api.Utf8;
import dev.skep.api.Utf8Out;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A reusable view of one JSON document, whose values are known by {@code int} handles. Handles hold
 * while the text does, and a returned view until the next call of the same method.
 */
public final class JsonDocument {
  /** The handle of the outermost value. */
  public static final int ROOT = 0;

  /** In place of a handle: there is no such value. */
  public static final int NONE = -1;

  /**
   * The bytes cannot tell GBK's E9 5C 6E, two characters, from Latin-1's é and an escaped line
   * feed.
   */
  public static final String BACKSLASH_LIMIT =
      " A character of GBK, Big5 or Shift_JIS whose second byte is 0x5C may be taken for an escape,"
          + " which changes its string or makes the document malformed; convert such text to UTF-8 first.";

  /** What {@link #read} accepts, for the help of functions. */
  public static final String SYNTAX =
      " Strings may hold raw control characters, unknown escapes such as \\' and bytes that are"
          + " not UTF-8. A document may have any depth, and 10 million keys and values."
          + BACKSLASH_LIMIT;

  private static final JsonType[] TYPE_BY_FIRST_BYTE = new JsonType[0x80];

  static {
    Arrays.fill(TYPE_BY_FIRST_BYTE, JsonType.NUMBER);
    TYPE_BY_FIRST_BYTE['{'] = JsonType.OBJECT;
    TYPE_BY_FIRST_BYTE['['] = JsonType.ARRAY;
    TYPE_BY_FIRST_BYTE['"'] = JsonType.STRING;
    TYPE_BY_FIRST_BYTE['t'] = JsonType.BOOLEAN;
    TYPE_BY_FIRST_BYTE['f'] = JsonType.BOOLEAN;
    TYPE_BY_FIRST_BYTE['n'] = JsonType.NULL;
  }

  private final JsonScanner scanner = new JsonScanner();
  private final Utf8 keyView = new Utf8();
  private final Utf8Out keyBuffer = new Utf8Out();
  private final Utf8 textView = new Utf8();
  private final Utf8Out textBuffer = new Utf8Out();
  private final Utf8Out nestedBuffer = new Utf8Out();

  /**
   * Returns whether the text is one JSON value. Like {@code get_json_object}, it lets strings hold
   * raw control characters and unknown escapes.
   */
  public boolean read(Utf8 json) {
    return scanner.scan(json);
  }

  /** As {@link #read}, but to the letter of RFC 8259's grammar. */
  public boolean readStrictly(Utf8 json) {
    return scanner.scan(json) && scanner.isStrict;
  }

  public JsonType type(int value) {
    return TYPE_BY_FIRST_BYTE[scanner.bytes[scanner.start(value)] & 0x7f];
  }

  /** An array's first element, the value of an object's first member, or {@link #NONE}. */
  public int first(int parent) {
    return childAt(parent, parent + SLOTS);
  }

  /** The element or member's value after {@code child}, or {@link #NONE}. */
  public int next(int parent, int child) {
    return childAt(parent, scanner.after(child));
  }

  private int childAt(int parent, int token) {
    if (token == scanner.after(parent)) {
      return NONE;
    }
    return scanner.bytes[scanner.start(parent)] == '{' ? token + SLOTS : token;
  }

  /** The value of an object's last member with this key, or {@link #NONE}. */
  int member(int object, Utf8 key) {
    int found = NONE;
    int quotedLength = key.byteLength() + 2;
    for (int at = object + SLOTS, end = scanner.after(object); at < end; ) {
      int value = at + SLOTS;
      boolean mayMatch =
          scanner.end(at) - scanner.start(at) == quotedLength || scanner.isEscaped(at);
      if (mayMatch && key(value).equals(key)) {
        found = value;
      }
      at = scanner.after(value);
    }
    return found;
  }

  /** The key of the member that has this value. */
  public Utf8 key(int value) {
    return unquote(value - SLOTS, keyBuffer, keyView);
  }

  /** A string without its quotes, null for {@code null}, and any other value as compact JSON. */
  public @Nullable Utf8 text(int value) {
    JsonType type = type(value);
    if (type == JsonType.STRING) {
      return unquote(value, textBuffer, textView);
    }
    if (scanner.isPlain || (type != JsonType.OBJECT && type != JsonType.ARRAY)) {
      return type == JsonType.NULL ? null : source(value);
    }
    textBuffer.clear();
    appendCompact(value, textBuffer);
    return textBuffer.viewIn(textView);
  }

  /** The value exactly as it was written, in the view that {@link #text} also uses. */
  public Utf8 source(int value) {
    textView.wrap(scanner.bytes, scanner.start(value), scanner.end(value) - scanner.start(value));
    return textView;
  }

  /** Appends a value without spaces, and with only the escapes that JSON requires. */
  void appendCompact(int value, Utf8Out out) {
    if (scanner.isPlain) {
      out.append(source(value));
      return;
    }
    int copied = scanner.start(value);
    for (int token = value, end = scanner.after(value); token < end; token += SLOTS) {
      if (type(token) == JsonType.STRING) {
        appendWithoutSpaces(copied, scanner.start(token), out);
        copied = scanner.end(token);
        if (scanner.isEscaped(token)) {
          JsonStrings.quote(unquote(token, nestedBuffer, textView), out);
        } else {
          out.append(source(token));
        }
      }
    }
    appendWithoutSpaces(copied, scanner.end(value), out);
  }

  private void appendWithoutSpaces(int from, int to, Utf8Out out) {
    for (int at = from; at < to; at++) {
      if (!JsonScanner.isSpace(scanner.bytes[at])) {
        out.append(scanner.bytes[at]);
      }
    }
  }

  private Utf8 unquote(int token, Utf8Out buffer, Utf8 view) {
    int start = scanner.start(token) + 1;
    view.wrap(scanner.bytes, start, scanner.end(token) - 1 - start);
    if (!scanner.isEscaped(token)) {
      return view;
    }
    buffer.clear();
    JsonStrings.unescape(view, buffer);
    return buffer.viewIn(view);
  }
}
