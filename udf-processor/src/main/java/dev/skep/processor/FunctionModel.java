package dev.skep.processor;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.squareup.javapoet.ClassName;
import dev.skep.api.AggregateFunction;
import dev.skep.api.Trait;
import dev.skep.signature.Signature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.lang.model.element.Element;

/** Everything known about one function. Code, help and the manifest all come from this. */
final class FunctionModel {
  final FunctionKind kind;
  final Element origin;
  final String name;
  final String doc;
  final String details;
  final List<Trait> traits;
  final String packageName;
  final List<OverloadModel> overloads = new ArrayList<>();
  final List<ExampleModel> examples = new ArrayList<>();

  FunctionModel(
      FunctionKind kind,
      Element origin,
      String packageName,
      String name,
      String doc,
      String details,
      Trait[] traits) {
    this.kind = kind;
    this.origin = origin;
    this.packageName = packageName;
    this.name = name;
    this.doc = doc;
    this.details = details;
    this.traits = Arrays.asList(traits);
  }

  String camelName() {
    return Arrays.stream(name.split("_+"))
        .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
        .collect(joining());
  }

  /** It follows the SQL name, so that renaming Java code cannot break a metastore. */
  ClassName generatedClass() {
    return ClassName.get(packageName, camelName() + kind.classSuffix);
  }

  boolean isDeterministic() {
    return !traits.contains(Trait.NONDETERMINISTIC);
  }

  boolean zeroWhenEmpty() {
    return kind == FunctionKind.AGGREGATE
        && origin.getAnnotation(AggregateFunction.class).zeroWhenEmpty();
  }

  List<OverloadModel> overloadsTaking(int count) {
    return overloads.stream().filter(each -> each.signature.takes(count)).collect(toList());
  }

  /** Hive picks a native expression by count, so every overload of that count must have a loop. */
  boolean isNativeFor(int count) {
    List<OverloadModel> candidates = overloadsTaking(count);
    return kind == FunctionKind.SCALAR
        && !candidates.isEmpty()
        && candidates.stream().allMatch(OverloadModel::isVectorizable);
  }

  boolean isNative(OverloadModel overload) {
    return IntStream.rangeClosed(1, Signature.MAX_NATIVE_ARGUMENTS)
        .anyMatch(count -> overload.signature.takes(count) && isNativeFor(count));
  }
}
