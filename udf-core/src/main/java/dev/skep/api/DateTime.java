package dev.skep.api;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.Year;
import org.jspecify.annotations.Nullable;

/**
 * A date and a time of day, in no time zone. As a parameter it accepts a {@code date}, a {@code
 * timestamp}, a {@code yyyyMMdd} integer, or text such as {@code 2024-02-29}, {@code 2024-2-9},
 * {@code 20240229}, {@code 2024/02/29} or {@code 2024年2月29日}, with an optional time after a space
 * or {@code T}.
 *
 * <p>An argument must not be changed. To return another date, copy it into an instance of your own
 * and change that: the result has the type and spelling of the first {@code DateTime} argument.
 */
public final class DateTime implements Comparable<DateTime> {
  public static final long NANOS_PER_SECOND = 1_000_000_000L;
  public static final long SECONDS_PER_DAY = 86_400;

  private static final int DAYS_PER_4_YEARS = 1461;
  private static final int DAYS_PER_400_YEARS = 146_097;
  private static final int DAYS_FROM_MARCH_0000_TO_1970 = 719_468;
  private static final long FIRST_DAY_OF_0000 = LocalDate.of(0, 1, 1).toEpochDay();
  private static final long FIRST_DAY_OF_10000 = LocalDate.of(10_000, 1, 1).toEpochDay();

  private static final byte[] COMMON_MONTH_LENGTHS = {
    31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31
  };

  private static final int MONTH_SHIFT = 5;
  private static final int YEAR_SHIFT = 9;
  private static final long NO_FIELDS = 0;
  private static final long NO_EPOCH_DAY = Long.MIN_VALUE;

  // Text gives the fields and Hive's own types the count of days. Many calls need only that one.
  // The year, month and day share a number, which is ordered as dates are and is quick to copy.
  private long fields = NO_FIELDS;
  private long epochDay;
  private long nanoOfDay;
  private int spelling;
  private @Nullable DateParser parser;

  public int year() {
    return (int) (fields() >> YEAR_SHIFT);
  }

  public int month() {
    return ((int) fields() >> MONTH_SHIFT) & 15;
  }

  public int day() {
    return (int) fields() & 31;
  }

  /** Whether the year is from 0000 to 9999. */
  public boolean hasFourDigitYear() {
    return fields != NO_FIELDS
        ? fields >= 0 && fields < 10_000 << YEAR_SHIFT
        : epochDay >= FIRST_DAY_OF_0000 && epochDay < FIRST_DAY_OF_10000;
  }

  public long nanoOfDay() {
    return nanoOfDay;
  }

  /** Days since 1970-01-01, in the proleptic Gregorian calendar. */
  public long epochDay() {
    return epochDay != NO_EPOCH_DAY ? epochDay : countDays();
  }

  private long countDays() {
    // Years that start in March end with the leap day.
    int beforeMarch = (month() - 3) >>> 31;
    long marchYear = (long) year() - beforeMarch;
    int dayOfYear = (153 * (month() - 3 + 12 * beforeMarch) + 2) / 5 + day() - 1;
    long century = Math.floorDiv(marchYear, 100L);
    long leapDays = (marchYear >> 2) - century + (century >> 2);
    return 365 * marchYear + leapDays + dayOfYear - DAYS_FROM_MARCH_0000_TO_1970;
  }

  /** Whole seconds since 1970-01-01 00:00:00. */
  public long epochSecond() {
    return epochDay() * SECONDS_PER_DAY + nanoOfDay / NANOS_PER_SECOND;
  }

  public int nanoOfSecond() {
    return (int) (nanoOfDay % NANOS_PER_SECOND);
  }

  public LocalDate toLocalDate() {
    return LocalDate.of(year(), month(), day());
  }

  public LocalDateTime toLocalDateTime() {
    return LocalDateTime.of(toLocalDate(), LocalTime.ofNanoOfDay(nanoOfDay));
  }

  /** Copies a value and its spelling. */
  public void set(DateTime other) {
    fields = other.fields;
    epochDay = other.epochDay;
    nanoOfDay = other.nanoOfDay;
    spelling = other.spelling;
  }

  public void set(LocalDateTime value) {
    trySetDate(value.getYear(), value.getMonthValue(), value.getDayOfMonth());
    nanoOfDay = value.toLocalTime().toNanoOfDay();
  }

  /**
   * Sets the date and keeps the time. Returns false, changing nothing, if there is no such date.
   */
  public boolean trySetDate(int year, int month, int day) {
    if (month < 1 || month > 12 || day < 1) {
      return false;
    }
    if (day > COMMON_MONTH_LENGTHS[month - 1] && !(month == 2 && day == 29 && Year.isLeap(year))) {
      return false;
    }
    fields = pack(year, month, day);
    epochDay = NO_EPOCH_DAY;
    return true;
  }

