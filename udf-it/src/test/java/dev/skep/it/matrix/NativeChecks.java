package dev.skep.it.matrix;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.embedded.FunctionEntry;
import dev.skep.embedded.FunctionEntry.Parameter;
import dev.skep.embedded.FunctionEntry.Signature;
import dev.skep.it.support.Build;
import dev.skep.it.support.Engine;
import dev.skep.it.support.Table;
import dev.skep.it.support.Version;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Hive 2.3 and later choose a native expression for each signature that the manifest promises. */
final class NativeChecks extends Checks {
  private static final Pattern NOT_PRIMITIVE = Pattern.compile("<|\\b([A-Z]|any|type)\\b");
  private static final Pattern ADAPTED = Pattern.compile("VectorUDFAdaptor\\(\\S*?\\([^)]*\\)");

  private final Set<String> columns = new LinkedHashSet<>();

  NativeChecks(Engine engine) {
    super(engine);
  }

  @Override
  void declare() {
    if (version.isHiveSince(Version.HIVE_2_3)) {
      check("native signatures need no adaptor", this::noneIsAdapted);
    }
  }

  private void noneIsAdapted() {
    boolean hasContainers = version.isHiveSince(Version.HIVE_3_1);
    Set<String> values = new LinkedHashSet<>();
    Set<String> conditions = new LinkedHashSet<>();
    for (FunctionEntry function : Build.BUNDLE.functions()) {
      for (Signature signature : function.signatures()) {
        if (signature.isNative() && (hasContainers || isPrimitive(signature))) {
          for (String datetime : List.of("string", "date", "timestamp")) {
            String call = shortestCall(function, signature, datetime);
            values.add(call);
            if (signature.result().equals("boolean")) {
              conditions.add(call);
            }
          }
        }
      }
    }
    Table nulls = Table.of(columns.toArray(String[]::new)).row(new Object[columns.size()]);
    String table = engine.copyToOrc(engine.load(nulls));
    String where = conditions.isEmpty() ? "" : " WHERE " + String.join(" OR ", conditions);

    String plan =
        engine.requireVectorized("SELECT " + String.join(", ", values) + " FROM " + table + where);

    assertThat(ADAPTED.matcher(plan).results().map(MatchResult::group)).isEmpty();
    assertThat(Pattern.compile("\\w(Col|Scalar)\\((col|val) ").matcher(plan).results())
        .hasSizeGreaterThanOrEqualTo(values.size());
  }

  private static boolean isPrimitive(Signature signature) {
    return !NOT_PRIMITIVE.matcher(signature.result()).find()
        && signature.parameters().stream()
            .noneMatch(each -> NOT_PRIMITIVE.matcher(each.type()).find());
  }

  private String shortestCall(FunctionEntry function, Signature signature, String datetime) {
    List<String> arguments = new ArrayList<>();
    for (Parameter parameter : signature.parameters()) {
      if (!parameter.optional()) {
        arguments.add(
            parameter.constant()
                ? exampleOfConstant(function, arguments.size())
                : columnOf(parameter.type().replace("datetime", datetime)));
      }
    }
    return arguments.stream().collect(joining(", ", "skep." + function.name() + "(", ")"));
  }

  private String columnOf(String wanted) {
    String type = wanted.replaceAll("\\b([A-Z]|any)\\b", "string");
    String name = type.replaceAll("\\W", "_") + "_column";
    columns.add(name + " " + type);
    return name;
  }

  private static String exampleOfConstant(FunctionEntry function, int index) {
    return function.examples().stream()
        .filter(e -> index < e.args().size() && !e.columns().contains(e.args().get(index)))
        .map(example -> example.args().get(index))
        .findFirst()
        .orElseThrow(
            () -> new AssertionError(function.name() + " needs an example of its constant"));
  }
}
