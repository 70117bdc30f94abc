package dev.skep.embedded;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Finds the real cause among Hive's wrappers, and in the stack traces that Tez reports as text. */
final class Causes {
  private static final int MAX_LINES = 12;
  private static final int MAX_LINE_LENGTH = 400;

  private static final Pattern PRINTED_CAUSE =
      Pattern.compile(
          "^Caused by: ([\\w.$]+):? ?(.*?)(?=\\n\\t|\\z)", Pattern.MULTILINE | Pattern.DOTALL);
  private static final Pattern WRAPPING =
      Pattern.compile(
          "^(Error while \\w+ statement: |FAILED: |Execution Error, return code \\d+ from \\S+ ?"
              + "|(Semantic|Parse)Exception:? |\\[Error \\d+]: "
              + "|[\\w.]+\\.(Hive|Semantic|Runtime|IO)Exception: )+");
  private static final Pattern THRIFT_MESSAGE =
      Pattern.compile("\\b\\w+Exception\\(message:(.*)\\)");
  private static final Pattern EMPTY_TALK =
      Pattern.compile(
          "Hive Runtime Error|Error evaluating|Unable to (execute method|move source)|Vertex failed");
  private static final Pattern MISSING_CORE = Pattern.compile("dev[./]skep[./]runtime[./]\\w+Udf$");

  /** These say nothing by their class name. */
  private static final Pattern SPEAKS_FOR_ITSELF =
      Pattern.compile(
          "(dev\\.skep|org\\.apache\\.(hadoop|hive))\\..*|java\\.(io\\.IO|lang\\.Runtime|sql\\.SQL)Exception");

  private record Cause(String type, String message) {
    String text() {
      String plain = WRAPPING.matcher(message).replaceFirst("").strip();
      plain = THRIFT_MESSAGE.matcher(plain).replaceAll("$1");
      String simpleName = type.substring(type.lastIndexOf('.') + 1);
      if (plain.isEmpty()) {
        return simpleName;
      }
      return SPEAKS_FOR_ITSELF.matcher(type).matches() ? plain : simpleName + ": " + plain;
    }
  }

  private Causes() {}

  static String explain(Throwable failure) {
    List<Cause> chain = chain(failure);
    Cause root = chain.get(chain.size() - 1);
    // A function's own error often wraps a parser's or the JDK's, and says more.
    for (int i = chain.size() - 2; i >= 0; i--) {
      Cause outer = chain.get(i);
      if (outer.type().matches(".*\\.(HiveException|UDFArgument\\w*Exception)")
          && !outer.message().contains(root.type())
          && !EMPTY_TALK.matcher(outer.message()).find()) {
        boolean quotesRoot = outer.message().contains(root.message());
        return shorten(quotesRoot ? outer.text() : outer.text() + "\n" + root.text());
      }
    }
    return shorten(root.text()) + advice(root.message());
  }

  private static String advice(String message) {
    if (MISSING_CORE.matcher(message).find()) {
      return ". The jar lacks udf-core: shade it in, as examples/my-functions does, and use the"
          + " shaded jar rather than original-*.jar.";
    }
    return message.startsWith("getSubject is") ? ". " + Jvm.TOO_NEW : "";
  }

  private static List<Cause> chain(Throwable failure) {
    List<Cause> chain = new ArrayList<>();
    for (Throwable link : ExceptionUtils.getThrowableList(failure)) {
      String message = requireNonNullElse(link.getMessage(), "");
      Matcher printed = PRINTED_CAUSE.matcher(firstAttempt(message));
      if (printed.find()) {
        chain.clear();
        do {
          chain.add(new Cause(printed.group(1), printed.group(2)));
        } while (printed.find());
        return chain;
      }
      if (!message.isEmpty()
          || chain.isEmpty()
          || link instanceof RuntimeException
          || link instanceof Error) {
        chain.add(new Cause(link.getClass().getName(), message));
      }
    }
    return chain;
  }

  /** Later attempts, and the failures of cleaning up after the first, only hide it. */
  private static String firstAttempt(String diagnostics) {
    return StringUtils.substringBefore(
        StringUtils.substringBefore(diagnostics, ", errorMessage="), "], TaskAttempt 1");
  }

  private static String shorten(String text) {
    return text.lines()
        .takeWhile(line -> !line.startsWith("\tat "))
        .limit(MAX_LINES)
        .map(line -> StringUtils.abbreviate(line, MAX_LINE_LENGTH))
        .collect(joining("\n"));
  }
}
