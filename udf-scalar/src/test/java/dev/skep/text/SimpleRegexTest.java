package dev.skep.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.api.Utf8;
import dev.skep.api.Utf8Out;
import java.util.ArrayList;
import java.util.List;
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
      String text =
          Texts.of(
              random, 12, "a", "a", "b", "b", "中", "1", ".", "]", "-", "\n", i < 8 ? "&" : "😀");
      Matcher java = Pattern.compile(regex).matcher(text);
      int group = random.nextInt(java.groupCount() + 1);
      if (simple.tryFindAll(Utf8.of(text), group)) {
        assertThat(found(simple))
            .as("%s in %s", regex, text)
            .isEqualTo(java.results().map(match -> match.group(group)).toList());
      } else {
        assertThat(text).as(regex).contains("😀");
      }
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

    assertThat(simple.tryFindAll(Utf8.of("a".repeat(1000)), 0)).isFalse();
  }

  private static List<String> found(SimpleRegex simple) {
    List<String> found = new ArrayList<>();
    for (int i = 0; i < simple.matchCount(); i++) {
      Utf8Out out = new Utf8Out();
      simple.appendGroup(i, out);
      found.add(out.toString());
    }
    return found;
  }

  private static boolean isValid(String regex) {
    try {
      return Pattern.compile(regex) != null;
    } catch (PatternSyntaxException malformed) {
      return false;
    }
  }
}
