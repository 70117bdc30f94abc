package dev.skep.it.examples;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.skep.embedded.FunctionEntry;
import dev.skep.embedded.Result;
import dev.skep.it.support.Build;
import dev.skep.it.support.Engines;
import dev.skep.it.support.Mode;
import dev.skep.it.support.SqlFailure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads the manifest's examples. Hive 4 evaluates their literals, since engines disagree on those:
 * {@code 1.5} is a double in some, and {@code array()} cannot be stored in others.
 */
final class Examples {
  private static final int LITERALS_PER_QUERY = 200;

  static final String QUOTED = "(?s)(['\"])(?:\\\\.|(?!\\1).)*+\\1";

  /** A quoted string, or a word that is neither a field's name nor a function's. */
  private static final Pattern TOKEN = Pattern.compile(QUOTED + "|(?<![.\\w])\\w++(?!\\()");

  private record Literal(String type, Object value) {}

  private final Map<String, Literal> literals = new HashMap<>();

  private Examples() {}

  static List<Example> read() {
    Examples reader = new Examples();
    Set<String> expressions = new LinkedHashSet<>();
    for (FunctionEntry function : Build.BUNDLE.functions()) {
      for (FunctionEntry.Example example : function.examples()) {
        expressions.addAll(columnsAsArrays(example));
        example.result().forEach(expressions::addAll);
      }
    }
    Lists.partition(List.copyOf(expressions), LITERALS_PER_QUERY).forEach(reader::evaluate);

    List<Example> examples = new ArrayList<>();
    for (FunctionEntry function : Build.BUNDLE.functions()) {
      function.examples().forEach(e -> examples.add(reader.typed(examples.size(), function, e)));
    }
    return examples;
  }

  /** An array finds the type that a column's values have in common. */
  private static List<String> columnsAsArrays(FunctionEntry.Example example) {
    return IntStream.range(0, example.columns().size())
        .mapToObj(i -> example.rows().stream().map(row -> row.get(i)).collect(joining(", ")))
        .map(values -> "array(" + values + ")")
        .toList();
  }

  private void evaluate(List<String> expressions) {
    Result result;
    try {
      // The optimizer would only rewrite literals, and is slow at it.
      String[] settings = Mode.FETCH.settings(Engines.hive(), "hive.cbo.enable=false");
      result = Engines.hive().query("SELECT " + String.join(", ", expressions), settings);
    } catch (SqlFailure e) {
      if (expressions.size() == 1) {
        throw new AssertionError("Cannot evaluate an example's " + expressions.get(0), e);
      }
      Lists.partition(expressions, (expressions.size() + 1) / 2).forEach(this::evaluate);
      return;
    }
    for (int i = 0; i < expressions.size(); i++) {
      String type = result.columns().get(i).type().replaceAll("\\bvoid\\b", "string");
      literals.put(expressions.get(i), new Literal(type, result.rows().get(0).get(i)));
    }
  }

  private Example typed(int id, FunctionEntry function, FunctionEntry.Example example) {
    String prefix = "e" + id + "_";
    List<String> columns = new ArrayList<>();
    List<List<?>> values = new ArrayList<>();
    for (String array : columnsAsArrays(example)) {
      Literal column = literals.get(array);
      String type = column.type().substring("array<".length(), column.type().length() - 1);
      columns.add(prefix + example.columns().get(columns.size()) + " " + type);
      values.add((List<?>) column.value());
    }
    String arguments =
        TOKEN
            .matcher(String.join(", ", example.args()))
            .replaceAll(
                token ->
                    (example.columns().contains(token.group()) ? prefix : "")
                        + Matcher.quoteReplacement(token.group()));
    return new Example(
        id,
        example.call(),
        function.kind(),
        function.traits().contains("UNORDERED"),
        "skep." + function.name() + "(" + arguments + ")",
        columns,
        IntStream.range(0, example.rows().size())
            .mapToObj(row -> values.stream().<Object>map(column -> column.get(row)).toList())
            .toList(),
        example.result().stream()
            .map(row -> row.stream().map(sql -> literals.get(sql).value()).toList())
            .toList());
  }
}
