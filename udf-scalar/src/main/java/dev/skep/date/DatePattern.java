package dev.skep.date;

import dev.skep.api.DateTime;
import dev.skep.api.Utf8;

/** A pattern in the language of {@link java.time.format.DateTimeFormatter}. */
interface DatePattern {
  static DatePattern parse(Utf8 pattern) {
    FieldsPattern fields = FieldsPattern.of(pattern.toString());
    if (fields != null && fields.isFullWidth()) {
      return fields;
    }
    DatePattern formatter = new FormatterPattern(pattern.toString());
    return fields == null
        ? formatter
        : (text, into) ->
            fields.tryRead(text, into) || (isUnusual(text) && formatter.tryRead(text, into));
  }

  /** Only the formatter takes a year with a sign, or folds the case of letters beyond ASCII. */
  static boolean isUnusual(Utf8 text) {
    for (int i = 0; i < text.byteLength(); i++) {
      if (text.byteAt(i) == '+' || text.byteAt(i) < 0) {
        return true;
      }
    }
    return false;
  }

  /** Reads the whole text, to the second. Returns false if it does not fit. */
  boolean tryRead(Utf8 text, DateTime into);
}
