package dev.skep.it.support;

import dev.skep.embedded.FunctionEntry;
import dev.skep.embedded.Result;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A session of a real engine, where {@code skep.NAME} is a permanent function from the packaged
 * jar. {@code bare_NAME} is the same in the current database, which Hive needs before {@code OVER},
 * and {@code temporary_NAME} is a temporary function.
 *
 * <pre>{@code
 * Engine hive = Engines.hive();
 * String people = hive.load(Table.of("name string", "age int").row("li", 30).row(null, 41));
 * hive.query("SELECT skep.initial_upper(name) FROM " + people).column(0);
 * }</pre>
 */
public abstract class Engine {
  private static final Pattern CALL = Pattern.compile("\\b(skep\\.|bare_|temporary_)(\\w+)");

  private final Version version;
  private final Set<String> created = new HashSet<>();
  private int tables;

  final Path folder;

  Engine(Version version, Path folder) {
    this.version = version;
    this.folder = folder;
  }

  abstract Result run(String sql, Map<String, String> settings);

  /** The URI of the packaged jar, for {@code USING JAR}. */
  abstract String jar();

  public final Version version() {
    return version;
  }

  /**
   * Runs one statement.
   *
   * @param settings each as {@code name=value}, for this statement alone
   * @throws SqlFailure if the engine refuses or fails it
   */
  public final synchronized Result query(String sql, String... settings) {
    createFunctionsIn(sql);
    Map<String, String> byName = new LinkedHashMap<>();
    for (String setting : settings) {
      String[] parts = setting.split("=", 2);
      byName.put(parts[0], parts[1]);
    }
    return run(sql, byName);
  }

  /** Runs statements in turn. */
  public final void execute(String... statements) {
    List.of(statements).forEach(this::query);
  }

  /** Makes a table of these rows, with no job, and returns its name. Hive reads it row by row. */
  public final synchronized String load(Table table) {
    String name = "loaded" + ++tables;
    Path files = folder.resolve(name);
    TableFile.write(table, files.resolve("rows"), version);
    execute(
        "CREATE EXTERNAL TABLE %s (%s) %s LOCATION '%s'"
            .formatted(name, String.join(", ", table.columns()), TableFile.FORMAT, files.toUri()));
    return name;
  }

  /** An unused folder for an external table. */
  public final synchronized URI newLocation() {
    return folder.resolve("external" + ++tables).toUri();
  }

  /** Copies a table to ORC, which Hive reads in batches, and returns the copy's name. */
  public final synchronized String copyToOrc(String table) {
    String name = "orc" + ++tables;
    // ORC would take a large buffer for each column.
    query(
        "CREATE TABLE %s STORED AS ORC TBLPROPERTIES ('orc.compress.size'='4096') AS SELECT * FROM %s"
            .formatted(name, table),
        Mode.ROW.settings(this));
    return name;
  }

  /** A statement for each function takes seconds, which a test of one function need not spend. */
  private void createFunctionsIn(String sql) {
    for (Matcher call = CALL.matcher(sql); call.find(); ) {
      Optional<FunctionEntry> function = Build.BUNDLE.function(call.group(2));
      if (function.isPresent() && !created.contains(call.group())) {
        create(call.group(), function.get());
      }
    }
  }

  private void create(String name, FunctionEntry function) {
    if (created.isEmpty()) {
      run("CREATE DATABASE IF NOT EXISTS skep", Map.of());
    }
    String kind = name.startsWith("temporary_") ? "TEMPORARY FUNCTION" : "FUNCTION";
    run(
        "CREATE %s %s AS '%s' USING JAR '%s'".formatted(kind, name, function.className(), jar()),
        Map.of());
    created.add(name);
  }

  /** The text of {@code EXPLAIN VECTORIZATION EXPRESSION}, which Hive has from 2.3. */
  public final String vectorizationOf(String sql, String... settings) {
    Result plan =
        query("EXPLAIN VECTORIZATION EXPRESSION " + sql, Mode.VECTORIZED.settings(this, settings));
    return plan.column(0).stream().map(String::valueOf).collect(Collectors.joining("\n"));
  }

  /** Fails with Hive's reason if it would run a query row by row. Returns the plan. */
  public final String requireVectorized(String sql) {
    String plan = vectorizationOf(sql);
    if (!plan.contains("vectorized: true") || plan.contains("vectorized: false")) {
      List<String> reasons = plan.lines().filter(line -> line.contains("notVectorized")).toList();
      throw new SqlFailure("not vectorized: " + reasons, new Exception(plan));
    }
    return plan;
  }

  @Override
  public final String toString() {
    return version.toString();
  }
}
