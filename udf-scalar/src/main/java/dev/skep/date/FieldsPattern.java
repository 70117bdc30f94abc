package dev.skep.date;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.api.DateTime;
import dev.skep.api.Utf8;
import java.time.Month;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A pattern of the usual fields, such as {@code dd/MM/yyyy HH:mm} or {@code MMM d, yy h:mm a}. It
 * is read straight from the bytes, and also on Java 8, whose formatter cannot read {@code ssSSS}.
 */
final class FieldsPattern implements DatePattern {
  /** The fields by their letters. A pattern that has one of these must have all before it. */
  private static final String FIELDS = "yMdHmsS";

  private static final int YEAR = 0;
  private static final int MONTH = 1;
  private static final int DAY = 2;
  private static final int HOUR = 3;
  private static final int MINUTE = 4;
  private static final int SECOND = 5;
  private static final int HALF_OF_DAY = 7;
  private static final int LITERAL = 8;

  private static final Pattern TOKEN = Pattern.compile("([a-zA-Z])\\1*|'T'|.", Pattern.DOTALL);
  private static final Pattern NUMBER = Pattern.compile("yy|yyyy|MM?|dd?|HH?|hh?|mm?|ss?|SSS");
  private static final Pattern FULL_WIDTH = Pattern.compile("yyyy|MM|dd|HH|mm|ss|SSS");
  private static final String LITERALS = "-/:.,_ 年月日时分秒";

  /** As in {@code java.time}, a field of one letter takes any number that a long could hold. */
  private static final int MOST_DIGITS = 19;

  private static final int TOO_LARGE = 10_000;
  private static final int NO_FIT = -1;

  /** Digits, or else one of several names, whose value is its place among them from 1. */
  private static final class Step {
    final int field;
    final int minDigits;
    final int maxDigits;
    final byte[][] names;

    /** The only name, if that is one byte and no letter, or else 0. */
    final byte punctuation;

    Step(int field, int minDigits, int maxDigits, String... names) {
      this.field = field;
      this.minDigits = minDigits;
      this.maxDigits = maxDigits;
      this.names = new byte[names.length][];
      Arrays.setAll(this.names, i -> names[i].toLowerCase(Locale.ROOT).getBytes(UTF_8));
      punctuation =
          field == LITERAL && names[0].charAt(0) != 'T' && this.names[0].length == 1
              ? this.names[0][0]
              : 0;
    }
  }

  private final Step[] steps;
  private final int firstYear;
  private final boolean hasHalfOfDay;
  private final boolean isFullWidth;

  /** The fields that the pattern lacks keep these values. */
  private final int[] values = {0, 1, 1, 0, 0, 0, 0, 0, 0};

  private FieldsPattern(List<String> tokens, List<Step> steps) {
    this.steps = steps.toArray(new Step[0]);
    firstYear = tokens.contains("yy") ? 2000 : 0;
    hasHalfOfDay = tokens.contains("a");
    isFullWidth = tokens.stream().allMatch(each -> isLiteral(each) || matches(FULL_WIDTH, each));
  }

  /** Returns null for any other kind of pattern. */
  static @Nullable FieldsPattern of(String pattern) {
    List<String> tokens = new ArrayList<>();
    List<Step> steps = new ArrayList<>();
    BitSet seen = new BitSet();
    for (Matcher found = TOKEN.matcher(pattern); found.find(); ) {
      Step step = stepOf(found.group());
      if (step == null
          || (step.field != LITERAL && seen.get(step.field))
          || (!steps.isEmpty() && runTogether(steps.get(steps.size() - 1), step))) {
        return null;
      }
      seen.set(step.field);
      tokens.add(found.group());
      steps.add(step);
    }
    boolean hasClockHour = tokens.contains("h") || tokens.contains("hh");
    boolean settlesHour = hasClockHour == seen.get(HALF_OF_DAY);
    seen.clear(HALF_OF_DAY, LITERAL + 1);
    boolean hasNoGap = !seen.isEmpty() && seen.cardinality() == seen.length();
    return settlesHour && hasNoGap ? new FieldsPattern(tokens, steps) : null;
  }