  /** Sets the date and keeps the time. */
  public void setEpochDay(long epochDay) {
    this.epochDay = epochDay;
    fields = NO_FIELDS;
  }

  /** Moves the date and keeps the time. */
  public void addDays(int days) {
    if (fields == NO_FIELDS) {
      epochDay += days;
    } else if (!trySetDate(year(), month(), day() + days)) {
      // Most steps stay within their month, so keeping the fields keeps the next step cheap.
      epochDay = epochDay() + days;
      computeFields();
    }
  }

  private long fields() {
    return fields != NO_FIELDS ? fields : computeFields();
  }

  /** Counts in quarter days, in which a century and a year each have a whole length. */
  private long computeFields() {
    long quarters =
        Math.multiplyExact(Math.addExact(epochDay, DAYS_FROM_MARCH_0000_TO_1970), 4L) + 3;
    long century = Math.floorDiv(quarters, (long) DAYS_PER_400_YEARS);
    int ofCentury = (int) (quarters - century * DAYS_PER_400_YEARS) | 3;
    int dayOfYear = ofCentury % DAYS_PER_4_YEARS / 4;
    int monthsFromMarch = (5 * dayOfYear + 2) / 153;
    int inNextYear = (9 - monthsFromMarch) >>> 31;
    fields =
        pack(
            Math.toIntExact(100 * century + ofCentury / DAYS_PER_4_YEARS + inNextYear),
            monthsFromMarch + 3 - 12 * inNextYear,
            dayOfYear - (153 * monthsFromMarch + 2) / 5 + 1);
    return fields;
  }

  private static long pack(int year, int month, int day) {
    return ((long) year << YEAR_SHIFT) | (month << MONTH_SHIFT) | day;
  }

  public void setNanoOfDay(long nanoOfDay) {
    if (nanoOfDay < 0 || nanoOfDay >= SECONDS_PER_DAY * NANOS_PER_SECOND) {
      throw new IllegalArgumentException("not a time of day: " + nanoOfDay);
    }
    this.nanoOfDay = nanoOfDay;
  }

  public void setEpochSecond(long epochSecond, int nanoOfSecond) {
    setEpochDay(Math.floorDiv(epochSecond, SECONDS_PER_DAY));
    setNanoOfDay(Math.floorMod(epochSecond, SECONDS_PER_DAY) * NANOS_PER_SECOND + nanoOfSecond);
  }

  /** Reads text and remembers its spelling. Returns false if it is malformed. */
  public boolean tryParse(Utf8 text) {
    if (parser == null) {
      parser = new DateParser();
    }
    boolean isValid = parser.parse(text, this);
    spelling = parser.spelling;
    return isValid;
  }

  /** Reads a {@code yyyyMMdd} number. Returns false if it is malformed. */
  public boolean tryParse(long digits) {
    nanoOfDay = 0;
    return digits >= 1000_00_00
        && digits <= 9999_99_99
        && trySetDate((int) digits / 10_000, (int) digits / 100 % 100, (int) digits % 100);
  }

  /** The {@code yyyyMMdd} number. A time of day or a year that it cannot hold is an error. */
  public long toNumber() {
    Check.argument(
        nanoOfDay == 0 && year() >= 1000 && year() <= 9999,
        "%s does not fit in a yyyyMMdd number",
        this);
    return year() * 10_000L + month() * 100L + day();
  }

  /** Appends this value as it was spelled, by default {@code yyyy-MM-dd} and any time of day. */
  public void appendTo(Utf8Out out) {
    DateSpelling.format(this, spelling, out);
  }

  /** Adds the time fields that {@code other} needs to the spelling, so that both look alike. */
  public void widenSpellingFor(DateTime other) {
    spelling = DateSpelling.widen(spelling, other.nanoOfDay);
  }

  /** Appends {@code yyyy-MM-dd HH:mm:ss} and any fraction, as Hive prints a timestamp. */
  public void appendAsTimestamp(Utf8Out out) {
    DateSpelling.format(this, DateSpelling.TIMESTAMP, out);
  }

  public static int lengthOfMonth(int year, int month) {
    return Month.of(month).length(Year.isLeap(year));
  }

  @Override
  public int compareTo(DateTime other) {
    int byDate =
        fields != NO_FIELDS && other.fields != NO_FIELDS
            ? Long.compare(fields, other.fields)
            : Long.compare(epochDay(), other.epochDay());
    return byDate != 0 ? byDate : Long.compare(nanoOfDay, other.nanoOfDay);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DateTime && compareTo((DateTime) other) == 0;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(epochDay() * 31 + nanoOfDay);
  }

  @Override
  public String toString() {
    Utf8Out out = new Utf8Out();
    appendTo(out);
    return out.toString();
  }
}
