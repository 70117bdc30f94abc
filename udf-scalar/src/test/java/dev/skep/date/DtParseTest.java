package dev.skep.date;

import static dev.skep.testkit.HiveAssertions.assertThatUdf;
import static dev.skep.testkit.HiveAssertions.column;
import static dev.skep.testkit.HiveAssertions.constant;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.testkit.driver.Argument;
import dev.skep.testkit.driver.Call;
import dev.skep.testkit.driver.UdfDriver;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DtParseTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "yyyy年M月d日 H时 | 2024年2月9日 8时 | 2024-02-09 08:00:00",
        "dd-MMM-yy | 09-FEB-24 | 2024-02-09 00:00:00",
        "dd/MMM/yyyy:HH:mm:ss Z | 10/Oct/2000:13:55:36 -0700 | 2000-10-10 13:55:36",
        "EEE MMM dd HH:mm:ss zzz yyyy | Thu Feb 29 13:45:10 CST 2024 | 2024-02-29 13:45:10",
        "yyyyMMddHHmmssSSS | 20240229134510999 | 2024-02-29 13:45:10",
        "yyyy-M | 2024-2 | 2024-02-01 00:00:00",
        "yyyy-DDD | 2024-060 | 2024-02-29 00:00:00",
        "yyyy-MM[-dd[ HH:mm]] | 2024-02 | 2024-02-01 00:00:00",
        "yyyy-M | +02024-002 | 2024-02-01 00:00:00",
        "yyyy-M | 2024-13 |",
        "yyyy-M-d | 2023-2-29 |",
        "yyyy-M-d | 2024-2-9x |",
        "yyyy-M-d | +12024-2-9 |",
        "yyyy-MM-dd | 0000-01-01 |",
        "yyyy-MM-dd HH:mm | 2024-02-29 24:00 |",
        "EEE yyyy-MM-dd | Mon 2024-02-29 |"
      })
  void readsStrictly(String pattern, String text, String expected) throws HiveException {
    assertThat(parser(pattern).evaluate(" " + text + "\r")).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "YYYY-MM-dd",
        "yyyy-mm-dd",
        "yyyy-MM-DD",
        "yyyy-MM-dd hh:mm",
        "yyyy-dd",
        "yyyy-ww",
        "yyyy-QQ",
        "HH:mm",
        "yyyy-MM-dd HH:mi",
        ""
      })
  void refusesAPatternThatWouldMisreadOrFitNothing(String pattern) {
    assertThatUdf(DtParseUDF.class)
        .rejects(column("string"), constant("string", pattern))
        .hasMessageContaining("'" + pattern + "'");
  }

  @Test
  void takesTheFirstPatternThatFits() throws HiveException {
    UdfDriver parser = parser("MM/dd/yyyy", "dd/MM/yyyy");

    assertThat(parser.evaluate("01/02/2024")).isEqualTo("2024-01-02 00:00:00");
    assertThat(parser.evaluate("13/02/2024")).isEqualTo("2024-02-13 00:00:00");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "yyyy",
        "MM/yyyy",
        "yyyyMMdd",
        "yyyyMMddHH",
        "dd.MM.yyyy HH:mm",
        "yyyy-MM-dd'T'HH:mm:ss.SSS",
        "yyyy年MM月dd日HH时mm分ss秒",
        "yyyy年M月d日 H时",
        "MMM d, yyyy H:m:s",
        "dMMMMyy h:mm a",
        "M/d/yy hh:mma",
        "yyyyMMdd H",
        "yyyy-M"
      })
  void readsTheUsualFieldsAsJavaTimeDoes(String pattern) throws HiveException {
    UdfDriver fields = parser(pattern);
    // An empty optional section changes nothing but who reads the pattern.
    UdfDriver javaTime = parser(pattern + "[]");
    DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern, Locale.US);
    Random random = new Random(1);
    for (int i = 0; i < 1000; i++) {
      LocalDateTime time = LocalDateTime.ofEpochSecond(random.nextInt() * 10L, 0, ZoneOffset.UTC);
      StringBuilder text = new StringBuilder(format.format(time));
      assertThat(fields.evaluate(text.toString()))
          .isNotNull()
          .isEqualTo(javaTime.evaluate(text.toString()));
      int at = random.nextInt(text.length());
      text.replace(at, at + random.nextInt(3), "" + "0123469-t+ AMpſ".charAt(random.nextInt(15)));

      assertThat(fields.evaluate(text.toString()))
          .as("%s", text)
          .isEqualTo(javaTime.evaluate(text.toString()));
    }
  }

  private static UdfDriver parser(String... patterns) throws HiveException {
    List<Argument> arguments = new ArrayList<>(List.of(column("string")));
    Stream.of(patterns).forEach(pattern -> arguments.add(constant("string", pattern)));
    return UdfDriver.of(Call.of(DtParseUDF.class, arguments));
  }
}
