package dev.skep.benchmarks;

import static java.util.stream.Collectors.averagingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The table of costs per row, printed as the measurements come, and its summary. */
final class Report {
  private final List<Measurement> measurements = new ArrayList<>();

  Report() {
    System.out.println("| Function | Input | Mode | ns/row | B/row | Peers, ns/row | Speed-up |");
    System.out.println("|---|---|---|--:|--:|---|--:|");
  }

  void add(Measurement measured) {
    measurements.add(measured);
    String speedUp =
        String.format(
            Locale.ROOT, measured.speedUp() < 2.05 ? "%.2fx" : "%.1fx", measured.speedUp());
    System.out.printf(
        Locale.ROOT,
        "| `%s` | %s | %s | %s | %.0f | %s | %s |%n",
        measured.function(),
        measured.input(),
        measured.mode().name().toLowerCase(Locale.ROOT),
        measured.skep().time(),
        measured.skep().bytes(),
        Stream.concat(measured.peers().stream(), Stream.ofNullable(measured.floor()))
            .map(other -> other.label() + " " + other.time())
            .collect(joining(", ")),
        measured.meetsTarget() ? speedUp : "**" + speedUp + "**");
  }

  void finish(Options options) throws IOException {
    Map<String, Double> byFunction = speedUpByFunction();
    List<Measurement> missed = measurements.stream().filter(each -> !each.meetsTarget()).toList();
    System.out.printf(
        Locale.ROOT,
        "%nGeometric mean over %d functions: %.2fx. Of %d measurements, %d in %d functions miss the"
            + " target (in bold), and %d are slower than the peer.%n",
        byFunction.size(),
        Math.exp(byFunction.values().stream().collect(averagingDouble(Math::log))),
        measurements.size(),
        missed.size(),
        missed.stream().map(Measurement::function).distinct().count(),
        measurements.stream().filter(each -> each.speedUp() < 1).count());
    if (options.chart() != null) {
      Files.writeString(options.chart(), Chart.of(byFunction));
    }
  }

  /** A function counts once, with the geometric mean of its measurements. */
  private Map<String, Double> speedUpByFunction() {
    Map<String, Double> means =
        measurements.stream()
            .collect(
                groupingBy(
                    Measurement::function,
                    TreeMap::new,
                    averagingDouble(each -> Math.log(each.speedUp()))));
    means.replaceAll((function, logarithm) -> Math.exp(logarithm));
    return means;
  }
}
