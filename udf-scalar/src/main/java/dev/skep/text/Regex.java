package dev.skep.text;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.skep.api.Check;
import dev.skep.api.FunctionException;
import dev.skep.api.MalformedException;
import dev.skep.api.Utf8;
import dev.skep.api.Utf8Out;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** A Java regular expression whose search always ends, in a result or a clear error. */
final class Regex {
  private static final int MAX_LENGTH = 100_000;
  private static final int DEEP_STACK_MB = 64;

  /** An expression that changes from row to row would not repay a {@link SimpleRegex}. */
  private static final int USES_BEFORE_SIMPLIFYING = 64;

  private final String regex;
  private final Matcher matcher;
  private MeteredText text = new MeteredText();
  private int searchFrom;
  private long uses;
  private @Nullable SimpleRegex simple;

  private Regex(String regex, Pattern pattern) {
    this.regex = regex;
    // With transparent bounds each lookahead asks for the text's length, which counts as a step.
    matcher = pattern.matcher("").useTransparentBounds(true);
  }

  static Regex parse(Utf8 source) {
    Check.argument(source.byteLength() <= MAX_LENGTH, "it has more than %s bytes", MAX_LENGTH);
    String regex = source.toString();
    try {
      Pattern plain = Pattern.compile(regex);
      return new Regex(
          regex, Checkpoints.neededIn(regex) ? Pattern.compile(Checkpoints.addTo(regex)) : plain);
    } catch (PatternSyntaxException e) {
      throw new MalformedException("%s in '%s'", e.getDescription(), regex);
    }
  }

  /** A quicker form, if the expression has one and has been asked for it often enough. */
  @Nullable SimpleRegex simplified() {
    if (++uses == USES_BEFORE_SIMPLIFYING) {
      simple = SimpleRegex.of(regex);
    }
    return simple;
  }

  void start(MeteredText text) {
    this.text = text;
    matcher.reset(text);
    searchFrom = 0;
  }

  /** Moves to the next match, if there is one. */
  boolean find() {
    long stepsLeft = text.stepsLeft;
    boolean found;
    try {
      found = matcher.find();
    } catch (StackOverflowError e) {
      text.stepsLeft = stepsLeft;
      found = findOnDeepStack();
    }
    if (found) {
      searchFrom = matcher.end() + (matcher.end() == matcher.start() ? 1 : 0);
    }
    return found;
  }

  /**
   * Java recurses for each repeat of a group. A task's own stack holds a thousand or so, more once
   * the code is compiled, so an ordinary long value would fail on some runs and not on others.
   */
  private boolean findOnDeepStack() {
    FutureTask<Boolean> search = new FutureTask<>(() -> matcher.find(searchFrom));
    new Thread(null, search, "skep-regex", (long) DEEP_STACK_MB << 20).start();
    try {
      return Boolean.TRUE.equals(Uninterruptibles.getUninterruptibly(search));
    } catch (ExecutionException e) {
      if (e.getCause() instanceof FunctionException) {
        throw (FunctionException) e.getCause();
      }
      if (!(e.getCause() instanceof StackOverflowError)) {
        throw new IllegalStateException(e);
      }
      throw Check.failure(
          "the regular expression overflowed a stack of %s MB on '%s'; repeat a class rather than"
              + " a group, as in [ab]* for (a|b)*",
          DEEP_STACK_MB, text);
    }
  }

  /** Appends a group of the current match, from the bytes that the search started on. */
  void appendGroup(long group, Utf8 source, Utf8Out out) {
    int groups = matcher.groupCount();
    Check.argument(
        group >= 0 && group <= groups, "group must be from 0 to %s, but got %s", groups, group);
    int start = matcher.start((int) group);
    if (start >= 0) {
      out.append(source, text.byteIndex(start), text.byteIndex(matcher.end((int) group)));
    }
  }
}
