package dev.skep.text;

import dev.skep.api.Utf8;
import dev.skep.api.Utf8Out;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Searches for the commonest kind of regular expression: a row of characters and classes, each
 * perhaps repeated, in plain groups, such as {@code (\d+)-(.*?);}. It backtracks as Java does, but
 * on the bytes, and by a table rather than a virtual call for each character.
 */
final class SimpleRegex {
  private static final int MAX_LENGTH = 256;
  private static final int BASE_STEPS = 1000;
  private static final int STEPS_PER_BYTE = 50;
  private static final int NO_MATCH = -1;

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
    final CharacterClass characters;
    final int min;
    final int max;
    final boolean isLazy;
    final boolean isPossessive;

    Run(CharacterClass characters, Matcher token) {
      this.characters = characters;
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

  /** For each group, its first run and the run after its last. */
  private final int[][] groups;

  /** Where each run starts in the current match, then where the match ends. */
  private final int[] starts;

  private final Utf8 text = new Utf8();
  private int end;
  private long stepsLeft;

  /** Where the wanted group starts and ends in each match so far. */
  private int[] found = new int[16];

  private int count;

  private SimpleRegex(List<Run> runs, List<int[]> groups) {
    this.runs = runs.toArray(new Run[0]);
    this.groups = groups.toArray(new int[0][]);
    starts = new int[runs.size() + 1];
  }

  /** Takes a valid expression. Returns null if it is of another kind, or can match no text. */
  static @Nullable SimpleRegex of(String regex) {
    if (regex.length() > MAX_LENGTH) {
      return null;
    }
    List<Run> runs = new ArrayList<>();
    Map<String, CharacterClass> classes = new HashMap<>();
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
        runs.add(new Run(classes.computeIfAbsent(characters, CharacterClass::new), token));
      } else if (token.group().equals("(")) {
        open.push(new int[] {runs.size(), 0});
        groups.add(open.element());
      } else {
        open.pop()[1] = runs.size();
      }
    }
    return runs.stream().anyMatch(run -> run.min > 0) ? new SimpleRegex(runs, groups) : null;
  }

  /**
   * Finds a group of every match. It gives up and returns false if there is no such group, the
   * search takes long, or it would have to judge an invalid byte or a character beyond U+FFFF.
   */
  boolean tryFindAll(Utf8 source, long group) {
    if (group < 0 || group >= groups.length) {
      return false;
    }
    findAll(source, groups[(int) group]);
    return stepsLeft >= 0;
  }

  int matchCount() {
    return count / 2;
  }

  void appendGroup(int match, Utf8Out out) {
    out.append(text.array(), found[2 * match], found[2 * match + 1] - found[2 * match]);
  }

  private void findAll(Utf8 source, int[] group) {
    text.wrap(source, 0, source.byteLength());
    end = text.offset() + text.byteLength();
    stepsLeft = BASE_STEPS + (long) STEPS_PER_BYTE * text.byteLength();
    count = 0;
    for (int at = nextCandidate(text.offset());
        at < end && stepsLeft >= 0;
        at = nextCandidate(at)) {
      if (!matches(0, at)) {
        at = text.offset() + text.next(at - text.offset());
        continue;
      }
      if (count == found.length) {
        found = Arrays.copyOf(found, 2 * count);
      }
      found[count++] = starts[group[0]];
      found[count++] = starts[group[1]];
      at = starts[runs.length];
    }
  }

  private int nextCandidate(int from) {
    return runs[0].min == 0 ? from : skip(runs[0].characters, CharacterClass.OUT, from);
  }

  /** Whether the runs from {@code first} on match at an index into the array. */
  private boolean matches(int first, int from) {
    int at = from;
    for (int i = first; i < runs.length; i++) {
      Run run = runs[i];
      starts[i] = at;
      at = run.min == 1 ? take(run.characters, at) : takeExactly(run, at);
      if (at == NO_MATCH) {
        return false;
      }
      if (run.max > run.min) {
        return run.isLazy ? matchesLazily(i, at) : matchesGreedily(i, at);
      }
    }
    starts[runs.length] = at;
    return true;
  }

  private int takeExactly(Run run, int from) {
    int at = from;
    for (int taken = 0; taken < run.min && at != NO_MATCH; taken++) {
      at = take(run.characters, at);
    }
    return at;
  }

  private boolean matchesLazily(int index, int shortest) {
    Run run = runs[index];
    for (int at = shortest, taken = run.min; at != NO_MATCH && stepsLeft >= 0; taken++) {
      if (matches(index + 1, at)) {
        return true;
      }
      at = taken < run.max ? take(run.characters, at) : NO_MATCH;
    }
    return false;
  }

  private boolean matchesGreedily(int index, int shortest) {
    Run run = runs[index];
    int at = shortest;
    for (int spare = run.max - run.min; spare > 0; spare--) {
      if (run.max == Integer.MAX_VALUE) {
        at = skip(run.characters, CharacterClass.IN, at);
      }
      int next = take(run.characters, at);
      if (next == NO_MATCH) {
        break;
      }
      at = next;
    }
    stepsLeft -= at - shortest;
    while (!matches(index + 1, at)) {
      if (at == shortest || run.isPossessive || stepsLeft < 0) {
        return false;
      }
      do {
        at--;
      } while ((text.array()[at] & 0xc0) == 0x80);
    }
    return true;
  }

  /** Passes the bytes that alone give this verdict. */
  private int skip(CharacterClass characters, byte verdict, int from) {
    byte[] bytes = text.array();
    byte[] verdicts = characters.byLeadingByte;
    int at = from;
    while (at < end && verdicts[bytes[at] & 0xff] == verdict) {
      at++;
    }
    return at;
  }

  /** The index after a character of the class, or {@link #NO_MATCH}. */
  private int take(CharacterClass characters, int at) {
    stepsLeft--;
    byte verdict =
        at < end ? characters.byLeadingByte[text.array()[at] & 0xff] : CharacterClass.OUT;
    if (verdict != CharacterClass.UNKNOWN) {
      return verdict == CharacterClass.IN ? at + 1 : NO_MATCH;
    }
    int codePoint = text.codePointAt(at - text.offset());
    if (!Character.isBmpCodePoint(codePoint)) {
      // JDKs differ on whether a match may start inside a surrogate pair.
      stepsLeft = -1;
      return NO_MATCH;
    }
    return characters.contains((char) codePoint) ? at + Utf8.sizeOf(codePoint) : NO_MATCH;
  }
}
