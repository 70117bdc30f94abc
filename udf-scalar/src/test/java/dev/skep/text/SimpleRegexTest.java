package dev.skep.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.api.Utf8;
import dev.skep.text.SimpleRegex.Outcome;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimpleRegexTest {
  private static final String[] PIECES =
      ("a a b b 中 . . ( ( ) ) (a+) (.*?) ([^a]) * + ? {2} {1,} {0,2} [ [^ ] [ab] [^b] [a-z&&[^a]] - &&"
              + " \\d \\W \\. \\] \\\\ \\u4e2d \\p{L} \\n \\Q \\1 ^ | (?: 😀?")
          .split(" ", -1);

  @Property(seed = "1", tries = 20_000, maxDiscardRatio = 20)
  void findsWhatJavaFinds(@ForAll Random random) {
    String regex = Texts.of(random, 7, PIECES);
    SimpleRegex simple = isValid(regex) ? SimpleRegex.of(regex) : null;
    Assume.that(simple != null);

    for (int i = 0; i < 10; i++) {
      String text = Texts.of(random, 12, "a", "a", "b", "b", "中", "1", ".", "]", "-", "\n", "&");
      Matcher expected = Pattern.compile(regex).matcher(text);
      start(simple, text);
      int from = 0;
      for (; expected.find(); from = expected.end()) {
        assertThat(simple.find(from)).as("%s in %s", regex, text).isEqualTo(Outcome.FOUND);
        for (int group = 0; group <= expected.groupCount(); group++) {
          assertThat(new int[] {simple.start(group), simple.end(group)})
              .as("%s in %s", regex, text)
              .containsExactly(expected.start(group), expected.end(group));
        }
      }
      assertThat(simple.find(from)).as("%s in %s", regex, text).isEqualTo(Outcome.NOT_FOUND);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(\\d+)-(\\d+)",
        "#[^#]+#",
        "id=(.*?)&",
        "[\\u4e00-\\u9fa5]{2,}",
        "\\w++@\\w+\\.cn"
      })
  void takesTheUsualExpressions(String regex) {
    assertThat(SimpleRegex.of(regex)).isNotNull();
  }

  @Test
  void givesUpOnALongSearch() {
    SimpleRegex simple = SimpleRegex.of(".*a.*a.*a.*a.*a.*a.*a.*a.*?b");
    start(simple, "a".repeat(1000));

    assertThat(simple.find(0)).isEqualTo(Outcome.GAVE_UP);
  }

  private static void start(SimpleRegex simple, String text) {
    Utf16 decoded = new Utf16();
    decoded.decode(Utf8.of(text));
    simple.start(decoded);
  }

  private static boolean isValid(String regex) {
    try {
      return Pattern.compile(regex) != null;
    } catch (PatternSyntaxException malformed) {
      return false;
    }
  }
}
