package dev.skep.it.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.skep.embedded.Statement;
import dev.skep.it.support.Build;
import dev.skep.it.support.Engines;
import dev.skep.it.support.SqlFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Keeps {@code docs/migrating.md} true, by running its calls on Skep and on Brickhouse. */
class MigratingTest {
  private static final Path BRICKHOUSE = Build.ROOT.resolve("udf-it/target/brickhouse.jar");

  private static String page;
  private static String brickhouseScript;

  @BeforeAll
  static void createTables() throws IOException {
    page = Files.readString(Build.ROOT.resolve("docs/migrating.md")).replace("\r\n", "\n");
    try (ZipFile jar = new ZipFile(BRICKHOUSE.toFile())) {
      brickhouseScript =
          new String(jar.getInputStream(jar.getEntry("brickhouse.hql")).readAllBytes(), UTF_8);
    }
    Engines.hive().execute("ADD JAR " + BRICKHOUSE.toUri());
    Statement.split(StringUtils.substringBetween(page, "```sql", "```"))
        .forEach(statement -> Engines.hive().execute(statement.text()));
  }

  @AfterAll
  static void dropTables() {
    Engines.hive().execute("DROP TABLE one", "DROP TABLE many");
  }

  @TestFactory
  Stream<DynamicTest> bothSidesGiveWhatIsShown() {
    return Stream.of("one", "many")
        .flatMap(
            table ->
                rowsUnder("`FROM " + table + "`").stream()
                    .map(cells -> dynamicTest(cells.get(0), () -> compare(cells, table))));
  }

  @Test
  void everyNameForMaxComputeExists() {
    assertThat(rowsUnder("## MaxCompute"))
        .allSatisfy(
            cells ->
                assertThat(Build.BUNDLE.function(name(cells.get(1)))).as(cells.get(1)).isPresent());
  }

  private static void compare(List<String> cells, String table) {
    String name = name(cells.get(0));
    String className = StringUtils.substringBetween(brickhouseScript, " " + name + " AS '", "'");
    Engines.hive()
        .execute("CREATE TEMPORARY FUNCTION brickhouse_%s AS '%s'".formatted(name, className));

    assertThat(outcome("brickhouse_" + cells.get(0), table)).isEqualTo(cells.get(1));
    assertThat(outcome("skep." + cells.get(2), table))
        .isEqualTo(cells.get(cells.get(3).equals("same") ? 1 : 3));
  }

  private static String outcome(String call, String table) {
    try {
      return Engines.hive().query("SELECT " + call + " FROM " + table).rows().stream()
          .map(row -> row.stream().map(MigratingTest::show).collect(joining(", ")))
          .collect(joining("; "));
    } catch (SqlFailure e) {
      return "error";
    }
  }

  private static String show(Object value) {
    return String.valueOf(value instanceof Map<?, ?> map ? new TreeMap<>(map) : value);
  }

  private static String name(String call) {
    return StringUtils.substringBefore(call, "(");
  }

  private static List<List<String>> rowsUnder(String heading) {
    List<List<String>> rows =
        StringUtils.substringAfter(page, heading)
            .lines()
            .dropWhile(line -> !line.startsWith("|---"))
            .skip(1)
            .takeWhile(line -> line.startsWith("|"))
            .map(line -> List.of(line.substring(2).replace("`", "").split(" \\| ?", -1)))
            .toList();
    assertThat(rows).as(heading).isNotEmpty();
    return rows;
  }
}
