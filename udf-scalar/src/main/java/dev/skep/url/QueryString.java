package dev.skep.url;

import dev.skep.api.Utf8;
import dev.skep.api.Utf8Out;
import dev.skep.common.text.Pairs;

/**
 * Walks the parameters between a URL's {@code ?} and {@code #}, decoding only what is asked for.
 */
final class QueryString {
  private static final Utf8 AMPERSAND = Utf8.of("&");
  private static final Utf8 EQUALS = Utf8.of("=");

  private final FormDecoder decoder;
  private final Pairs pairs = new Pairs();
  private final Utf8 query = new Utf8();
  private final Utf8 candidate = new Utf8();
  private final Utf8Out decodedKey = new Utf8Out();
  private final Utf8 keyView = new Utf8();

  QueryString(FormDecoder decoder) {
    this.decoder = decoder;
  }

  void start(Utf8 url) {
    query.wrapTrimmed(url);
    int fragment = query.indexOf((byte) '#', 0, query.byteLength());
    int end = fragment < 0 ? query.byteLength() : fragment;
    int mark = query.indexOf((byte) '?', 0, end);
    query.wrap(query, mark < 0 ? end : mark + 1, end);
    pairs.start(query, AMPERSAND, EQUALS);
  }

  /** Moves to the next parameter, if there is one. */
  boolean advance() {
    return pairs.advance();
  }

  /** Moves from the start to the first parameter whose key decodes to this, if there is one. */
  boolean advanceTo(Utf8 key) {
    for (int at = 0, length = query.byteLength(); at < length; ) {
      int ampersand = query.indexOf((byte) '&', at, length);
      int end = ampersand < 0 ? length : ampersand;
      // Most parameters are ruled out by their first byte, and need not be split.
      byte first = query.byteAt(at);
      if (key.isEmpty() || first == key.byteAt(0) || first == '%' || first == '+') {
        candidate.wrap(query, at, end);
        pairs.start(candidate, AMPERSAND, EQUALS);
        if (pairs.advance() && hasKey(key)) {
          return true;
        }
      }
      at = end + 1;
    }
    return false;
  }

  private boolean hasKey(Utf8 wanted) {
    decodedKey.clear();
    appendKey(decodedKey);
    return decodedKey.viewIn(keyView).equals(wanted);
  }

  void appendKey(Utf8Out out) {
    decoder.decode(pairs.key(), out);
  }

  /** A parameter without {@code =} has an empty value. */
  void appendValue(Utf8Out out) {
    Utf8 value = pairs.value();
    if (value != null) {
      decoder.decode(value, out);
    }
  }
}
