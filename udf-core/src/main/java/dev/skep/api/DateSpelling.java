package dev.skep.api;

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

  private static final int MAX_BYTES_BEFORE_FRACTION = Utf8.of("2024年12月31日 23:59:59").length;
  private static final byte[] TENS = new byte[100];
  private static final byte[] ONES = new byte[100];

  static {
    for (int i = 0; i < 100; i++) {
      TENS[i] = (byte) ('0' + i / 10);
      ONES[i] = (byte) ('0' + i % 10);
    }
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
    boolean isUsualYear = year >= 0 && year <= 9999;
    if (!isUsualYear) {
      out.appendNumber(year, 4);
    }
    byte[] bytes = out.reserve(MAX_BYTES_BEFORE_FRACTION);
    int at = out.end;
    if (isUsualYear) {
      at = put(year % 100, true, bytes, put(year / 100, true, bytes, at));
    }
    int style = spelling & STYLE;
    boolean pads = (spelling & UNPADDED_DATE) == 0;
    at = put(value.month(), pads, bytes, putSuffix(style, 0, bytes, at));
    at = put(value.day(), pads, bytes, putSuffix(style, 1, bytes, at));
    out.end = style == CHINESE ? putSuffix(style, 2, bytes, at) : at;
    int widened = widen(spelling, value.nanoOfDay());
    if ((widened & MINUTES) != 0) {
      appendTime(value, widened, out);
    }
  }

  private static void appendTime(DateTime value, int spelling, Utf8Out out) {
    int seconds = (int) (value.nanoOfDay() / DateTime.NANOS_PER_SECOND);
    byte[] bytes = out.array;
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
      bytes[at++] = TENS[number];
    }
    bytes[at] = ONES[number];
    return at + 1;
  }

  private static int putSuffix(int style, int field, byte[] bytes, int at) {
    if (style == CHINESE) {
      int length = CHINESE_SUFFIX_LENGTH;
      System.arraycopy(CHINESE_SUFFIXES, field * length, bytes, at, length);
      return at + length;
    }
    bytes[at] = (byte) (style == DASHES ? '-' : '/');
    return style == COMPACT ? at : at + 1;
  }
}
