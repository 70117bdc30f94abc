package dev.skep.cli.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.embedded.FunctionEntry;
import dev.skep.embedded.FunctionJar;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class PlanTest {
  private static final List<String> NAMES = List.of("a", "b", "c", "built_in", "my_a", "retired");
  private static final FunctionJar JAR =
      new FunctionJar(
          Path.of("lib.jar"),
          "lib",
          "2",
          "222222222222",
          Stream.of("a", "b", "c", "built_in")
              .map(
                  name ->
                      new FunctionEntry(
                          name,
                          "scalar",
                          "lib." + name,
                          "",
                          "",
                          "",
                          List.of(),
                          List.of(),
                          List.of()))
              .toList());
  private static final String URI = "hdfs:///" + JAR.installedName();
  private static final Definition FOREIGN = new Definition("their.F", List.of("hdfs:///their.jar"));
  private static final Definition BUILT_ON_OURS =
      new Definition("their.G", List.of(URI, "hdfs:///their.jar"));

  @Provide
  Arbitrary<Map<String, Definition>> servers() {
    Arbitrary<Definition> old =
        Arbitraries.of("a", "b", "retired")
            .map(name -> new Definition("lib." + name, List.of("hdfs:///lib-1-111111111111.jar")));
    return Arbitraries.maps(
        Arbitraries.of(NAMES).map(name -> "d." + name),
        Arbitraries.oneOf(old, Arbitraries.of(FOREIGN, BUILT_ON_OURS, Definition.UNREADABLE)));
  }

  @Provide
  Arbitrary<Set<FunctionEntry>> choices() {
    return Arbitraries.subsetOf(JAR.functions());
  }

  @Property(seed = "1", tries = 300)
  void afterAKillAtAnyStatementASecondRunEndsInTheSameState(
      @ForAll("servers") Map<String, Definition> start,
      @ForAll("choices") Set<FunctionEntry> chosen) {
    NavigableMap<String, Definition> goal = run(start, chosen, Integer.MAX_VALUE);
    assertThat(plan(goal, chosen).changes()).isEmpty();
    assertThat(goal.keySet()).isSubsetOf(NAMES.stream().map(name -> "d." + name).toList());
    start.forEach(
        (function, definition) -> {
          if (!definition.className().startsWith("lib.")) {
            assertThat(goal).containsEntry(function, definition);
          } else if (goal.containsKey(function)) {
            assertThat(function).isNotEqualTo("d.built_in");
            assertThat(goal.get(function).jars()).containsExactly(URI);
          }
        });
    for (int kill = 0; kill <= 2 * plan(start, chosen).changes().size(); kill++) {
      assertThat(run(run(start, chosen, kill), chosen, Integer.MAX_VALUE)).isEqualTo(goal);
    }
  }

  private static Plan plan(Map<String, Definition> functions, Set<FunctionEntry> chosen) {
    Map<String, FunctionEntry> byName = new TreeMap<>();
    chosen.forEach(entry -> byName.put(entry.name(), entry));
    Catalog catalog = new Catalog(Set.of("built_in"), new TreeMap<>(functions));
    return Plan.toInstall(catalog, JAR, URI, List.of("d"), byName);
  }

  private static NavigableMap<String, Definition> run(
      Map<String, Definition> start, Set<FunctionEntry> chosen, int statements) {
    NavigableMap<String, Definition> functions = new TreeMap<>(start);
    int left = statements;
    for (Change change : plan(start, chosen).changes()) {
      if (change.before() != null && left-- > 0) {
        assertThat(functions.remove(change.function())).isEqualTo(change.before());
      }
      if (change.after() != null && left-- > 0) {
        assertThat(functions.put(change.function(), change.after())).isNull();
      }
    }
    return functions;
  }
}
