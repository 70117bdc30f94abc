package dev.skep.text;

import static dev.skep.testkit.HiveAssertions.assertThatUdf;
import static dev.skep.testkit.HiveAssertions.column;
import static dev.skep.testkit.HiveAssertions.constant;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.api.Utf8;
import dev.skep.testkit.driver.UdfDriver;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegexpExtractAllTest {
  private final UdfDriver extract;

  RegexpExtractAllTest() throws HiveException {
    extract = UdfDriver.of(RegexpExtractAllUDF.class, "string", "string", "int");
  }

  @Test
  void matchesAsJavaDoesWhileThePatternChangesFromRowToRow() throws HiveException {
    Random random = new Random(1);
    int valid = 0;
    while (valid < 5000) {
      String regex =
          Texts.of(
              random, 9, "a", "b", "中", ".", "(", ")", "(a|)", "(?:", "(?<=", "(?!", "(?i)", "|",
              "*", "+", "?", "{2}", "[", "[^", "]", "[)$]", "^", "$", "\\b", "\\)", "\\1", "\\Q",
              "\\E", "\\\\");
      // Half of the patterns have enough choices to get checkpoints.
      regex = (random.nextBoolean() ? "z{0,1}z?z?z?z?z?z?z?z?" : "") + regex;
      String text = Texts.of(random, 10, "a", "b", "A", "中", ")", "(", "=", "]", "$", " ");
      Pattern pattern;
      try {
        pattern = Pattern.compile(regex);
      } catch (PatternSyntaxException malformed) {
        continue;
      }
      valid++;
      int group = random.nextInt(pattern.matcher("").groupCount() + 1);

      assertThat(extract.evaluate(text, regex, group))
          .as("%s in %s", regex, text)
          .isEqualTo(
              pattern
                  .matcher(text)
                  .results()
                  .map(m -> Objects.toString(m.group(group), ""))
                  .toList());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"([a-c]+)\\d?", "a(.*?)1", "(.)[^a]", "(.*)a.*a.*a.*1"})
  void matchesAsJavaDoesWhileThePatternStays(String regex) throws HiveException {
    Random random = new Random(2);
    for (int i = 0; i < 1000; i++) {
      // An emoji, or a long search, hands the rest of a row over to Java.
      String text = Texts.of(random, 60, "a", "a", "b", "1", "中", " ", i % 3 == 0 ? "😀" : "c");
      assertThat(extract.evaluate(text, regex, 1))
          .as(text)
          .isEqualTo(Pattern.compile(regex).matcher(text).results().map(m -> m.group(1)).toList());
    }
  }

  @Test
  void keepsInvalidBytes() throws HiveException {
    List<?> found = (List<?>) extract.evaluate(new byte[] {'<', (byte) 0xb1, '>'}, "<(.)>", 1);

    assertThat(found.toArray()).containsExactly((Object) new byte[] {(byte) 0xb1});
  }

  @Test
  void stopsASearchThatRunsAway() throws HiveException {
    assertThatThrownBy(() -> extract.evaluate("a".repeat(60), "(.*a){20}b", 0))
        .hasMessageStartingWith(
            "regexp_extract_all: the regular expression passed the limit of 100060000 steps");
    assertThat(extract.evaluate("ab", "a", 0)).isEqualTo(List.of("a"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"(|)", "(a*|b*)", "$?", "(?:(){9999}){9999}"})
  void countsStepsThatReadNoText(String piece) {
    MeteredText text = new MeteredText();
    text.start(Utf8.of(""));
    text.stepsLeft = 100_000;
    Regex regex = Regex.parse(Utf8.of(piece.repeat(60) + "(?!)"));
    regex.start(text);

    assertThatThrownBy(regex::find).hasMessageContaining("passed the limit");
  }

  @Test
  void repeatsAGroupFarBeyondATasksOwnStack() throws HiveException {
    String repeats = "ab".repeat(25_000);

    assertThat(extract.evaluate("a-" + repeats + "-b", "(a|b)*", 0))
        .isEqualTo(List.of("a", "", repeats, "", "b", ""));
    assertThatThrownBy(() -> extract.evaluate(repeats.repeat(100), "(a|b)*", 0))
        .hasMessageStartingWith("regexp_extract_all: the regular expression overflowed a stack");
  }

  @Test
  void aMalformedPatternInOneRowGivesNull() throws HiveException {
    assertThat(extract.evaluate("a", "(a)", 1)).isEqualTo(List.of("a"));
    assertThat(extract.evaluate("a", "(a", 1)).isNull();
  }

  @Test
  void namesWhatIsWrongWithACall() {
    assertThatUdf(RegexpExtractAllUDF.class)
        .rejects(column("string"), constant("string", "(a"))
        .hasMessageContaining("argument 2 (regexp) is invalid: Unclosed group in '(a'");
    assertThatThrownBy(() -> extract.evaluate("a", "a", 1))
        .hasMessage("regexp_extract_all: group must be from 0 to 0, but got 1");
    assertThatThrownBy(() -> extract.evaluate("a", "a".repeat(100_001), 0))
        .hasMessageContaining("more than 100000 bytes");
  }
}
