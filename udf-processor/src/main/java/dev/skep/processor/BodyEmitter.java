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
import dev.skep.signature.ArgType;
import java.util.ArrayList;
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
      boolean readsRows = function.kind == FunctionKind.SCALAR && !hasVariadicColumns();
      type.addSuperinterface(readsRows ? RuntimeNames.ROW_READING_BODY : body)
          .addMethod(override("apply").addStatement(deliver(call)).build());
      if (readsRows) {
        type.addMethod(rowMethod());
      }
      if (function.isNative(overload)) {
        type.addMethod(batchMethod());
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

  /** A statement that runs {@code call} and leaves its result in the writer. */
  private CodeBlock deliver(CodeBlock call) {
    return overload.result.delivery == Delivery.RETURNED
        ? CodeBlock.of("result.set($L)", call)
        : call;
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
                    deliver(CodeBlock.of("state.result($L)", returns ? "" : invocations.out())))
                .build());
  }

  private boolean hasVariadicColumns() {
    return overload.parameters.stream()
        .anyMatch(each -> each.parameter.isVariadic() && !each.parameter.isConstant());
  }

  private MethodSpec rowMethod() {
    MethodSpec.Builder method =
        override("evaluate")
            .addParameter(ArrayTypeName.of(RuntimeNames.DEFERRED_OBJECT), "row")
            .addException(RuntimeNames.HIVE_EXCEPTION)
            .returns(Object.class);
    for (ParameterModel parameter : invocations.rowParameters()) {
      String reader = Invocations.fieldOf(parameter);
      String data = parameter.element.getSimpleName() + "Data";
      if (parameter.parameter.isConstant()) {
        continue;
      }
      method.addStatement("Object $N = $N.select(row)", data, reader);
      if (parameter.parameter.isNullable()) {
        method.addStatement("$N.load($N, 0)", reader, data);
      } else {
        method
            .beginControlFlow("if ($1N == null || !$2N.read($1N, 0))", data, reader)
            .addStatement("return null")
            .endControlFlow();
      }
    }
    return method
        .addCode(startResult())
        .addStatement("apply()")
        .addStatement("return result.toHive()")
        .build();
  }

  /** A result that the function may leave unset must not keep the last row's value. */
  private CodeBlock startResult() {
    Delivery delivery = overload.result.delivery;
    boolean mayStayUnset = delivery == Delivery.WRITER || delivery == Delivery.INTERFACE;
    return CodeBlock.of(mayStayUnset ? "result.setNull();\n" : "");
  }

  /** Each function has its own loop, so that the JIT compiler inlines the function into it. */
  private MethodSpec batchMethod() {
    MethodSpec.Builder method = override("apply").addParameter(RuntimeNames.BATCH, "batch");
    CodeBlock.Builder loads = CodeBlock.builder();
    List<CodeBlock> reads = new ArrayList<>();
    for (ParameterModel parameter : invocations.rowParameters()) {
      int index = invocations.indexOf(parameter);
      if (parameter.parameter.isFlat()) {
        String type =
            parameter.parameter.type().shape() == ArgType.Shape.DOUBLE ? "double" : "long";
        method.addStatement("$1L[] $2N = batch.$1Ls($3L)", type, columnOf(parameter), index);
      } else if (parameter.parameter.isVariadic() && !parameter.parameter.isConstant()) {
        reads.add(CodeBlock.of("batch.readVariadic($L, row)", index));
      } else if (!parameter.parameter.isConstant()) {
        method.addStatement("Object $N = batch.column($L)", columnOf(parameter), index);
        if (parameter.parameter.isNullable()) {
          loads.addStatement(
              "$N.load($N, row)", Invocations.fieldOf(parameter), columnOf(parameter));
        } else {
          reads.add(
              CodeBlock.of(
                  "$N.read($N, row)", Invocations.fieldOf(parameter), columnOf(parameter)));
        }
      }
    }
    CodeBlock compute = computeRow(method);
    CodeBlock.Builder skip = CodeBlock.builder();
    if (invocations.rowParameters().stream().anyMatch(each -> each.parameter.isFlat())) {
      method.addStatement("boolean[] nulls = batch.nulls()");
      skip.beginControlFlow("if (nulls[row])").addStatement("continue").endControlFlow();
    }
    method
        .beginControlFlow("for (int i = 0, size = batch.size(); i < size; i++)")
        .addStatement("int row = batch.row(i)")
        .addCode(skip.build())
        .addCode(loads.build());
    if (reads.isEmpty()) {
      method.addCode(compute);
    } else {
      method
          .beginControlFlow("if ($L)", CodeBlock.join(reads, " && "))
          .addCode(compute)
          .nextControlFlow("else")
          .addStatement("batch.setNull(row)")
          .endControlFlow();
    }
    return method.endControlFlow().build();
  }

  /** Declares in {@code method} where results go, and returns the code that stores one. */
  private CodeBlock computeRow(MethodSpec.Builder method) {
    CodeBlock call = invocations.rowMethod("function", BodyEmitter::valueAtRow);
    TypeName type = overload.result.javaType;
    CodeBlock.Builder code = CodeBlock.builder();
    if (type.isPrimitive()) {
      method.addStatement(
          "$1L[] results = batch.$1LResults()", type.equals(TypeName.DOUBLE) ? "double" : "long");
      code.addStatement(
          "results[row] = $L$L", call, type.equals(TypeName.BOOLEAN) ? " ? 1 : 0" : "");
    } else {
      code.add(startResult());
      code.addStatement(deliver(call)).addStatement("result.store(batch.output(), row)");
    }
    return code.build();
  }

  private static String columnOf(ParameterModel parameter) {
    return parameter.element.getSimpleName() + "Column";
  }

  private static CodeBlock valueAtRow(ParameterModel parameter) {
    if (!parameter.parameter.isFlat()) {
      return Invocations.current(parameter);
    }
    ArgType.Shape shape = parameter.parameter.type().shape();
    return CodeBlock.of(
        shape == ArgType.Shape.BOOLEAN
            ? "$N[row] != 0"
            : shape == ArgType.Shape.INT ? "(int) $N[row]" : "$N[row]",
        columnOf(parameter));
  }
}
