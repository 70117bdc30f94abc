package dev.skep.processor;

import static java.util.stream.Collectors.toList;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.skep.processor.ResultModel.Delivery;
import java.util.List;
import java.util.function.BiConsumer;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/** Writes the class that connects one overload's Java members to a call's readers and writer. */
final class BodyEmitter {
  private final FunctionModel function;
  private final OverloadModel overload;
  private final Invocations invocations;

  BodyEmitter(FunctionModel function, OverloadModel overload, Invocations invocations) {
    this.function = function;
    this.overload = overload;
    this.invocations = invocations;
  }

  TypeSpec emit(ClassName name) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addJavadoc(
                "{@code $L}\n", overload.signature.describe(function.name).replace("*/", "* /"))
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL);
    addFields(type);
    ClassName body = RuntimeNames.body(function.kind);
    if (function.kind == FunctionKind.AGGREGATE) {
      addAggregateMethods(
          type.addSuperinterface(ParameterizedTypeName.get(body, invocations.owner())));
      new StateEmitter(overload).addTo(type);
    } else {
      CodeBlock call = invocations.rowMethod("function", Invocations::current);
      type.addMethod(override("apply").addStatement(invocations.deliver(call)).build());
      if (function.kind == FunctionKind.SCALAR) {
        new ScalarEmitter(overload, invocations).addTo(type, function.isNative(overload));
      } else {
        type.addSuperinterface(body);
      }
    }
    return type.build();
  }

  static MethodSpec.Builder override(String name) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC);
  }

  private void addFields(TypeSpec.Builder type) {
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder().addParameter(RuntimeNames.CALL, "call");
    BiConsumer<FieldSpec, CodeBlock> add =
        (field, value) -> {
          type.addField(field);
          constructor.addCode("this.$N = $L;\n", field, value);
        };
    add.accept(field(RuntimeNames.CALL, "call"), CodeBlock.of("call"));
    add.accept(field(RuntimeNames.WRITER, "result"), CodeBlock.of("call.result()"));
    for (ParameterModel parameter : invocations.rowParameters()) {
      boolean variadic = parameter.parameter.isVariadic();
      add.accept(
          field(
              variadic ? ArrayTypeName.of(parameter.javaType) : RuntimeNames.READER,
              Invocations.fieldOf(parameter)),
          variadic
              ? invocations.variadicArray(parameter)
              : CodeBlock.of("call.argument($L)", invocations.indexOf(parameter)));
    }
    if (overload.constructor != null && function.kind != FunctionKind.AGGREGATE) {
      add.accept(field(invocations.owner(), "function"), invocations.newInstance());
    }
    if (overload.result.delivery == Delivery.ROW_OUT) {
      add.accept(field(overload.result.javaType, "out"), CodeBlock.of("call.rows()"));
    } else if (overload.result.delivery == Delivery.INTERFACE) {
      List<? extends VariableElement> fields = overload.result.fields;
      for (int i = 0; i < fields.size(); i++) {
        constructor.addStatement(
            "$T $NField = result.field($L)", RuntimeNames.WRITER, fields.get(i).getSimpleName(), i);
      }
      if (function.kind == FunctionKind.TABLE) {
        constructor.addStatement("Object[] row = new Object[$L]", fields.size());
      }
      add.accept(field(overload.result.javaType, "out"), fieldReceiver());
    }
    if (function.kind == FunctionKind.AGGREGATE) {
      constructor.addComment("So that a bad constant fails while the query is compiled.");
      constructor.addStatement("newState()");
    }
    type.addMethod(constructor.build());
  }

  private static FieldSpec field(TypeName type, String name) {
    return FieldSpec.builder(type, name, Modifier.PRIVATE, Modifier.FINAL).build();
  }

  /** A lambda for the author's interface, which sets a struct or emits a row. */
  private CodeBlock fieldReceiver() {
    List<? extends VariableElement> fields = overload.result.fields;
    List<String> names =
        fields.stream().map(each -> each.getSimpleName() + "Value").collect(toList());
    boolean emits = function.kind == FunctionKind.TABLE;
    CodeBlock.Builder lambda = CodeBlock.builder().add("($L) -> {\n$>", String.join(", ", names));
    lambda.add(emits ? "" : "result.struct();\n");
    for (int i = 0; i < fields.size(); i++) {
      VariableElement field = fields.get(i);
      lambda.add(
          "$NField.$L($N);\n",
          field.getSimpleName(),
          setter(field.asType().getKind()),
          names.get(i));
      if (emits) {
        lambda.add("row[$L] = $NField.toHive();\n", i, field.getSimpleName());
      }
    }
    return lambda.add(emits ? "call.emit(row);\n" : "").add("$<}").build();
  }

  private static String setter(TypeKind kind) {
    if (kind == TypeKind.LONG || kind == TypeKind.INT) {
      return "setLong";
    }
    return kind == TypeKind.DOUBLE ? "setDouble" : kind == TypeKind.BOOLEAN ? "setBoolean" : "set";
  }

  private void addAggregateMethods(TypeSpec.Builder type) {
    ClassName state = invocations.owner();
    boolean returns = overload.result.delivery == Delivery.RETURNED;
    type.addMethod(
            override("newState")
                .returns(state)
                .addStatement("return $L", invocations.newInstance())
                .build())
        .addMethod(
            override("add")
                .addParameter(state, "state")
                .addStatement(invocations.rowMethod("state", Invocations::current))
                .build())
        .addMethod(
            override("merge")
                .addParameter(state, "state")
                .addParameter(state, "other")
                .addStatement("state.merge(other)")
                .build())
        .addMethod(
            override("result")
                .addParameter(state, "state")
                .addStatement(
                    invocations.deliver(
                        CodeBlock.of("state.result($L)", returns ? "" : invocations.out())))
                .build());
  }
}
