package dev.skep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.cli.install.DdlScripts;
import dev.skep.embedded.FunctionJar;
import dev.skep.embedded.fixture.Jars;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The commands against a real HiveServer2 and HDFS, with passwords and authorization on. */
@Timeout(900)
class ServerTest {
  private static final String BOTH = "--database sales --database order";

  @TempDir static Path folder;
  private static Cluster cluster;
  private static Path first;
  private static Path second;

  @BeforeAll
  @Timeout(300)
  static void start() throws Exception {
    cluster = new Cluster(folder);
    cluster.restart();
    first = Jars.build(folder, "tags", "1.0", "tag", "kept", "retired", "clash", "upper");
    second = Jars.build(folder, "tags", "2.0", "tag", "kept", "added", "clash", "upper");
  }

  @AfterAll
  static void stop() {
    cluster.close();
  }

  private static String url(String user) {
    return cluster.url() + ";user=" + user + ";password=" + Cluster.PASSWORD;
  }

  private static Run asAdmin(String words, Object... more) {
    return Run.skep(
        Stream.of(words.split(" "), new Object[] {"--url", url("ops"), "--role", "admin"}, more)
            .flatMap(Arrays::stream)
            .toArray());
  }

  private static Run install(Path jar, String options) throws IOException {
    return asAdmin(
        "install " + options, "--from", jar, "--jar-dir", cluster.files().getUri() + "/udf");
  }

  private static List<String> sql(String script) {
    return asAdmin("sql --format tsv --no-header", "-e", script).ok().lines().toList();
  }

  /** Passwords and HADOOP_CONF_DIR come from the environment, so this needs a process. */
  private static ProcessBuilder installProcess(Path jar) {
    String words =
        "install --user ops --role admin --jar-dir hdfs:///udf --only tag,added --no-probe " + BOTH;
    ProcessBuilder process =
        Run.java("", Skep.class.getName(), "--url", cluster.url(), "--from", jar);
    process.command().addAll(process.command().size() - 4, List.of(words.split(" ")));
    process.environment().put("SKEP_PASSWORD", Cluster.PASSWORD);
    process.environment().put("HADOOP_CONF_DIR", cluster.confDir().toString());
    return process;
  }

  @Test
  void fromInstallToUninstall() throws Exception {
    org.apache.hadoop.fs.Path foreign = new org.apache.hadoop.fs.Path("/own.jar");
    cluster
        .files()
        .copyFromLocalFile(
            new org.apache.hadoop.fs.Path(Jars.build(folder, "own", "1", "clash").toUri()),
            foreign);
    sql(
        "CREATE DATABASE sales; CREATE DATABASE `order`;"
            + " CREATE FUNCTION sales.clash AS 'own.CLASH' USING JAR 'hdfs:///own.jar'");

    aDryRunChangesNothing();
    installsIntoTwoDatabases();
    cluster.restart();
    assertThat(cluster.beeline("USE sales;\nSELECT tag('a'), `order`.kept('b'), clash('c');"))
        .containsExactly("a by tags-1.0\tb by tags-1.0\tc by own-1");
    aFailedUpgradeIsUndone();
    aKilledUpgradeIsFinished();
    downgrades();
    uninstalls();
  }

  private static void aDryRunChangesNothing() throws IOException {
    assertThat(install(first, "--dry-run " + BOTH).ok())
        .contains("upload   hdfs://", "create   sales.tag", "create   order.clash")
        .contains(
            "skip     sales.clash: it is someone else's",
            "sales.upper: the server has it built in");
    assertThat(sql("SHOW FUNCTIONS LIKE 'sales.%'")).containsExactly("sales.clash");
    assertThat(cluster.files().exists(new org.apache.hadoop.fs.Path("/udf"))).isFalse();
  }

  private static void installsIntoTwoDatabases() throws Exception {
    assertThat(install(first, BOTH).ok())
        .contains("7 changed", "RELOAD FUNCTION")
        .contains("wrong results for window queries", "hive.vectorized.execution.ptf.enabled");
    assertThat(
            cluster.beeline(
                """
                SELECT sales.tag('a'), `order`.clash('b'), sales.clash('c');
                USE sales;
                SELECT tag('a'), upper('b');
                DESCRIBE FUNCTION EXTENDED tag;"""))
        .startsWith(
            "a by tags-1.0\tb by tags-1.0\tc by own-1", "a by tags-1.0\tB", "tag(s) - Tags s.")
        .endsWith(
            "Resource:"
                + cluster.files().getUri()
                + "/udf/"
                + FunctionJar.read(first).installedName());
    assertThat(install(first, "--no-probe " + BOTH).ok())
        .contains("0 changed")
        .doesNotContain("upload", "RELOAD");
  }

  private static void aFailedUpgradeIsUndone() throws IOException {
    for (String step : List.of("CREATE FUNCTION `order`.kept", "SELECT")) {
      Files.writeString(cluster.trap(), step);
      assertThat(install(second, BOTH).failure(1))
          .contains("the metastore is down", "as they were before");
      assertThat(asAdmin("status --no-probe", "--from", first).ok())
          .contains("sales: up to date", "order: up to date", "default: not installed");
    }
  }

  /** The kill falls between the drop and the creation of a function that --only does not name. */
  private static void aKilledUpgradeIsFinished() throws Exception {
    Files.writeString(cluster.trap(), "CREATE FUNCTION sales.kept AS");
    Files.createFile(cluster.hold());
    Process upgrade =
        installProcess(second)
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.DISCARD)
            .start();
    while (Files.exists(cluster.trap()) && upgrade.isAlive()) {
      Thread.sleep(20);
    }
    upgrade.destroyForcibly().waitFor();
    Files.delete(cluster.hold());
    assertThat(sql("SHOW FUNCTIONS LIKE 'sales.kept'")).isEmpty();

