package dev.skep.url;

import dev.skep.api.Utf8;
import dev.skep.api.Words;

/** Finds the host in a URL. Unlike {@code java.net.URI}, it does not mind what follows. */
final class UrlHost {
  private static final Utf8 SLASHES = Utf8.of("//");

  private final Utf8 text = new Utf8();

  /** The host, which may be empty or malformed, in a view that the next call reuses. */
  Utf8 of(Utf8 url) {
    text.wrapTrimmed(url);
    int start = 0;
    int end = endOfPart(0);
    if ((end == 0 || text.byteAt(end - 1) == ':') && text.startsWith(SLASHES, end)) {
      start = end + SLASHES.byteLength();
      end = endOfPart(start);
    }
    for (int at; (at = text.indexOf((byte) '@', start, end)) >= 0; ) {
      start = at + 1;
    }
    int colon = text.indexOf((byte) ':', start, end);
    text.wrap(text, start, colon < 0 ? end : colon);
    return text;
  }

  /** Browsers take a backslash for a slash. */
  private int endOfPart(int from) {
    for (int at = from; at < text.byteLength(); at += Words.SIZE) {
      long word = Words.read(text.array(), text.offset() + at);
      long marks =
          Words.find(word, (byte) '/')
              | Words.find(word, (byte) '?')
              | Words.find(word, (byte) '#')
              | Words.find(word, (byte) '\\');
      if (marks != 0) {
        return Math.min(at + Words.firstMarked(marks), text.byteLength());
      }
    }
    return text.byteLength();
  }
}
