package dev.skep.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.processor.SkepProcessor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Every block of Java in the manual, compiled into one jar. */
record Snippets(Path jar, List<String> classNames) {
  private static final Pattern BLOCK = Pattern.compile("```java\\R(.*?)```", Pattern.DOTALL);
  private static final Pattern CLASS = Pattern.compile("(?m)^(?:\\w+ )*class (\\w+)");
  private static final String PREAMBLE =
      """
      package manual;
      import static dev.skep.testkit.HiveAssertions.*;
      import static org.assertj.core.api.Assertions.assertThat;
      import dev.skep.api.*;
      import dev.skep.embedded.*;
      import dev.skep.embedded.junit.*;
      import dev.skep.runtime.*;
      import dev.skep.signature.*;
      import dev.skep.testkit.*;
      import dev.skep.testkit.driver.*;
      import java.util.List;
      import java.util.stream.Stream;
      import org.apache.hadoop.hive.ql.exec.UDF;
      import org.apache.hadoop.hive.ql.udf.generic.*;
      import org.junit.jupiter.api.*;
      import org.junit.jupiter.api.extension.ExtendWith;
      """;

  /** Names that two of the imported packages have. Only tests mean the testkit's. */
  private static final String FOR_TESTS =
      "import dev.skep.testkit.Trait; import dev.skep.testkit.driver.Call;\n";

  private static final String FOR_FUNCTIONS = "import dev.skep.api.Check;\n";

  static Snippets compile(Path folder) throws IOException {
    Path classes = Files.createDirectory(folder.resolve("classes"));
    List<String> arguments =
        new ArrayList<>(
            List.of("-processor", SkepProcessor.class.getName(), "-d", classes.toString()));
    List<String> classNames = new ArrayList<>();
    for (String block : blocks()) {
      Matcher declaration = CLASS.matcher(block);
      boolean isClass = declaration.find();
      String name = isClass ? declaration.group(1) : "Snippet" + classNames.size();
      String source = isClass ? FOR_FUNCTIONS + block : FOR_TESTS + asTest(name, block);
      classNames.add("manual." + name);
      arguments.add(
          Files.writeString(folder.resolve(name + ".java"), PREAMBLE + source).toString());
    }
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, arguments.toArray(String[]::new));
    assertThat(status).as(messages.toString(UTF_8)).isZero();

    Path jar = folder.resolve("manual.jar");
    java.util.spi.ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), ".");
    return new Snippets(jar, classNames);
  }

  private static String asTest(String name, String block) {
    String method =
        block.startsWith("@") ? block : "@Test void run() throws Exception {" + block + "}";
    return "class " + name + " {" + method + "}";
  }

  private static Set<String> blocks() throws IOException {
    Set<String> blocks = new LinkedHashSet<>();
    try (Stream<Path> top = Files.list(Path.of(".."));
        Stream<Path> docs = Files.list(Path.of("../docs"))) {
      Stream<Path> files = Stream.concat(top, docs);
      for (Path page : files.filter(file -> file.toString().endsWith(".md")).sorted().toList()) {
        BLOCK
            .matcher(Files.readString(page))
            .results()
            .forEach(block -> blocks.add(block.group(1)));
      }
    }
    return blocks;
  }
}
