package dev.skep.it.docs;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.skep.embedded.FunctionEntry;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;

/** Renders {@code docs/functions.md}. */
final class FunctionReference {
  private static final String INTRODUCTION =
      """
      <!-- Generated from the functions' annotations by FunctionReferenceTest. Do not edit. -->
      # Functions

      These rules hold unless a function says otherwise:

      - A NULL argument gives NULL, skips an aggregate's row, or emits no rows. Over no rows an
        aggregate gives NULL, and a count 0.
      - A wrong call fails when the query is compiled, and the message lists the accepted signatures.
      - A malformed value in a row gives NULL, as `CAST` does. An overflow or an exceeded limit is an
        error: nothing wraps or is cut short.
      - One group of an aggregate may hold an eighth of the task's heap, and at most 512 MiB. Its
        result may have one element, key, value or field for each 512 bytes of heap.
      - Types widen as in Hive, and nothing narrows. A number or a date may stand for a `string`; a
        decimal then has no trailing zeros. A string may stand for a number; it is trimmed and parsed
        strictly.
      - A `datetime` is a `date`, a `timestamp`, a `yyyyMMdd` integer, or text such as `2024-02-29`,
        `2024-2-9`, `20240229`, `2024/02/29` or `2024年2月29日`, with an optional time after a space or `T`.
      - Text is counted and ordered by code point. Bytes that are not UTF-8 pass through where they need
        no interpreting. Separators are literal, and an empty one is found nowhere.
      - `T`, `K` and `V` stand for any type, the same throughout a signature. Intervals, unions and
        timestamps with a time zone are not supported.
      - *Native* means that Hive runs a call of up to three arguments on whole batches, without its
        row-by-row adaptor: from version 2.3 if all its types are primitive, and otherwise from 3.1.
      """;

  private FunctionReference() {}

  static String render(List<FunctionEntry> functions) {
    List<FunctionEntry> sorted =
        functions.stream().sorted(Comparator.comparing(FunctionEntry::name)).toList();
    StringBuilder index = new StringBuilder("\n| Kind | Family | Functions |\n|---|---|---|\n");
    StringBuilder entries = new StringBuilder();
    for (String kind : List.of("Scalar", "Aggregate", "Table")) {
      entries.append("\n## ").append(kind).append(" functions\n");
      sorted.stream()
          .filter(each -> each.kind().equalsIgnoreCase(kind))
          .collect(groupingBy(FunctionEntry::family, TreeMap::new, toList()))
          .forEach(
              (family, members) -> {
                String links =
                    members.stream()
                        .map(each -> "[%1$s](#%1$s)".formatted(each.name()))
                        .collect(joining(", "));
                index.append("| %s | %s | %s |\n".formatted(kind, family, links));
                members.forEach(each -> entries.append(entry(each)));
              });
    }
    return INTRODUCTION + index + entries;
  }

  private static String entry(FunctionEntry function) {
    List<FunctionEntry.Signature> signatures = function.signatures();
    long natives = signatures.stream().filter(FunctionEntry.Signature::isNative).count();
    String vectorization =
        natives == 0
            ? ""
            : natives == signatures.size() ? "Native. " : "Native for some signatures. ";
    return """

        ### %s

        %s

        ```sql
        %s

        %s
        ```

        %sClass `%s`.
        """
        .formatted(
            function.name(),
            (function.doc() + " " + function.details()).strip().replaceAll("[\\\\*<\\[]", "\\\\$0"),
            function.signatures().stream().map(each -> "-- " + each.text()).collect(joining("\n")),
            function.examples().stream()
                .map(each -> example(function, each))
                .collect(joining("\n")),
            vectorization,
            function.className());
  }

  private static String example(FunctionEntry function, FunctionEntry.Example example) {
    return switch (function.kind()) {
      case "scalar" -> "%s  -- %s".formatted(example.call(), example.result().get(0).get(0));
      case "aggregate" ->
          "%s  -- %s\n  -- over (%s) = %s"
              .formatted(
                  example.call(),
                  example.result().get(0).get(0),
                  String.join(", ", example.columns()),
                  rows(example.rows()));
      default ->
          "%s  -- %s"
              .formatted(
                  example.call(), example.result().isEmpty() ? "no rows" : rows(example.result()));
    };
  }

  private static String rows(List<List<String>> rows) {
    return rows.stream().map(row -> "(" + String.join(", ", row) + ")").collect(joining(", "));
  }
}