    assertThat(Run.toEnd(installProcess(second)).ok()).doesNotContain(Cluster.PASSWORD);
    assertThat(
            cluster.beeline(
                """
                SELECT sales.kept('a'), `order`.added('b'), sales.clash('c');
                SHOW FUNCTIONS LIKE 'sales.%';"""))
        .containsExactly(
            "a by tags-2.0\tb by tags-2.0\tc by own-1",
            "sales.added",
            "sales.clash",
            "sales.kept",
            "sales.tag");
  }

  private static void downgrades() throws IOException {
    assertThat(install(first, "--no-probe " + BOTH).ok())
        .contains("drop     sales.added", "reconnect");
    assertThat(sql("SELECT sales.retired('a'), `order`.tag('b')"))
        .containsExactly("a by tags-1.0\tb by tags-1.0");
  }

  private static void uninstalls() throws Exception {
    assertThat(asAdmin("uninstall " + BOTH, "--from", second).ok()).contains("7 dropped");
    assertThat(cluster.beeline("SHOW FUNCTIONS LIKE '%.%';\nSELECT sales.clash('c');"))
        .containsExactly("sales.clash", "c by own-1");
    assertThat(cluster.files().listStatus(new org.apache.hadoop.fs.Path("/udf")))
        .extracting(FileStatus::getPath)
        .extracting(path -> path.getName())
        .containsExactly(
            FunctionJar.read(first).installedName(), FunctionJar.read(second).installedName());
  }

  @Test
  void theManualsCommandsWork() throws IOException {
    Path jar = Jars.build(folder, "manual", "1.0", "shown");
    Path report = Files.writeString(folder.resolve("report.sql"), "SELECT 1");
    sql("CREATE DATABASE manual_sales; CREATE DATABASE manual_search");
    String pages =
        Files.readString(Path.of("../docs/install.md"))
            + Files.readString(Path.of("../docs/cli.md"));

    assertThat(pages.replace("\\\n", "").lines())
        .filteredOn(line -> line.startsWith("./skep ") && line.contains("--url"))
        .hasSizeGreaterThan(2)
        .allSatisfy(
            line -> {
              String words =
                  line.replaceAll("^./skep |--url \\S+", "")
                      .replace("--database ", "--database manual_")
                      .replace("hdfs://", cluster.files().getUri().toString())
                      .replace("report.sql", report.toString())
                      .replaceAll(" +", " ");
              (words.startsWith("sql") ? asAdmin(words) : asAdmin(words, "--from", jar)).ok();
            });
  }

  @Test
  void theReadyScriptRegistersTheJar() throws IOException {
    Path jar = Jars.build(folder, "ready", "1.0", "stamp", "upper");
    DdlScripts.main(new String[] {jar.toString(), folder.resolve("ddl").toString()});
    cluster
        .files()
        .copyFromLocalFile(
            new org.apache.hadoop.fs.Path(jar.toUri()),
            new org.apache.hadoop.fs.Path("/apps/udf/ready-1.0.jar"));

    String script = Files.readString(folder.resolve("ddl/hive-4.0.sql"));
    assertThat(sql(script + script + "SHOW FUNCTIONS LIKE 'skep.%'; SELECT skep.stamp('a')"))
        .containsExactly("skep.stamp", "a by ready-1.0");
  }

  @Test
  void rowsFromAServerLookLikeEmbeddedOnes() {
    String query =
        "SELECT map(1, array('张\\t三')) m, CAST(0.1 AS float) f, CAST(1 AS decimal(4,2)) d,"
            + " TIMESTAMP '2024-03-10 02:30:00' t, DATE '2024-02-29' dt, unhex('00ff') b, NULL n";
    assertThat(asAdmin("sql --format json", "-e", query).ok().strip())
        .isEqualTo(
            "{\"m\":{\"1\":[\"张\\t三\"]},\"f\":0.1,\"d\":1.00,\"t\":\"2024-03-10 02:30:00\","
                + "\"dt\":\"2024-02-29\",\"b\":\"00FF\",\"n\":null}");
    assertThat(asAdmin("sql", "-e", "\nSELECT * FROM nowhere").failure(1))
        .startsWith("skep: line 2: Table not found 'nowhere'");
  }

  @Test
  void eachObstacleGetsAdviceAndNoPasswordIsShown() throws IOException {
    String dead = "jdbc:hive2://127.0.0.1:" + Cluster.freePort() + "/;password=" + Cluster.PASSWORD;
    String hdfs = cluster.files().getUri() + "/other";
    List<String> messages =
        List.of(
            Run.skep("status", "--from", first, "--url", dead).failure(1),
            Run.skep("status", "--from", first, "--url", url("ops") + "-wrong").failure(1),
            install(first, "--database nowhere").failure(1),
            Run.skep(
                    "install",
                    "--from",
                    first,
                    "--url",
                    url("analyst"),
                    "--database",
                    "default",
                    "--jar-dir",
                    hdfs)
                .failure(1),
            asAdmin("install --database default --jar-dir hdfs:///udf", "--from", first).failure(1),
            asAdmin("install --database default --jar-dir /udf", "--from", first).failure(2));
    assertThat(messages)
        .noneMatch(message -> message.contains(Cluster.PASSWORD))
        .satisfiesExactly(
            message -> assertThat(message).contains("Cannot reach 127.0.0.1:", "is running"),
            message -> assertThat(message).contains("refused the login"),
            message -> assertThat(message).contains("CREATE DATABASE nowhere"),
            message -> assertThat(message).contains("Permission denied", "--role admin"),
            message -> assertThat(message).contains("HADOOP_CONF_DIR"),
            message -> assertThat(message).contains("Start it with hdfs://"));
  }
}
