package dev.skep.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileUtil;
import org.jspecify.annotations.Nullable;

/** Spark in this JVM. It is called by reflection, so that the build need not download it. */
final class LocalSpark implements AutoCloseable {
  private final Path folder = Files.createTempDirectory("skep-spark");
  private final Object session;

  LocalSpark() throws IOException, ReflectiveOperationException {
    Map.of(
            "spark.master", "local[1]",
            "spark.ui.enabled", "false",
            "spark.driver.host", "127.0.0.1",
            "spark.driver.bindAddress", "127.0.0.1",
            "spark.sql.shuffle.partitions", "2",
            "spark.sql.warehouse.dir", folder.resolve("warehouse").toString(),
            "spark.hadoop.hive.exec.scratchdir", folder.resolve("scratch").toString(),
            "spark.hadoop.javax.jdo.option.ConnectionURL",
                "jdbc:derby:memory:metastore;create=true",
            "derby.stream.error.file", folder.resolve("derby.log").toString())
        .forEach(System::setProperty);
    Object builder =
        Class.forName("org.apache.spark.sql.SparkSession").getMethod("builder").invoke(null);
    session = call(call(builder, "enableHiveSupport"), "getOrCreate");
    call(call(session, "sparkContext"), "setLogLevel", "ERROR");
  }

  /** Runs a statement, and returns its one value, or null if it has no rows. */
  @Nullable Object run(String sql) {
    List<?> rows = (List<?>) call(call(session, "sql", sql), "collectAsList");
    return rows.isEmpty() ? null : call(call(rows.get(0), "toSeq"), "head");
  }

  private static Object call(Object target, String method, String... arguments) {
    try {
      Class<?>[] types =
          Collections.nCopies(arguments.length, String.class).toArray(Class<?>[]::new);
      return target.getClass().getMethod(method, types).invoke(target, (Object[]) arguments);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Spark failed in " + method, e);
    }
  }

  @Override
  public void close() {
    call(session, "stop");
    FileUtil.fullyDelete(folder.toFile());
  }
}
