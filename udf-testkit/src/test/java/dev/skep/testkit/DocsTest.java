package dev.skep.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps docs/testkit.md true. */
class DocsTest {
  private final String page = Files.readString(Path.of("../docs/testkit.md"));

  DocsTest() throws IOException {}

  @Test
  void listsEveryCheck() {
    assertThat(Check.values())
        .allSatisfy(
            check ->
                assertThat(page)
                    .contains(
                        "| `" + check + "` | " + check.title() + " | " + check.when() + " |"));
  }

  @Test
  void theFirstExampleGivesTheDiagnosisShown(@TempDir Path folder) throws Exception {
    Class<?> function =
        compile(
            folder,
            "Capitalize",
            "import org.apache.hadoop.hive.ql.exec.UDF;\n" + block("java", "class Capitalize "));

    assertThat(ContractTest.run(Contract.of(function).signature("string").tests()))
        .extracting(Throwable::getMessage)
        .contains(block("text", "fails NO_CRASH").strip());
  }

  @Test
  void theDependencyShownIsTheExampleProjects() throws IOException {
    assertThat(Files.readString(Path.of("../examples/existing-udf/pom.xml")))
        .containsIgnoringWhitespaces(block("xml", "udf-testkit"));
  }

  private static Class<?> compile(Path folder, String name, String source) throws Exception {
    Path file = Files.writeString(folder.resolve(name + ".java"), source);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-nowarn", file.toString()))
        .isZero();
    return new URLClassLoader(new URL[] {folder.toUri().toURL()}).loadClass(name);
  }

  private String block(String language, String containing) {
    return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
        .matcher(page)
        .results()
        .map(match -> match.group(1))
        .filter(text -> text.contains(containing))
        .findFirst()
        .orElseThrow();
  }
}
