package dev.skep.benchmarks.cases;

import static dev.skep.benchmarks.Data.orNull;
import static dev.skep.benchmarks.cases.TextInputs.growing;

import dev.skep.benchmarks.Case;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.apache.hadoop.hive.common.type.Date;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.jspecify.annotations.Nullable;

/** Date functions, mostly on text, as partition columns and logs hold dates. */
@SuppressWarnings("deprecation") // Users still write the old UDF base class.
public final class DateCases {
  private static final String PLAIN = "plain UDF";
  private static final DateTimeFormatter COMPACT = DateTimeFormatter.BASIC_ISO_DATE;
  private static final DateTimeFormatter TIMESTAMP =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss");

  private DateCases() {}

  static List<Case> all() {
    return List.of(
        Case.of("dt_add(d, 7, 'day')", "yyyyMMdd")
            .column("d", "string", orNull(random -> COMPACT.format(time(random))))
            .peer(PLAIN, "f(d, 7)", AddDays.class),
        Case.of("dt_add(d, 7, 'day')", "date column")
            .column("d", "date", orNull(random -> Date.valueOf(day(random))))
            .peer("Hive", "date_add(d, 7)"),
        Case.of("dt_trunc(d, 'month')", "yyyy-MM-dd")
            .column("d", "string", orNull(DateCases::day))
            .peer("Hive", "trunc(d, 'MM')"),
        Case.of("dt_diff(a, b, 'day')", "yyyy-MM-dd")
            .column("a", "string", orNull(DateCases::day))
            .column("b", "string", DateCases::day)
            .peer("Hive", "cast(datediff(a, b) as bigint)"),
        parsing("dd/MM/yyyy HH:mm:ss"),
        parsing("MMM d, yyyy H:mm:ss"),
        series(30),
        growing(1000, DateCases::series));
  }

  private static Case series(int days) {
    LocalDate last = LocalDate.of(2025, 1, 1);
    return Case.of("date_series(d, '" + last + "')", days + " days")
        .column("d", "string", random -> last.minusDays(days + random.nextInt(-13, 13)).toString())
        .peer(PLAIN, "posexplode(f(d, '" + last + "'))", Days.class);
  }

  private static Case parsing(String pattern) {
    DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern, Locale.US);
    return Case.of("dt_parse(s, '" + pattern + "')", pattern)
        .column("s", "string", orNull(random -> format.format(time(random))))
        .peer(PLAIN, "f(s, '" + pattern + "')", Parse.class);
  }

  private static LocalDateTime time(Random random) {
    return LocalDateTime.ofEpochSecond(random.nextInt(Integer.MAX_VALUE), 0, ZoneOffset.UTC);
  }

  private static String day(Random random) {
    return time(random).toLocalDate().toString();
  }

  public static final class AddDays extends UDF {
    public @Nullable String evaluate(@Nullable String day, int days) {
      return day == null ? null : LocalDate.parse(day, COMPACT).plusDays(days).format(COMPACT);
    }
  }

  public static final class Parse extends UDF {
    private @Nullable DateTimeFormatter format;

    public @Nullable String evaluate(@Nullable String text, String pattern) {
      if (format == null) {
        format = DateTimeFormatter.ofPattern(pattern, Locale.US);
      }
      return text == null ? null : LocalDateTime.parse(text, format).format(TIMESTAMP);
    }
  }

  public static final class Days extends UDF {
    public List<String> evaluate(String from, String to) {
      List<String> days = new ArrayList<>();
      LocalDate last = LocalDate.parse(to);
      for (LocalDate day = LocalDate.parse(from); !day.isAfter(last); day = day.plusDays(1)) {
        days.add(day.toString());
      }
      return days;
    }
  }
}
