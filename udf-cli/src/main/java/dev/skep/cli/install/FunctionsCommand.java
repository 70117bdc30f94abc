package dev.skep.cli.install;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import dev.skep.cli.support.Failure;
import dev.skep.embedded.FunctionEntry;
import dev.skep.embedded.FunctionJar;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code skep functions}. */
@Command(name = "functions", description = "Lists the functions, or describes one.")
@SuppressWarnings("NullAway.Init")
public final class FunctionsCommand implements Runnable {
  private static final int TYPO_DISTANCE = 2;

  @Spec private CommandSpec spec;

  @Parameters(arity = "0..1", paramLabel = "NAME", description = "A function, or a family to list.")
  private @Nullable String name;

  @Mixin private Library library;

  @Override
  public void run() {
    PrintWriter out = spec.commandLine().getOut();
    FunctionJar jar = library.read();
    if (name == null) {
      list(jar.functions(), out);
      return;
    }
    String word = name.toLowerCase(Locale.ROOT);
    Optional<FunctionEntry> function = jar.function(word);
    List<FunctionEntry> family =
        jar.functions().stream().filter(entry -> entry.family().equalsIgnoreCase(word)).toList();
    if (function.isPresent()) {
      describe(function.get(), out);
    } else if (!family.isEmpty()) {
      list(family, out);
    } else {
      throw new Failure("There is no function or family '" + name + "'. " + advice(word, jar));
    }
  }

  private static String advice(String word, FunctionJar jar) {
    LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
    String similar =
        jar.functions().stream()
            .map(FunctionEntry::name)
            .filter(known -> known.contains(word) || distance.apply(known, word) <= TYPO_DISTANCE)
            .collect(joining(", "));
    return similar.isEmpty() ? "'skep functions' lists them." : "Did you mean " + similar + "?";
  }

  private static void list(List<FunctionEntry> functions, PrintWriter out) {
    int names = functions.stream().mapToInt(entry -> entry.name().length()).max().orElse(0);
    int families = functions.stream().mapToInt(entry -> entry.family().length()).max().orElse(0);
    functions.stream()
        .sorted(comparing(FunctionEntry::family).thenComparing(FunctionEntry::name))
        .forEach(
            entry ->
                out.printf(
                    "%s  %s  %-9s  %s%n",
                    StringUtils.rightPad(entry.name(), names),
                    StringUtils.rightPad(entry.family(), families),
                    entry.kind(),
                    entry.doc()));
  }

  private static void describe(FunctionEntry entry, PrintWriter out) {
    entry.signatures().forEach(signature -> out.println(signature.text()));
    out.println();
    out.println((entry.doc() + "\n" + entry.details()).strip());
    out.println();
    for (FunctionEntry.Example example : entry.examples()) {
      String over = entry.kind().equals("aggregate") ? " over " + rows(example.rows()) : "";
      String result = example.result().isEmpty() ? "no rows" : rows(example.result());
      out.println("  " + example.call() + over + " -> " + result);
    }
    out.printf(
        "%nKind: %s. Family: %s. Class: %s%n", entry.kind(), entry.family(), entry.className());
  }

  private static String rows(List<List<String>> rows) {
    return rows.stream()
        .map(row -> row.size() == 1 ? row.get(0) : "(" + String.join(", ", row) + ")")
        .collect(joining(", "));
  }
}
