package dev.skep.embedded;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;

/** What Hive 4.0 needs of the JVM, checked before it can fail obscurely. */
final class Jvm {
  /** Hadoop 3.3 calls Subject.getSubject, which later releases refuse. */
  private static final int NEWEST_RELEASE = 22;

  static final String TOO_NEW =
      "Hive 4.0 does not run on Java "
          + Runtime.version().feature()
          + ". Set JAVA_HOME to a JDK 17.";

  private Jvm() {}

  static void requireFitForHive() {
    if (Runtime.version().feature() > NEWEST_RELEASE) {
      throw new EmbeddedHiveException(TOO_NEW);
    }
    String missing =
        Stream.of("java.net", "java.nio", "java.util", "java.util.concurrent.atomic")
            .filter(name -> !Object.class.getModule().isOpen(name, Jvm.class.getModule()))
            .map(name -> "--add-opens=java.base/" + name + "=ALL-UNNAMED")
            .collect(joining(" "));
    if (!missing.isEmpty()) {
      throw new EmbeddedHiveException(
          "Hive needs these JVM options (with Maven, in Surefire's argLine): " + missing);
    }
  }
}
