package dev.skep.text;

import dev.skep.api.Example;
import dev.skep.api.ScalarFunction;
import dev.skep.api.Utf8;

@ScalarFunction(
    name = "jaro_winkler_similarity",
    doc = "How alike two texts are, from 0 to 1, as in Spark 4.3.",
    details =
        "Case matters. A common prefix of up to four characters raises any score, however low. As"
            + " in Spark, a character beyond U+FFFF, such as an emoji, counts as two. Time is"
            + " linear in the texts' length.")
@Example(args = "'MARTHA', 'MARHTA'", result = "0.9611111111111111D")
@Example(args = "'北京', '上海'", result = "0.0D")
@Example(args = "'', ''", result = "1.0D")
final class JaroWinklerSimilarity {
  private static final int LONGEST_PREFIX = 4;
  private static final double PREFIX_WEIGHT = 0.1;
  private static final int NONE = 0;
  private static final int MATCHED = -1;

  private final Utf16 left = new Utf16();
  private final Utf16 right = new Utf16();

  // For each char, a linked list of its unmatched positions in the right text, counted from 1.
  private final int[] firstPosition = new int[Character.MAX_VALUE + 1];
  private int[] nextPosition = {};

  double apply(Utf8 a, Utf8 b) {
    left.decode(a);
    right.decode(b);
    if (left.length == 0 || right.length == 0) {
      return left.length == right.length ? 1 : 0;
    }
    int prefix = commonPrefix();
    listPositions();
    double matches = keepMatches();
    double transpositions = finishAndCountMisplaced() / 2.0;
    if (matches == 0) {
      return 0;
    }
    double jaro =
        (matches / left.length + matches / right.length + (matches - transpositions) / matches) / 3;
    return jaro + prefix * PREFIX_WEIGHT * (1 - jaro);
  }

  private int commonPrefix() {
    int longest = Math.min(LONGEST_PREFIX, Math.min(left.length, right.length));
    int prefix = 0;
    while (prefix < longest && left.chars[prefix] == right.chars[prefix]) {
      prefix++;
    }
    return prefix;
  }

  private void listPositions() {
    if (nextPosition.length <= right.length) {
      nextPosition = new int[right.chars.length + 1];
    }
    for (int position = right.length; position > 0; position--) {
      char c = right.chars[position - 1];
      nextPosition[position] = firstPosition[c];
      firstPosition[c] = position;
    }
  }

  /** Pairs each left char with the first free one in reach, and moves those to the front. */
  private int keepMatches() {
    int reach = Math.max(0, Math.max(left.length, right.length) / 2 - 1);
    int matches = 0;
    for (int i = 1; i <= left.length; i++) {
      char c = left.chars[i - 1];
      int position = firstPosition[c];
      while (position != NONE && position < i - reach) {
        position = nextPosition[position];
      }
      // Whether a char matches cannot be predicted, so this is all ones if it does, not a branch.
      int found = ~(((position - 1) | (i + reach - position)) >> 31);
      int next = nextPosition[position];
      firstPosition[c] = (next & found) | (position & ~found);
      nextPosition[position] = next | (MATCHED & found);
      left.chars[matches] = c;
      matches -= found;
    }
    return matches;
  }

  /** Counts the matches that are in another order on the right, and empties the lists. */
  private int finishAndCountMisplaced() {
    int misplaced = 0;
    for (int position = 1, match = 0; position <= right.length; position++) {
      char c = right.chars[position - 1];
      firstPosition[c] = NONE;
      int matched = nextPosition[position] >>> 31;
      misplaced += matched & (-(left.chars[match] ^ c) >>> 31);
      match += matched;
    }
    return misplaced;
  }
}
