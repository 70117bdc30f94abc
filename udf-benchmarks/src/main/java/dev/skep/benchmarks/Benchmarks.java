package dev.skep.benchmarks;

import dev.skep.benchmarks.cases.Cases;
import dev.skep.benchmarks.cases.HandTunedCases;
import java.util.List;

/** Runs what the options ask for, and prints a Markdown table. */
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] arguments) throws Exception {
    Options options = Options.parse(arguments);
    switch (options.run()) {
      case FUNCTIONS -> {
        Report report = new Report();
        for (String function :
            selected(Cases.all(), options).stream()
                .map(each -> each.function)
                .distinct()
                .toList()) {
          Fork.measure(function, options.seed(), report::add);
        }
        report.finish(options);
      }
      case QUICK -> compare(Cases.all(), options);
      case BY_HAND -> compare(HandTunedCases.all(), options);
      case TENFOLD -> Scaling.run(selected(Cases.all(), options), options.seed());
      case QUERIES -> WholeQueries.onHive(options);
      case SPARK -> WholeQueries.onSpark(options);
      case TOOLS -> ToolTimes.run();
    }
  }

  private static void compare(List<Case> cases, Options options) throws Exception {
    List<Case> selected = selected(cases, options);
    Report report = new Report();
    Comparison.measure(selected, options.seed(), report::add);
    report.finish(options);
  }

  private static List<Case> selected(List<Case> cases, Options options) {
    List<Case> selected = cases.stream().filter(each -> options.selects(each.function)).toList();
    if (selected.isEmpty()) {
      Options.refuse("No function matches " + options.functions() + ".");
    }
    return selected;
  }
}
