package dev.skep.common.date;

import dev.skep.api.DateTime;
import dev.skep.api.FunctionException;
import dev.skep.api.MalformedException;
import dev.skep.api.Utf8;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A calendar unit. Weeks start on Monday, and every day has 24 hours. */
public enum DateUnit {
  YEAR(12, 0, "year", "yyyy"),
  QUARTER(3, 0, "quarter"),
  MONTH(1, 0, "month", "mm", "mon"),
  WEEK(0, 7 * 86_400, "week"),
  DAY(0, 86_400, "day", "dd"),
  HOUR(0, 3600, "hour", "hh"),
  MINUTE(0, 60, "minute", "mi"),
  SECOND(0, 1, "second", "ss");

  /** The units' names, for a function's details. */
  public static final String NAMES =
      "year, quarter, month, week, day, hour, minute or second, or MaxCompute's yyyy, mm or mon,"
          + " dd, hh, mi or ss";

  /** Days and weeks are counted from Monday, 1969-12-29. */
  private static final long FIRST_MONDAY = -3;

  /** A step of more years than this leaves the calendar from anywhere. */
  private static final long FARTHEST_YEARS = 100_000;

  private final int months;
  private final int seconds;
  private final int days;
  private final long farthest;

  @SuppressWarnings("ImmutableEnumChecker") // Never changed.
  private final List<String> names;

  DateUnit(int months, int seconds, String... names) {
    this.months = months;
    this.seconds = seconds;
    this.days = seconds / 86_400;
    this.names = Arrays.asList(names);
    farthest = FARTHEST_YEARS * (months > 0 ? 12 / months : 366 * 86_400 / seconds);
  }

  public static DateUnit parse(Utf8 text) {
    String name = text.toString().trim().toLowerCase(Locale.ROOT);
    for (DateUnit unit : values()) {
      if (unit.names.contains(name)) {
        return unit;
      }
    }
    throw new MalformedException("expected " + NAMES + ", but got '%s'", text);
  }

  /** Whether two steps always lead where one step of their sum does, which months do not. */
  public boolean hasFixedLength() {
    return months == 0;
  }

  /** The number of the unit in which a date lies. Consecutive units differ by one. */
  public long indexOf(DateTime date) {
    if (days > 0) {
      return divide(date.epochDay() - FIRST_MONDAY, days);
    }
    return months > 0 ? divide(monthIndex(date), months) : divide(date.epochSecond(), seconds);
  }

  /** Dividing by a variable is slow, and the usual units need not. */
  private static long divide(long count, long length) {
    return length == 1 ? count : Math.floorDiv(count, length);
  }

  /** Moves a date by {@code count} units. A day that the new month lacks becomes its last. */
  public void add(DateTime date, long count) {
    if (count < -farthest || count > farthest) {
      throw outsideCalendar();
    }
    if (days > 0) {
      date.addDays((int) count * days);
    } else if (months > 0) {
      setMonth(date, monthIndex(date) + count * months, date.day());
    } else {
      date.setEpochSecond(date.epochSecond() + count * seconds, date.nanoOfSecond());
    }
  }

  /** Moves a date back to the start of its unit. */
  public void truncate(DateTime date) {
    if (months > 0) {
      int monthsBefore = (int) divide(date.month() - 1, months) * months;
      date.trySetDate(date.year(), monthsBefore + 1, 1);
      date.setNanoOfDay(0);
    } else if (days > 0) {
      if (this == WEEK) {
        date.setEpochDay(FIRST_MONDAY + indexOf(date) * days);
      }
      date.setNanoOfDay(0);
    } else {
      int second = (int) (date.nanoOfDay() / DateTime.NANOS_PER_SECOND);
      date.setNanoOfDay((second - second % seconds) * DateTime.NANOS_PER_SECOND);
    }
  }

  /** Returns a result, unless its year has more than four digits or a sign. */
  public static DateTime checkYear(DateTime result) {
    if (!result.hasFourDigitYear()) {
      throw outsideCalendar();
    }
    return result;
  }

  private static FunctionException outsideCalendar() {
    return new FunctionException("overflow: the result is outside the years 0000 to 9999");
  }

  private static long monthIndex(DateTime date) {
    return date.year() * 12L + date.month() - 1;
  }

  private static void setMonth(DateTime date, long monthIndex, int day) {
    int year = Math.toIntExact(Math.floorDiv(monthIndex, 12L));
    int month = (int) (monthIndex - year * 12L) + 1;
    if (!date.trySetDate(year, month, day)) {
      date.trySetDate(year, month, DateTime.lengthOfMonth(year, month));
    }
  }
}
