package dev.skep.benchmarks;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The command line. */
record Options(Run run, long seed, Pattern functions, @Nullable Path chart) {
  /** What to time. Each but the first has a flag of its name. */
  enum Run {
    FUNCTIONS,
    QUICK,
    BY_HAND,
    TENFOLD,
    QUERIES,
    SPARK,
    TOOLS;

    String flag() {
      return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  static Options parse(String[] arguments) {
    Map<String, Run> runs =
        Arrays.stream(Run.values()).skip(1).collect(Collectors.toMap(Run::flag, run -> run));
    Run run = Run.FUNCTIONS;
    long seed = 1;
    Pattern functions = Pattern.compile(".*");
    Path chart = null;
    for (String argument : arguments) {
      String value = argument.substring(argument.indexOf('=') + 1);
      if (argument.matches("--seed=-?\\d{1,18}")) {
        seed = Long.parseLong(value);
      } else if (argument.startsWith("--chart=")) {
        chart = Path.of(value);
      } else if (runs.containsKey(argument)) {
        run = runs.get(argument);
      } else if (argument.startsWith("-")) {
        refuse("There is no option " + argument + ".");
      } else {
        functions = Pattern.compile(argument);
      }
    }
    return new Options(run, seed, functions, chart);
  }

  boolean selects(String function) {
    return functions.matcher(function).matches();
  }

  @SuppressWarnings("SystemExitOutsideMain")
  static void refuse(String problem) {
    String flags = Arrays.stream(Run.values()).skip(1).map(Run::flag).collect(joining(" | "));
    System.err.printf("%s%nUsage: run [%s] [--seed=N] [--chart=FILE] [REGEX]%n", problem, flags);
    System.exit(2);
  }
}