  private static @Nullable Step stepOf(String token) {
    if (matches(NUMBER, token)) {
      int field = FIELDS.indexOf(token.replace('h', 'H').charAt(0));
      return new Step(field, token.length(), token.length() == 1 ? MOST_DIGITS : token.length());
    }
    if (token.equals("MMM") || token.equals("MMMM")) {
      String[] names = new String[12];
      Arrays.setAll(names, i -> Month.of(i + 1).name());
      if (token.equals("MMM")) {
        Arrays.setAll(names, i -> names[i].substring(0, 3));
      }
      return new Step(MONTH, 0, 0, names);
    }
    if (token.equals("a")) {
      return new Step(HALF_OF_DAY, 0, 0, "AM", "PM");
    }
    return isLiteral(token) ? new Step(LITERAL, 0, 0, token.replace("'", "")) : null;
  }

  private static boolean isLiteral(String token) {
    return LITERALS.contains(token) || token.equals("'T'");
  }

  private static boolean matches(Pattern pattern, String token) {
    return pattern.matcher(token).matches();
  }

  /** Whether only counting back from the end could tell two numbers apart, as in {@code Hmm}. */
  private static boolean runTogether(Step first, Step second) {
    return Math.min(first.minDigits, second.minDigits) == 1;
  }

  /** Whether all its fields are digits at their full width, as in {@code yyyyMMdd}. */
  boolean isFullWidth() {
    return isFullWidth;
  }

  @Override
  public boolean tryRead(Utf8 text, DateTime into) {
    byte[] bytes = text.array();
    int at = text.offset();
    int end = at + text.byteLength();
    for (Step step : steps) {
      if (step.punctuation != 0) {
        at = at < end && bytes[at] == step.punctuation ? at + 1 : NO_FIT;
      } else {
        at = step.minDigits > 0 ? readNumber(step, bytes, at, end) : readName(step, bytes, at, end);
      }
      if (at == NO_FIT) {
        return false;
      }
    }
    return at == end
        && trySetTime(into)
        && into.trySetDate(firstYear + values[YEAR], values[MONTH], values[DAY]);
  }

  private boolean trySetTime(DateTime into) {
    int hour = values[HOUR];
    if (hasHalfOfDay) {
      if (hour < 1 || hour > 12) {
        return false;
      }
      hour = hour % 12 + 12 * (values[HALF_OF_DAY] - 1);
    }
    if (hour >= 24 || values[MINUTE] >= 60 || values[SECOND] >= 60) {
      return false;
    }
    long seconds = hour * 3600L + values[MINUTE] * 60L + values[SECOND];
    into.setNanoOfDay(seconds * DateTime.NANOS_PER_SECOND);
    return true;
  }

  private int readNumber(Step step, byte[] bytes, int start, int end) {
    int last = start + Math.min(step.maxDigits, end - start);
    int value = 0;
    int at = start;
    // Two digits a turn, since most fields have no more.
    while (at < last && isDigit(bytes[at])) {
      value = 10 * Math.min(value, TOO_LARGE) + bytes[at++] - '0';
      if (at < last && isDigit(bytes[at])) {
        value = 10 * value + bytes[at++] - '0';
      }
    }
    values[step.field] = value;
    return at - start >= step.minDigits ? at : NO_FIT;
  }

  private static boolean isDigit(byte written) {
    return written >= '0' && written <= '9';
  }

  private int readName(Step step, byte[] bytes, int at, int end) {
    for (int i = 0; i != step.names.length; i++) {
      byte[] name = step.names[i];
      if (name.length <= end - at && standsAt(name, bytes, at)) {
        values[step.field] = i + 1;
        return at + name.length;
      }
    }
    return NO_FIT;
  }

  private static boolean standsAt(byte[] name, byte[] bytes, int at) {
    for (int i = 0; i != name.length; i++) {
      int caseBit = name[i] >= 'a' ? 'a' - 'A' : 0;
      if ((bytes[at + i] | caseBit) != name[i]) {
        return false;
      }
    }
    return true;
  }
}
