package dev.skep.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Searches for the commonest kind of regular expression: a row of characters and classes, each
 * perhaps repeated, in plain groups, such as {@code (\d+)-(.*?);}. It backtracks as Java does, but
 * by a table rather than a virtual call for each character. Java still says what each class holds.
 */
final class SimpleRegex {
  enum Outcome {
    FOUND,
    NOT_FOUND,
    /** The text has a surrogate, or the search is taking long. */
    GAVE_UP
  }

  private static final int MAX_LENGTH = 256;
  private static final int BASE_STEPS = 1000;
  private static final int STEPS_PER_CHAR = 50;

  /** In {@link #classesOf}, this bit tells a character in no class from one not yet seen. */
  private static final int SEEN = 1 << 31;

  private static final int MAX_CLASSES = 31;

  private static final String ONE_CHARACTER =
      String.join(
          "|",
          "[^\\\\\\[\\](){}|^$*+?]",
          "\\\\(?:[dDsSwWtnrf\\p{Punct}]|u(?![dD])\\p{XDigit}{4}|[pP]\\{\\w+})",
          "\\[\\^?+(?:[^\\\\\\[\\]]|\\\\[^Qc])+]");
  private static final Pattern TOKEN =
      Pattern.compile(
          "[()]|(?<class>"
              + ONE_CHARACTER
              + ")(?:(?<count>[?*+]|\\{(?<min>\\d{1,4})(?<comma>,(?<max>\\d{1,4})?)?})(?<mode>[?+])?)?");

  /** A class, and how often it repeats. */
  private static final class Run {
    final int classBit;
    final int min;
    final int max;
    final boolean isLazy;
    final boolean isPossessive;

    Run(int classBit, Matcher token) {
      this.classBit = classBit;
      String count = token.group("count");
      if (token.group("min") != null) {
        min = Integer.parseInt(token.group("min"));
        String most = token.group(token.group("comma") == null ? "min" : "max");
        max = most == null ? Integer.MAX_VALUE : Integer.parseInt(most);
      } else {
        min = count == null || count.equals("+") ? 1 : 0;
        max = count == null || count.equals("?") ? 1 : Integer.MAX_VALUE;
      }
      isLazy = "?".equals(token.group("mode"));
      isPossessive = "+".equals(token.group("mode"));
    }
  }

  private final Run[] runs;
  private final Matcher[] classes;

  /** For each group, its first run and the run after its last. */
  private final int[][] groups;

  /** For each character, a bit for each class that holds it. */
  private final int[] classesOf = new int[Character.MAX_VALUE + 1];

  /** Where each run starts in the current match, then where the match ends. */
  private final int[] starts;

  private char[] chars = {};
  private int length;
  private long stepsLeft;

  private SimpleRegex(List<Run> runs, List<String> classes, List<int[]> groups) {
    this.runs = runs.toArray(new Run[0]);
    this.classes =
        classes.stream().map(each -> Pattern.compile(each).matcher("")).toArray(Matcher[]::new);
    this.groups = groups.toArray(new int[0][]);
    starts = new int[runs.size() + 1];
  }

  /** Takes a valid expression. Returns null if it is of another kind, or can match no text. */
  static @Nullable SimpleRegex of(String regex) {
    if (regex.length() > MAX_LENGTH) {
      return null;
    }
    List<Run> runs = new ArrayList<>();
    List<String> classes = new ArrayList<>();
    List<int[]> groups = new ArrayList<>();
    Deque<int[]> open = new ArrayDeque<>();
    String whole = "(" + regex + ")";
    Matcher token = TOKEN.matcher(whole);
    for (int at = 0; at < whole.length(); at = token.end()) {
      if (!token.region(at, whole.length()).lookingAt()) {
        return null;
      }
      String characters = token.group("class");
      if (characters != null) {
        if (!classes.contains(characters)) {
          classes.add(characters);
        }
        runs.add(new Run(1 << classes.indexOf(characters), token));
      } else if (token.group().equals("(")) {
        open.push(new int[] {runs.size(), 0});
        groups.add(open.element());
      } else {
        open.pop()[1] = runs.size();
      }
    }
    return classes.size() <= MAX_CLASSES && runs.stream().anyMatch(run -> run.min > 0)
        ? new SimpleRegex(runs, classes, groups)
        : null;
  }

  void start(Utf16 text) {
    chars = text.chars;
    length = text.length;
    stepsLeft = BASE_STEPS + (long) STEPS_PER_CHAR * length;
  }

  /** Looks for the first match from a char on. */
  Outcome find(int from) {
    int firstBit = runs[0].min > 0 ? runs[0].classBit : SEEN;
    for (int at = from; at < length; at++) {
      if (isIn(firstBit, at) && (matches(0, at) || stepsLeft < 0)) {
        return stepsLeft < 0 ? Outcome.GAVE_UP : Outcome.FOUND;
      }
    }
    return stepsLeft < 0 ? Outcome.GAVE_UP : Outcome.NOT_FOUND;
  }

  int start(int group) {
    return starts[groups[group][0]];
  }

  int end(int group) {
    return starts[groups[group][1]];
  }

  /** Whether the runs from {@code first} on match at a char. */
  private boolean matches(int first, int from) {
    int at = from;
    for (int i = first; i != runs.length; i++) {
      Run run = runs[i];
      starts[i] = at;
      int shortest = at + run.min;
      int longest = at + Math.min(run.max, length - at);
      at = skip(run.classBit, at, run.isLazy ? Math.min(shortest, longest) : longest);
      stepsLeft -= at - starts[i] + 1;
      if (at < shortest || stepsLeft < 0) {
        return false;
      }
      if (run.isLazy) {
        for (; at != longest && isIn(run.classBit, at); at++) {
          if (matches(i + 1, at)) {
            return true;
          }
        }
      } else if (!run.isPossessive) {
        for (; at != shortest; at--) {
          if (matches(i + 1, at)) {
            return true;
          }
        }
      }
    }
    starts[runs.length] = at;
    return true;
  }

  private int skip(int classBit, int from, int to) {
    int at = from;
    while (at != to && isIn(classBit, at)) {
      at++;
    }
    return at;
  }

  private boolean isIn(int classBit, int at) {
    int bits = classesOf[chars[at]];
    return ((bits != 0 ? bits : classify(chars[at])) & classBit) != 0;
  }

  private int classify(char character) {
    int bits = SEEN;
    if (Character.isSurrogate(character)) {
      // JDKs differ on whether a match may start inside a pair.
      stepsLeft = -1;
      return bits;
    }
    String text = String.valueOf(character);
    for (int i = 0; i < classes.length; i++) {
      bits |= classes[i].reset(text).matches() ? 1 << i : 0;
    }
    classesOf[character] = bits;
    return bits;
  }
}
