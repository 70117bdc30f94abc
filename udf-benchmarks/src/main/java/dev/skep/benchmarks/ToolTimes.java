package dev.skep.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.skep.embedded.EmbeddedHive;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.lang.management.ManagementFactory;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Times the command line, once it is built. */
public final class ToolTimes {
  private static final int RUNS = 3;

  private ToolTimes() {}

  static void run() throws IOException, InterruptedException {
    Path checkout = Path.of(requireNonNull(System.getProperty("skep.checkout")));
    String skep = checkout.resolve("skep").toString();
    ProcessBuilder sql = new ProcessBuilder(skep, "sql", "--format=tsv", "-e", "select 1");
    List<String> options = new ArrayList<>(List.of("-XX:+UseSerialGC"));
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> option.startsWith("--add-opens"))
        .forEach(options::add);
    seconds(sql, "1"); // This builds it.

    System.out.println("| Command | Seconds |");
    System.out.println("|---|--:|");
    report(
        "A bare embedded Hive, to the row of `select 1`", Fork.java(options, ToolTimes.class), "1");
    report("`skep sql -e 'select 1'`, to its row", sql, "1");
    report(
        "`skep check` on Skep's own jar",
        new ProcessBuilder(skep, "check", bundleIn(checkout).toString()),
        null);
  }

  private static Path bundleIn(Path checkout) throws IOException {
    try (DirectoryStream<Path> jars =
        Files.newDirectoryStream(
            checkout.resolve("udf-bundle/target"), "skep-functions-*[0-9T].jar")) {
      return jars.iterator().next();
    }
  }

  private static void report(String label, ProcessBuilder command, @Nullable String awaited)
      throws IOException, InterruptedException {
    double[] times = new double[RUNS];
    for (int i = 0; i < RUNS; i++) {
      times[i] = seconds(command, awaited);
    }
    Arrays.sort(times);
    System.out.printf(Locale.ROOT, "| %s | %.1f |%n", label, times[RUNS / 2]);
  }

  /** The time until the command prints the awaited line, or else until it ends. */
  private static double seconds(ProcessBuilder command, @Nullable String awaited)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process = command.redirectError(Redirect.INHERIT).start();
    try (BufferedReader output = process.inputReader(UTF_8)) {
      boolean found = output.lines().anyMatch(line -> line.equals(awaited));
      long end = System.nanoTime();
      output.transferTo(Writer.nullWriter());
      if (process.waitFor() != 0 || found != (awaited != null)) {
        throw new IOException(command.command().get(0) + " failed.");
      }
      return (end - start) / 1e9;
    }
  }

  /** Hive with no function installed, and no command line around it. */
  public static void main(String[] arguments) {
    try (EmbeddedHive hive = EmbeddedHive.start()) {
      System.out.println(hive.query("select 1").value());
    }
  }
}
