package com.example.udf;

import dev.skep.api.Example;
import dev.skep.api.TableFunction;

@TableFunction(name = "explode_chars", doc = "A row for each character of text.")
@Example(
    args = "'hi'",
    result = {"0, 'h'", "1, 'i'"})
final class ExplodeChars {
  interface Row {
    void emit(int pos, String letter);
  }

  static void apply(String text, Row out) {
    int[] codePoints = text.codePoints().toArray();
    for (int pos = 0; pos < codePoints.length; pos++) {
      out.emit(pos, new String(codePoints, pos, 1));
    }
  }

  private ExplodeChars() {}
}
