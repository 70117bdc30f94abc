package dev.skep.cli.install;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;

/** Writes {@code skep ddl}'s script for each engine, for those who take only the jar. */
public final class DdlScripts {
  private static final String DATABASE = "skep";

  private DdlScripts() {}

  /** Takes the jar of functions and the folder for the scripts. The build calls it. */
  public static void main(String[] args) throws IOException {
    Path jar = Path.of(args[0]);
    Path folder = Files.createDirectories(Path.of(args[1]));
    for (Engine engine : Engine.values()) {
      Files.writeString(folder.resolve(engine + ".sql"), script(jar, engine));
    }
  }

  private static String script(Path jar, Engine engine) {
    String uri = "hdfs:///apps/udf/" + jar.getFileName();
    StringWriter script = new StringWriter();
    script.write(
        """
        -- Registers the functions that %s lacks, in the database %s. Safe to run twice.
        -- First put the jar at %s
        CREATE DATABASE IF NOT EXISTS %2$s;
        """
            .formatted(engine, DATABASE, uri));
    int status =
        new CommandLine(new DdlCommand())
            .setOut(new PrintWriter(script))
            .setErr(new PrintWriter(Writer.nullWriter()))
            .execute(
                "--engine=" + engine, "--database=" + DATABASE, "--jar=" + uri, "--from=" + jar);
    if (status != ExitCode.OK) {
      throw new IllegalStateException("'skep ddl --from " + jar + "' fails for " + engine);
    }
    return script.toString();
  }
}
