package dev.skep.text;

import dev.skep.api.ArrayOut;
import dev.skep.api.Default;
import dev.skep.api.Example;
import dev.skep.api.ScalarFunction;
import dev.skep.api.Utf8;

@ScalarFunction(
    name = "regexp_extract_all",
    doc = "A group of every match of a Java regular expression, as in Spark.",
    details =
        "Group 0 is the whole match, and a group that took no part is ''. A match without that"
            + " group is an error. Unlike in Spark, invalid bytes are kept, a malformed regexp in a"
            + " column gives NULL, and a search that runs away is an error: a row may take 100"
            + " million steps, plus 1000 for each byte of text. So is a match that overflows a 64 MB"
            + " stack, which holds at least 50000 repeats of a group such as (a|b)*. regexp has at"
            + " most 100000 bytes.")
@Example(args = "'100-200, 300-400', '([0-9]+)-([0-9]+)'", result = "array('100', '300')")
@Example(args = "'#春节# 快乐 #北京#', '#[^#]+#', 0", result = "array('#春节#', '#北京#')")
@Example(args = "'ab b', '(a)?b', 1", result = "array('a', '')")
final class RegexpExtractAll {
  private final MeteredText metered = new MeteredText();

  void apply(Utf8 text, Regex regexp, @Default("1") long group, ArrayOut<Utf8> out) {
    SimpleRegex simple = regexp.simplified();
    if (simple != null && simple.tryFindAll(text, group)) {
      for (int i = 0; i < simple.matchCount(); i++) {
        simple.appendGroup(i, out.next().text());
      }
      return;
    }
    metered.start(text);
    regexp.start(metered);
    while (regexp.find()) {
      regexp.appendGroup(group, text, out.next().text());
    }
  }
}
