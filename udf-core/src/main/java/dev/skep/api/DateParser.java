package dev.skep.api;

import static dev.skep.api.DateSpelling.CHINESE;
import static dev.skep.api.DateSpelling.CHINESE_SUFFIXES;
import static dev.skep.api.DateSpelling.CHINESE_SUFFIX_LENGTH;
import static dev.skep.api.DateSpelling.COMPACT;
import static dev.skep.api.DateSpelling.DASHES;
import static dev.skep.api.DateSpelling.MAX_FRACTION_DIGITS;
import static dev.skep.api.DateSpelling.SLASHES;

/**
 * Reads {@code 2024-02-29}, {@code 2024-2-9}, {@code 20240229}, {@code 2024/02/29} or {@code
 * 2024年2月29日}, each with an optional {@code H:m[:s[.fraction]]} after a space or {@code T}.
 */
final class DateParser {
  private static final int SHORTEST = "20240229".length();
  private static final int DASHED_LENGTH = "2024-02-29".length();
  private static final long DASH_PLACES = (0xffL << 32) | (0xffL << 56);
  private static final long TWO_DASHES = ((long) '-' << 32) | ((long) '-' << 56);

  /** The {@link DateSpelling} of the last text that was read. */
  int spelling;

  private final Utf8 text = new Utf8();
  private int position;
  private int end;

  /** Whether any field since this was last cleared had only one digit. */
  private boolean sawOneDigit;

  boolean parse(Utf8 source, DateTime into) {
    text.wrapTrimmed(source);
    position = text.offset;
    end = position + text.length;
    into.setNanoOfDay(0);
    return text.length >= SHORTEST && parseDate(into) && (position == end || parseTime(into));
  }

  /** The usual two spellings have their eight digits in fixed places. */
  private boolean parseDate(DateTime into) {
    long word = Words.read(text.array, position);
    boolean isDashed = (word & DASH_PLACES) == TWO_DASHES && text.length >= DASHED_LENGTH;
    long digits =
        isDashed ? withoutDashes(word, Words.read(text.array, position + Words.SIZE)) : word;
    if (Words.findNonDigit(digits) != 0) {
      return parseSeparated(into);
    }
    position += isDashed ? DASHED_LENGTH : SHORTEST;
    spelling = isDashed ? DASHES : COMPACT;
    long values = digits & 0x0f0f0f0f0f0f0f0fL;
    long pairs = 10 * values + (values >>> 8);
    return into.trySetDate(
        100 * (byte) pairs + (byte) (pairs >>> 16), (byte) (pairs >>> 32), (byte) (pairs >>> 48));
  }

  private static long withoutDashes(long first, long second) {
    return (first & 0xffffffffL) | ((first >>> 8) & 0xffff00000000L) | (second << 48);
  }

  private boolean parseSeparated(DateTime into) {
    sawOneDigit = false;
    int century = field();
    int yearOfCentury = field();
    if ((century | yearOfCentury) < 0 || sawOneDigit) {
      return false;
    }
    int style = skip('-') ? DASHES : skip('/') ? SLASHES : CHINESE;
    if (style == CHINESE && !skipChinese(0)) {
      return false;
    }
    int month = field();
    if (style == CHINESE ? !skipChinese(1) : !skip(DateSpelling.separatorOf(style))) {
      return false;
    }
    int day = field();
    if (style == CHINESE && !skipChinese(2)) {
      return false;
    }
    // December 19 does not show whether to pad. Chinese dates usually are not padded.
    boolean isUnpadded = sawOneDigit || (style == CHINESE && month >= 10 && day >= 10);
    spelling = isUnpadded ? style | DateSpelling.UNPADDED_DATE : style;
    return into.trySetDate(century * 100 + yearOfCentury, month, day);
  }

  private boolean parseTime(DateTime into) {
    if (skip('T')) {
      spelling |= DateSpelling.T_BEFORE_TIME;
    } else if (!skip(' ')) {
      return false;
    }
    sawOneDigit = false;
    int hour = field();
    spelling |= DateSpelling.MINUTES | (sawOneDigit ? DateSpelling.UNPADDED_HOUR : 0);
    int minute = skip(':') ? field() : -1;
    int second = 0;
    int nanos = 0;
    if (skip(':')) {
      spelling |= DateSpelling.SECONDS;
      second = field();
      nanos = skip('.') ? fraction() : 0;
    }
    if ((hour | minute | second | nanos) < 0 || hour >= 24 || minute >= 60 || second >= 60) {
      return false;
    }
    into.setNanoOfDay((hour * 3600L + minute * 60L + second) * DateTime.NANOS_PER_SECOND + nanos);
    return position == end;
  }

  /** One to nine digits as nanoseconds, or -1. */
  private int fraction() {
    int start = position;
    int nanos = 0;
    for (int i = 0; i < MAX_FRACTION_DIGITS; i++) {
      nanos = 10 * nanos + Math.max(digit(), 0);
    }
    spelling |= (position - start) << DateSpelling.FRACTION_SHIFT;
    return position == start ? -1 : nanos;
  }

  /** One or two digits, or -1. */
  private int field() {
    int first = digit();
    int second = digit();
    if (second >= 0) {
      return 10 * first + second;
    }
    sawOneDigit = true;
    return first;
  }

  /** Reads a digit, or stays and returns -1. */
  private int digit() {
    int digit = position < end ? text.array[position] - '0' : -1;
    if (digit < 0 || digit > 9) {
      return -1;
    }
    position++;
    return digit;
  }

  private boolean skip(char expected) {
    if (position == end || text.array[position] != expected) {
      return false;
    }
    position++;
    return true;
  }

  private boolean skipChinese(int field) {
    int length = CHINESE_SUFFIX_LENGTH;
    boolean found =
        end - position >= length
            && text.array[position] < 0
            && Words.read(text.array, position, length)
                == Words.read(CHINESE_SUFFIXES, field * length, length);
    position += found ? length : 0;
    return found;
  }
}
