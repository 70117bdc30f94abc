package dev.skep.cli.check;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.skep.testkit.Check;
import dev.skep.testkit.Contract;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Finds the Hive functions in a jar and checks each. */
@Command(
    name = "check",
    description = {
      "Finds how the Hive functions in a jar would break on a cluster, with no test code.",
      "This executes the jar's code, with your rights and on generated values. It is no sandbox: check only jars that you trust, and --exclude functions that write files, run commands or open connections."
    },
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:no class failed",
      "1:a class failed",
      "2:wrong call, or no function to check"
    })
public final class CheckCommand implements Callable<Integer> {
  enum Format {
    TEXT,
    JSON
  }

  private static final Gson JSON =
      new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

  @SuppressWarnings("NullAway.Init")
  @Spec
  private CommandSpec spec;

  @SuppressWarnings("NullAway.Init")
  @Parameters(paramLabel = "JAR", description = "The jar to check.")
  private Path jar;

  @Option(
      names = "--class",
      paramLabel = "NAME",
      description = "Checks only this class, by full or simple name. Repeatable.")
  private List<String> classes = new ArrayList<>();

  @Option(
      names = "--exclude",
      paramLabel = "PATTERN",
      description =
          "Runs nothing of the classes whose full name matches; * stands for any text. Repeatable.")
  private List<String> excludes = new ArrayList<>();

  @Option(
      names = "--signature",
      paramLabel = "TYPES",
      description =
          "Argument types to use instead of probing for them, such as 'string,const int'. Repeatable.")
  private List<String> signatures = new ArrayList<>();

  @Option(
      names = "--library",
      paramLabel = "JAR",
      description = "A jar that the functions need. Repeatable.")
  private List<Path> libraries = new ArrayList<>();

  @Option(
      names = "--suppress",
      paramLabel = "CHECK",
      split = ",",
      description = "Leaves out a check, such as WRONG_CALL.")
  private List<Check> suppressed = new ArrayList<>();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Generates other inputs. Default: ${DEFAULT-VALUE}.")
  private long seed = 1;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "When a run over a few rows counts as a hang. Default: ${DEFAULT-VALUE}.")
  private int timeout = 20;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or json.")
  private Format format = Format.TEXT;

  @Override
  public Integer call() throws IOException, InterruptedException {

    Job job = job();
    PrintWriter out = spec.commandLine().getOut();
    List<Verdict> verdicts = new ArrayList<>();
    try (Supervisor supervisor = new Supervisor(job)) {
      for (String name : select(supervisor.findFunctions())) {
        Verdict verdict =
            excludes.stream().anyMatch(pattern -> matches(pattern, name))
                ? Verdict.skipped(name, "excluded")
                : supervisor.check(name);
        verdicts.add(verdict);
        if (format == Format.TEXT) {
          verdict.lines().forEach(out::println);
          out.flush();
        }
      }
    }
    if (format == Format.JSON) {
      out.println(JSON.toJson(verdicts));
      out.flush();
    }
    long failed = count(verdicts, Verdict.Status.FAIL);
    spec.commandLine()
        .getErr()
        .printf(
            "%d passed, %d failed, %d skipped%n",
            count(verdicts, Verdict.Status.PASS), failed, count(verdicts, Verdict.Status.SKIP));
    return failed == 0 ? 0 : 1;
  }

  private Job job() {
    if (timeout < 1) {
      throw wrongCall("--timeout must be at least 1 second.");
    }
    List<String> jars =
        Stream.concat(Stream.of(jar), libraries.stream()).map(this::readableJar).toList();
    return new Job(jars, signatures.stream().map(this::types).toList(), suppressed, seed, timeout);
  }

  private String readableJar(Path path) {
    if (!Files.isRegularFile(path)) {
      throw wrongCall(path + " is not a file.");
    }
    try {
      new JarFile(path.toFile()).close();
      return path.toAbsolutePath().toString();
    } catch (IOException e) {
      throw wrongCall("cannot read " + path + " as a jar: " + e.getMessage());
    }
  }

  private List<String> types(String signature) {
    try {
      return Contract.typesOf(signature);
    } catch (IllegalArgumentException e) {
      throw wrongCall("--signature: " + e.getMessage() + ".");
    }
  }

  private List<String> select(List<String> found) {
    if (found.isEmpty()) {
      throw wrongCall(
          jar
              + " holds no Hive function: no concrete UDF, UDAF or UDTF class."
              + " If it was built with Skep, name the shaded jar, which has udf-core inside.");
    }
    for (String wanted : classes) {
      if (found.stream().noneMatch(name -> isCalled(name, wanted))) {
        throw wrongCall(jar + " holds no function class " + wanted + ".");
      }
    }
    return found.stream()
        .filter(
            name ->
                classes.isEmpty() || classes.stream().anyMatch(wanted -> isCalled(name, wanted)))
        .toList();
  }

  /** A nested class may be written with a dot, which no shell expands. */
  private static boolean isCalled(String binaryName, String wanted) {
    return ("." + binaryName.replace('$', '.')).endsWith("." + wanted.replace('$', '.'));
  }

  private static boolean matches(String pattern, String name) {
    return name.matches(Pattern.quote(pattern).replace("*", "\\E.*\\Q")) || isCalled(name, pattern);
  }

  private static long count(List<Verdict> verdicts, Verdict.Status status) {
    return verdicts.stream().filter(verdict -> verdict.status() == status).count();
  }

  private ParameterException wrongCall(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
