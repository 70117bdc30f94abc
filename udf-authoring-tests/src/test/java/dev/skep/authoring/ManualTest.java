package dev.skep.authoring;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.commons.support.AnnotationSupport.findAnnotatedMethods;
import static org.junit.platform.commons.support.HierarchyTraversalMode.TOP_DOWN;

import dev.skep.embedded.EmbeddedHive;
import dev.skep.embedded.FunctionEntry;
import dev.skep.embedded.FunctionJar;
import dev.skep.embedded.junit.HiveExtension;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.commons.annotation.Testable;
import org.junit.platform.commons.support.ReflectionSupport;

/** The manual's Java compiles, its tests pass, and its functions give their examples' results. */
@ExtendWith(HiveExtension.class)
class ManualTest {
  private static Snippets snippets;

  @BeforeAll
  static void compile(@TempDir Path folder) throws IOException {
    snippets = Snippets.compile(folder);
  }

  @Test
  void itsTestsPass(EmbeddedHive hive) throws Exception {
    List<Method> tests = new ArrayList<>();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {snippets.jar().toUri().toURL()})) {
      for (String name : snippets.classNames()) {
        tests.addAll(findAnnotatedMethods(loader.loadClass(name), Testable.class, TOP_DOWN));
      }
      assertThat(tests).hasSizeGreaterThanOrEqualTo(7).allSatisfy(test -> run(test, hive));
    }
  }

  /** JUnit cannot run them, because it would start a second Hive. */
  private static void run(Method test, EmbeddedHive hive) {
    Object instance = ReflectionSupport.newInstance(test.getDeclaringClass());
    if (test.getParameterCount() > 0) {
      hive.execute("DROP TABLE IF EXISTS t; ADD JAR " + snippets.jar().toUri());
      ReflectionSupport.invokeMethod(test, instance, hive);
    } else if (ReflectionSupport.invokeMethod(test, instance) instanceof Stream<?> contract) {
      // One is shown because it fails. The testkit's DocsTest checks how.
      assertThat(contract.findFirst()).isPresent();
    }
  }

  @Test
  void itsFunctionsWork(EmbeddedHive hive) {
    hive.install(snippets.jar());

    List<FunctionEntry> functions = FunctionJar.read(snippets.jar()).functions();
    assertThat(functions).hasSize(5);
    for (FunctionEntry function : functions) {
      FunctionEntry.Example example = function.examples().get(0);
      String sql =
          "SELECT %s(%s) FROM (%s) t"
              .formatted(
                  function.name(),
                  String.join(", ", example.args()),
                  select(example.rows(), example.columns()));
      assertThat(hive.query(sql).rows().stream().map(Object::toString))
          .containsExactlyElementsOf(
              example.result().stream()
                  .map(
                      row ->
                          hive.query("SELECT " + String.join(", ", row)).rows().get(0).toString())
                  .toList());
    }
  }

  private static String select(List<List<String>> rows, List<String> columns) {
    return "SELECT stack(%d, %s) AS (%s)"
        .formatted(
            rows.size(),
            rows.stream().flatMap(List::stream).collect(joining(", ")),
            String.join(", ", columns));
  }
}
