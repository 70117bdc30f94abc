package dev.skep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.embedded.fixture.Jars;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code ddl} and {@code functions}, which start no Hive. */
class OfflineCommandsTest {
  private static Path jar;

  @BeforeAll
  static void build(@TempDir Path folder) throws IOException {
    jar = Jars.build(folder, "tags", "1.0", "tag", "trace", "array_distinct");
  }

  private static Run run(String words, String... more) {
    return Run.skep(
        Stream.of(words.split(" "), more, new Object[] {"--from", jar})
            .flatMap(Arrays::stream)
            .toArray());
  }

  @Test
  void permanentFunctionsLeaveOutTheEnginesBuiltIns() {
    Run hive4 = run("ddl --engine hive-4.0 --database Sales --jar hdfs:///t.jar --only tag,a");
    assertThat(hive4.ok().lines())
        .containsExactly(
            "DROP FUNCTION IF EXISTS sales.tag;",
            "CREATE FUNCTION sales.tag AS 'tags.TAG' USING JAR 'hdfs:///t.jar';");
    assertThat(hive4.err()).contains("array_distinct");
    assertThat(run("ddl --engine hive-3.1 --database d --jar x.jar").ok())
        .contains("d.array_distinct AS");
    assertThat(run("ddl --engine hive-4.0 --database d --jar x.jar --prefix my_").ok())
        .contains("d.my_array_distinct AS");
  }

  @Test
  void temporaryFunctionsAndTheReverse() {
    assertThat(run("ddl --engine spark-4.3 --temporary --jar /t.jar --only tag").ok().lines())
        .containsExactly(
            "ADD JAR /t.jar;",
            "DROP TEMPORARY FUNCTION IF EXISTS tag;",
            "CREATE TEMPORARY FUNCTION tag AS 'tags.TAG';");
    assertThat(run("ddl --engine hive-1.1 --drop --database order --only t").ok().lines())
        .containsExactly(
            "DROP FUNCTION IF EXISTS `order`.tag;", "DROP FUNCTION IF EXISTS `order`.trace;");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a'b", "a;DROP TABLE t", "a b", "a`b", "${env:HOME}", "a\\", "a\nb", ""})
  void textThatCouldChangeAStatementIsRefused(String text) {
    String ddl = "ddl --engine hive-3.1 ";
    assertThat(run(ddl + "--jar x.jar --database", text).failure(2)).contains("--database");
    assertThat(run(ddl + "--database d --jar", text).failure(2)).contains("--jar");
    assertThat(run(ddl + "--database d --jar x.jar --prefix", text).failure(2))
        .contains("--prefix");
  }

  @Test
  void aWrongJarGetsAdvice() {
    assertThat(Run.skep("functions", "--from", "missing.jar").failure(1))
        .contains("Check the path");
    assertThat(Run.skep("functions", "--from", "pom.xml").failure(1)).contains("not a whole jar");
  }

  @Test
  void wrongCallsSayWhatIsRight() {
    assertThat(run("ddl --engine hive-3 --temporary --jar x").failure(2)).contains("hive-3.1");
    assertThat(run("ddl --engine hive-3.1 --temporary --jar x --only no").failure(2))
        .contains("'no'");
    assertThat(run("functions trase").failure(1)).contains("Did you mean trace?");
    assertThat(run("status --url jdbc:hive2:///").failure(1)).contains("HOST");
    assertThat(run("status --password sesame").failure(2)).doesNotContain("sesame");
    assertThat(run("status jdbc:hive2://127.0.0.1:1/;password=sesame").failure(2))
        .doesNotContain("sesame");
  }

  @Test
  void functionsAreListedAndDescribed() {
    assertThat(run("functions").ok().lines())
        .hasSize(3)
        .contains("tag             t  scalar     Tags s.");
    assertThat(run("functions TAG").ok())
        .contains("tag(s string) -> string", "tag('a') -> 'a by tags-1.0'", "tags.TAG");
  }
}
