package dev.skep.testkit;

import static java.util.stream.Collectors.toList;

import dev.skep.testkit.driver.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs the checks over a function's trials, on a thread that is given up if the function hangs. */
final class Examination {
  /** Fewer accepted rows than this share say too little about the function. */
  private static final double LEAST_ACCEPTED = 0.02;

  private final Runner runner;
  private final Rules rules;
  private final Predicate<Check> wanted;
  private final List<Finding> findings = new CopyOnWriteArrayList<>();
  private final Set<String> calls = new CopyOnWriteArraySet<>();

  Examination(Runner runner, Predicate<Check> wanted) {
    this.runner = runner;
    this.rules = runner.rules;
    this.wanted = wanted;
  }

  Report run(Supplier<List<Trial>> trials) {
    Future<Report> report = runner.inBackground(() -> examine(trials));
    while (true) {
      try {
        return report.get(100, TimeUnit.MILLISECONDS);
      } catch (TimeoutException stillRunning) {
        Optional<Input> stuck = runner.overdue();
        if (stuck.isPresent()) {
          report.cancel(true);
          return hung(stuck.get());
        }
      } catch (ExecutionException e) {
        throw new IllegalStateException(
            "could not examine " + rules.function.getName() + ": " + e.getCause(), e.getCause());
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new IllegalStateException(
            "interrupted while examining " + rules.function.getName(), e);
      }
    }
  }

  private Report hung(Input input) {
    String actual = "still running after " + rules.timeout.toMillis() / 1000.0 + " s";
    List<Finding> all = new ArrayList<>(findings);
    all.removeIf(finding -> finding.check() == Check.TERMINATES);
    all.add(
        0,
        Finding.violated(
            Check.TERMINATES, new Violation(input, "any", "a result", actual, null), rules));
    return new Report(all, new ArrayList<>(calls), 0, 0, null, input);
  }

  private Report examine(Supplier<List<Trial>> source) {
    try {
      List<Trial> trials = source.get();
      trials.stream()
          .filter(trial -> trial.depth != Trial.Depth.INPUTS)
          .forEach(trial -> calls.add(trial.input.call.toString()));
      List<Outcome> outcomes =
          trials.stream()
              .flatMap(trial -> trial.input.rows.stream().map(trial::alone))
              .collect(toList());
      for (Check check : Check.values()) {
        if (check.appliesTo(rules.kind)
            && wanted.test(check)
            && (check.role != Check.Role.OPT_IN || rules.required.contains(check))) {
          apply(check, trials).ifPresent(findings::add);
        }
      }
      int rejected = (int) outcomes.stream().filter(o -> !o.succeeded() && !o.crashed()).count();
      return new Report(
          findings,
          new ArrayList<>(calls),
          outcomes.size(),
          rejected,
          whyNotExercised(trials, outcomes),
          null);
    } catch (CannotCheckException e) {
      return new Report(findings, new ArrayList<>(calls), 0, 0, e.getMessage(), null);
    }
  }

  private @Nullable String whyNotExercised(List<Trial> trials, List<Outcome> outcomes) {
    long accepted = outcomes.stream().filter(Outcome::succeeded).count();
    boolean answered =
        outcomes.stream().anyMatch(Outcome::hasValue)
            || trials.stream().anyMatch(trial -> runner.run(trial.accepted()).hasValue());
    if (answered && accepted > 0 && accepted >= outcomes.size() * LEAST_ACCEPTED) {
      return null;
    }
    return "it took "
        + accepted
        + " of "
        + outcomes.size()
        + " generated inputs"
        + (answered ? "" : " and gave only NULL or no rows")
        + outcomes.stream()
            .filter(outcome -> !outcome.succeeded())
            .findFirst()
            .map(outcome -> "; the first error was " + outcome.describe(rules.function))
            .orElse("");
  }

  private Optional<Finding> apply(Check check, List<Trial> trials) {
    String suppression = rules.suppressed.get(check);
    if (suppression != null) {
      return Optional.of(Finding.skipped(check, suppression));
    }
    if (check.role == Check.Role.PATH && check != Check.GROUPS && hasFailed(Check.REPEATABLE)) {
      return Optional.empty(); // Results that differ anyway cannot be compared.
    }
    Finding finding = null;
    for (Trial trial : trials) {
      int judged = trial.judgements();
      try {
        if (isWorth(trial, check)) {
          check.procedure.accept(trial);
        }
      } catch (Violation violation) {
        return Optional.of(
            Finding.violated(check, Shrinker.shrink(check, trial, violation), rules));
      } catch (CannotCheckException e) {
        return Optional.of(Finding.skipped(check, String.valueOf(e.getMessage())));
      }
      finding = trial.judgements() > judged ? Finding.passed(check) : finding;
    }
    return Optional.ofNullable(finding);
  }

  private boolean hasFailed(Check check) {
    return findings.stream().anyMatch(f -> f.check() == check && f.status() == Finding.Status.FAIL);
  }

  private static boolean isWorth(Trial trial, Check check) {
    boolean path = check.role == Check.Role.PATH;
    return trial.depth == Trial.Depth.EVERY_CHECK
        || check.role == Check.Role.INPUTS
        || (path && trial.depth == Trial.Depth.PATHS)
        || (path && trial.depth == Trial.Depth.PLANS && !check.appliesTo(Kind.SCALAR));
  }
}
