package dev.skep.processor;

import static java.util.Objects.requireNonNull;

import dev.skep.api.AggregateFunction;
import dev.skep.api.Example;
import dev.skep.api.Overload;
import dev.skep.api.ScalarFunction;
import dev.skep.api.TableFunction;
import dev.skep.api.Trait;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Reads an annotated class or method into a {@link FunctionModel}. */
final class FunctionParser {
  private final ProcessingEnvironment environment;
  private final FunctionKind kind;
  private final Element element;

  FunctionParser(ProcessingEnvironment environment, FunctionKind kind, Element element) {
    this.environment = environment;
    this.kind = kind;
    this.element = element;
  }

  FunctionModel parse() {
    FunctionModel function = readAnnotation();
    DefinitionException.unless(
        function.name.matches("[a-z][a-z0-9_]*"),
        element,
        "the name '%s' must be lower-case letters, digits and underscores, starting with a letter",
        function.name);
    if (element.getKind() == ElementKind.METHOD) {
      DefinitionException.unless(
          element.getModifiers().contains(Modifier.STATIC),
          element,
          "make the method static, or annotate its class");
      TypeElement owner = (TypeElement) requireNonNull(element.getEnclosingElement());
      function.overloads.add(parser(owner).parse((ExecutableElement) element));
    } else {
      addOverloads((TypeElement) element, function);
    }
    DefinitionException.unless(
        !function.overloads.isEmpty(),
        element,
        "%s needs a method named %s that is not private",
        element,
        kind.rowMethod);
    for (Example example : element.getAnnotationsByType(Example.class)) {
      function.examples.add(new ExampleModel(function, example));
    }
    return function;
  }

  private void addOverloads(TypeElement owner, FunctionModel function) {
    OverloadParser parser = parser(owner);
    if (!owner.getModifiers().contains(Modifier.ABSTRACT)) {
      for (ExecutableElement method : parser.methodsNamed(kind.rowMethod)) {
        function.overloads.add(parser.parse(method));
      }
    }
    for (TypeElement nested : ElementFilter.typesIn(owner.getEnclosedElements())) {
      if (nested.getAnnotation(Overload.class) != null) {
        addOverloads(nested, function);
      }
    }
  }

  private OverloadParser parser(TypeElement owner) {
    return new OverloadParser(environment, kind, owner);
  }

  private FunctionModel readAnnotation() {
    if (kind == FunctionKind.SCALAR) {
      ScalarFunction scalar = element.getAnnotation(ScalarFunction.class);
      return model(scalar.name(), scalar.doc(), scalar.details(), scalar.traits());
    }
    if (kind == FunctionKind.TABLE) {
      TableFunction table = element.getAnnotation(TableFunction.class);
      return model(table.name(), table.doc(), table.details(), table.traits());
    }
    AggregateFunction aggregate = element.getAnnotation(AggregateFunction.class);
    return model(aggregate.name(), aggregate.doc(), aggregate.details(), aggregate.traits());
  }

  private FunctionModel model(String name, String doc, String details, Trait[] traits) {
    String packageName =
        environment.getElementUtils().getPackageOf(element).getQualifiedName().toString();
    return new FunctionModel(kind, element, packageName, name, doc, details, traits);
  }
}
