package dev.skep.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of {@code docs/architecture.md}. */
class ArchitectureTest {
  private static final List<String> MODULES =
      List.of(
          "core",
          "processor",
          "common",
          "scalar",
          "aggregate",
          "table",
          "testkit",
          "embedded",
          "cli");
  private static final JavaClasses ALL =
      new ClassFileImporter()
          .importPaths(MODULES.stream().map(module -> path(module, "target/classes")).toList());
  private static final DescribedPredicate<JavaClass> SKEP = resideInAPackage("dev.skep..");
  private static final DescribedPredicate<JavaClass> HAND_WRITTEN_FUNCTIONS =
      in("scalar aggregate table")
          .and(
              describe("are not generated", type -> !type.getName().matches(".*UD[AT]?F(\\$.*)?")));

  @ParameterizedTest(name = "{0} uses only {1}")
  @CsvSource({
    "core, core",
    "processor, processor core",
    "common, common core",
    "scalar, scalar common core",
    "aggregate, aggregate common core",
    "table, table common core",
    "testkit, testkit",
    "embedded, embedded",
    "cli, cli embedded testkit",
  })
  void modulesDependOneWay(String module, String allowed) {
    noClasses()
        .that(in(module))
        .should()
        .dependOnClassesThat(SKEP.and(not(in(allowed))))
        .check(ALL);
  }

  @ParameterizedTest(name = "{0} uses only {1}")
  @CsvSource({
    "api, api",
    "api.state, api..",
    "signature, api signature",
    "compat, api signature compat",
    "runtime.io, api signature compat runtime.io",
    "processor, api.. signature processor",
    "common.., api.. common..",
    "testkit.driver, testkit.driver",
    "cli.support, embedded cli.support",
    "cli.connect, embedded cli.support cli.connect",
    "cli.sql, embedded cli.support cli.connect cli.sql",
    "cli.install, embedded cli.support cli.connect cli.install",
    "cli.check, testkit.. cli.support cli.check",
  })
  void packagesDependOneWay(String user, String allowed) {
    noClasses()
        .that(packages(user))
        .should()
        .dependOnClassesThat(SKEP.and(not(packages(allowed))))
        .check(ALL);
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching("dev.skep.(**)").should().beFreeOfCycles().check(ALL);
  }

  @Test
  void theCoreUsesNoLibrary() {
    classes()
        .that(in("core"))
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("dev.skep..", "java..", "org.apache.hadoop..", "org.jspecify..")
        .check(ALL);
  }

  @Test
  void logicKnowsNothingOfHive() {
    noClasses()
        .that(packages("api.. signature processor common..").or(HAND_WRITTEN_FUNCTIONS))
        .should()
        .dependOnClassesThat(
            resideInAPackage("org.apache.hadoop..").or(packages("runtime.. compat")))
        .check(ALL);
  }

  @Test
  void functionModulesExposeOnlyGeneratedClasses() {
    classes()
        .that(HAND_WRITTEN_FUNCTIONS)
        .and()
        .areTopLevelClasses()
        .should()
        .notBePublic()
        .check(ALL);
  }

  @Test
  void driversNeedNoTestFramework() {
    noClasses()
        .that(packages("testkit.driver"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.junit..", "org.assertj..")
        .check(ALL);
  }

  @Test
  void everyPackageSaysWhatItHolds() throws IOException {
    for (String module : MODULES) {
      try (Stream<Path> files = Files.walk(path(module, "src/main/java"))) {
        assertThat(files.filter(Files::isRegularFile).map(Path::getParent).distinct())
            .isNotEmpty()
            .allSatisfy(
                folder ->
                    assertThat(folder.resolve("package-info.java")).content().contains("/**"));
      }
    }
  }

  private static DescribedPredicate<JavaClass> in(String modules) {
    List<String> folders =
        Stream.of(modules.split(" ")).map(name -> "/udf-" + name + "/target/").toList();
    return describe(
        "are in " + modules,
        type ->
            type.getBaseComponentType().getSource().stream()
                .anyMatch(
                    source -> folders.stream().anyMatch(source.getUri().toString()::contains)));
  }

  private static DescribedPredicate<JavaClass> packages(String names) {
    return resideInAnyPackage(
        Stream.of(names.split(" ")).map(name -> "dev.skep." + name).toArray(String[]::new));
  }

  private static Path path(String module, String folder) {
    return Path.of("..", "udf-" + module, folder).toAbsolutePath().normalize();
  }
}
