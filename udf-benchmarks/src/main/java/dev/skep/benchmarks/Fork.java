package dev.skep.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import dev.skep.benchmarks.cases.Cases;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.openjdk.jmh.runner.RunnerException;

/** Measures one function and its peers in a JVM of their own, as a task has only a few hot ones. */
public final class Fork {
  private static final Gson GSON = new Gson();

  private Fork() {}

  static void measure(String function, long seed, Consumer<Measurement> results)
      throws IOException, InterruptedException {
    Process jvm =
        java(
                ManagementFactory.getRuntimeMXBean().getInputArguments(),
                Fork.class,
                function,
                String.valueOf(seed))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try (BufferedReader lines = jvm.inputReader(UTF_8)) {
      lines.lines().forEach(line -> results.accept(GSON.fromJson(line, Measurement.class)));
    }
    if (jvm.waitFor() != 0) {
      throw new IOException("The benchmark of " + function + " failed.");
    }
  }

  /** A JVM with this one's class path. */
  static ProcessBuilder java(List<String> options, Class<?> main, String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(options);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command);
  }

  /** Takes a function's name and a seed, and prints a line of JSON for each measurement. */
  public static void main(String[] arguments) throws HiveException, RunnerException {
    PrintStream results = System.out;
    System.setOut(System.err);
    Comparison.measure(
        Cases.all().stream().filter(each -> each.function.equals(arguments[0])).toList(),
        Long.parseLong(arguments[1]),
        measurement -> results.println(GSON.toJson(measurement)));
  }
}
