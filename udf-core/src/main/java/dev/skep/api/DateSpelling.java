package dev.skep.api;

import java.util.Arrays;

/**
 * How a date was written, as bits of an {@code int} so that copying a date stays cheap, and how to
 * write another that way. 0 is {@code yyyy-MM-dd}.
 */
final class DateSpelling {
  // What stands between the fields of the date.
  static final int DASHES = 0;
  static final int SLASHES = 1;
  static final int CHINESE = 2;
  static final int COMPACT = 3;
  private static final int STYLE = 3;

  static final int UNPADDED_DATE = 1 << 2;
  static final int UNPADDED_HOUR = 1 << 3;
  static final int T_BEFORE_TIME = 1 << 4;
  static final int MINUTES = 1 << 5;
  static final int SECONDS = 1 << 6;

  /** The bits from here up count the digits of a second's fraction. */
  static final int FRACTION_SHIFT = 7;

  static final int TIMESTAMP = MINUTES | SECONDS;
  static final int MAX_FRACTION_DIGITS = 9;

  /** What follows the year, the month and the day in Chinese, three bytes each. */
  static final byte[] CHINESE_SUFFIXES = Utf8.of("年月日").array;

  static final int CHINESE_SUFFIX_LENGTH = 3;

  /** The two digits of each number below 100, as the start of a word. */
  private static final long[] PAIRS = new long[100];

  static {
    Arrays.setAll(PAIRS, i -> ('0' + i / 10) | (('0' + i % 10) << 8));
  }

  private DateSpelling() {}

  /** Adds the time fields that a time of day needs. */
  static int widen(int spelling, long nanoOfDay) {
    boolean fits =
        nanoOfDay == 0
            || ((spelling & MINUTES) != 0 && nanoOfDay % (60 * DateTime.NANOS_PER_SECOND) == 0);
    return fits ? spelling : spelling | TIMESTAMP;
  }

  /** Adds time fields and fraction digits where the value needs more than were written. */
  static void format(DateTime value, int spelling, Utf8Out out) {
    int year = value.year();
    int style = spelling & STYLE;
    boolean pads = (spelling & UNPADDED_DATE) == 0;
    if (pads && style != CHINESE && year >= 0 && year <= 9999) {
      appendFullWidth(value, style, out);
    } else {
      appendAnyWidth(value, style, pads, out);
    }
    int widened = widen(spelling, value.nanoOfDay());
    if ((widened & MINUTES) != 0) {
      appendTime(value, widened, out);
    }
  }

  private static void appendFullWidth(DateTime value, int style, Utf8Out out) {
    long year = PAIRS[value.year() / 100] | (PAIRS[value.year() % 100] << 16);
    long month = PAIRS[value.month()];
    long day = PAIRS[value.day()];
    byte[] bytes = out.reserve(2 * Words.SIZE);
    if (style == COMPACT) {
      Words.write(bytes, out.end, year | (month << 32) | (day << 48));
      out.end += "yyyyMMdd".length();
    } else {
      long separator = separatorOf(style);
      Words.write(bytes, out.end, year | (separator << 32) | (month << 40) | (separator << 56));
      Words.write(bytes, out.end + Words.SIZE, day);
      out.end += "yyyy-MM-dd".length();
    }
  }

  private static void appendAnyWidth(DateTime value, int style, boolean pads, Utf8Out out) {
    out.appendNumber(value.year(), 4);
    byte[] bytes = out.reserve(2 * Words.SIZE);
    int at = put(value.month(), pads, bytes, putSuffix(style, 0, bytes, out.end));
    at = put(value.day(), pads, bytes, putSuffix(style, 1, bytes, at));
    out.end = style == CHINESE ? putSuffix(style, 2, bytes, at) : at;
  }

  static char separatorOf(int style) {
    return style == DASHES ? '-' : '/';
  }

  private static void appendTime(DateTime value, int spelling, Utf8Out out) {
    int seconds = (int) (value.nanoOfDay() / DateTime.NANOS_PER_SECOND);
    byte[] bytes = out.reserve(" HH:mm:ss".length());
    bytes[out.end] = (byte) ((spelling & T_BEFORE_TIME) != 0 ? 'T' : ' ');
    int at = put(seconds / 3600, (spelling & UNPADDED_HOUR) == 0, bytes, out.end + 1);
    bytes[at] = ':';
    at = put(seconds / 60 % 60, true, bytes, at + 1);
    if ((spelling & SECONDS) != 0) {
      bytes[at] = ':';
      at = put(seconds % 60, true, bytes, at + 1);
    }
    out.end = at;
    appendFraction(value.nanoOfSecond(), spelling >> FRACTION_SHIFT, out);
  }

  private static void appendFraction(int nanos, int minDigits, Utf8Out out) {
    int fraction = nanos;
    int digits = nanos == 0 ? minDigits : MAX_FRACTION_DIGITS;
    for (; digits > minDigits && fraction % 10 == 0; digits--) {
      fraction /= 10;
    }
    if (digits > 0) {
      out.append((byte) '.');
      out.appendNumber(fraction, digits);
    }
  }

  /** Writes a number below 100, and returns the index after it. */
  private static int put(int number, boolean pads, byte[] bytes, int from) {
    int at = from;
    if (pads || number >= 10) {
      bytes[at++] = (byte) PAIRS[number];
    }
    bytes[at] = (byte) (PAIRS[number] >> 8);
    return at + 1;
  }

  private static int putSuffix(int style, int field, byte[] bytes, int at) {
    if (style == CHINESE) {
      int length = CHINESE_SUFFIX_LENGTH;
      System.arraycopy(CHINESE_SUFFIXES, field * length, bytes, at, length);
      return at + length;
    }
    bytes[at] = (byte) separatorOf(style);
    return style == COMPACT ? at : at + 1;
  }
}
