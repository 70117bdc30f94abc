package dev.skep.processor;

import static java.util.stream.Collectors.joining;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.skep.signature.ArgType;
import dev.skep.signature.Signature;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;

/** Writes the vector expression classes that Hive wants: one per mix of columns and literals. */
final class VectorEmitter {
  private final FunctionModel function;
  private final MethodSpec definitionMethod;
  private final ClassName base;

  VectorEmitter(FunctionModel function, MethodSpec definitionMethod) {
    this.function = function;
    this.definitionMethod = definitionMethod;
    this.base = function.generatedClass().nestedClass("Native");
  }

  void addTo(TypeSpec.Builder type) {
    List<TypeSpec> expressions = new ArrayList<>();
    for (int count = 1; count <= Signature.MAX_NATIVE_ARGUMENTS; count++) {
      if (function.isNativeFor(count)) {
        addExpressions(count, expressions);
      }
    }
    if (expressions.isEmpty()) {
      return;
    }
    AnnotationSpec.Builder annotation = AnnotationSpec.builder(RuntimeNames.VECTORIZED);
    expressions.forEach(
        each ->
            annotation.addMember(
                "value", "$T.class", function.generatedClass().nestedClass(each.name)));
    type.addAnnotation(annotation.build()).addType(baseClass()).addTypes(expressions);
  }

  private void addExpressions(int count, List<TypeSpec> expressions) {
    List<OverloadModel> overloads = function.overloadsTaking(count);
    boolean filters =
        overloads.stream()
            .anyMatch(each -> each.signature.result().shape() == ArgType.Shape.BOOLEAN);
    // With no column at all, Hive computes the call once, while compiling.
    for (int columnBits = 1; columnBits < 1 << count; columnBits++) {
      StringBuilder letters = new StringBuilder();
      for (int i = 0; i < count; i++) {
        letters.append((columnBits >> i & 1) == 1 ? 'C' : 'L');
      }
      String layout = letters.toString();
      if (overloads.stream().anyMatch(each -> suits(each.signature, layout))) {
        expressions.add(expression(layout, false));
        if (filters) {
          expressions.add(expression(layout, true));
        }
      }
    }
  }

  /** A constant must be a literal, and an array or a map cannot be one. */
  private static boolean suits(Signature signature, String layout) {
    return IntStream.range(0, layout.length())
        .noneMatch(
            i ->
                layout.charAt(i) == 'C'
                    ? signature.parameterFor(i).isConstant()
                    : signature.parameterFor(i).type().isContainer());
  }

  private TypeSpec baseClass() {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(base)
            .addModifiers(Modifier.ABSTRACT, Modifier.STATIC)
            .superclass(RuntimeNames.VECTOR_EXPRESSION)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addParameter(String.class, "layout")
                    .addParameter(RuntimeNames.MODE, "mode")
                    .addParameter(Object[].class, "arguments")
                    .varargs()
                    .addStatement("super(layout, mode, arguments)")
                    .build())
            .addMethod(definitionMethod);
    if (!function.isDeterministic()) {
      type.addMethod(FunctionEmitter.getter("isDeterministic", TypeName.BOOLEAN, "false"));
    }
    return type.build();
  }

  private TypeSpec expression(String layout, boolean isFilter) {
    CodeBlock shape =
        CodeBlock.of("$S, $T.$L", layout, RuntimeNames.MODE, isFilter ? "FILTER" : "PROJECTION");
    MethodSpec.Builder full = MethodSpec.constructorBuilder().addModifiers(Modifier.PUBLIC);
    StringBuilder name = new StringBuilder(isFilter ? "Filter" : "").append(function.camelName());
    for (int i = 0; i < layout.length(); i++) {
      boolean isColumn = layout.charAt(i) == 'C';
      name.append(isColumn ? "Col" : "Scalar");
      full.addParameter(
          isColumn ? int.class : Object.class, (isColumn ? "column" : "literal") + (i + 1));
    }
    if (!isFilter) {
      full.addParameter(int.class, "output");
    }
    String arguments = full.parameters.stream().map(each -> each.name).collect(joining(", "));
    return TypeSpec.classBuilder(name.toString())
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
        .superclass(base)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PUBLIC)
                .addStatement("super($L)", shape)
                .build())
        .addMethod(full.addStatement("super($L, $L)", shape, arguments).build())
        .build();
  }
}
