package dev.skep.processor;

import static dev.skep.processor.BodyEmitter.override;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.skep.processor.ResultModel.Delivery;
import dev.skep.signature.ArgType;
import java.util.ArrayList;
import java.util.List;

/** Writes the methods with which a scalar's body reads a row, or a batch of them, by itself. */
final class ScalarEmitter {
  private final OverloadModel overload;
  private final Invocations invocations;

  ScalarEmitter(OverloadModel overload, Invocations invocations) {
    this.overload = overload;
    this.invocations = invocations;
  }

  void addTo(TypeSpec.Builder type, boolean isNative) {
    if (hasVariadicColumns()) {
      type.addSuperinterface(RuntimeNames.body(FunctionKind.SCALAR));
    } else {
      type.addSuperinterface(RuntimeNames.ROW_READING_BODY).addMethod(rowMethod());
    }
    if (isNative) {
      type.addMethod(batchMethod());
    }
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
    CodeBlock call = invocations.rowMethod("function", ScalarEmitter::valueAtRow);
    TypeName type = overload.result.javaType;
    CodeBlock.Builder code = CodeBlock.builder();
    if (type.isPrimitive()) {
      method.addStatement(
          "$1L[] results = batch.$1LResults()", type.equals(TypeName.DOUBLE) ? "double" : "long");
      code.addStatement(
          "results[row] = $L$L", call, type.equals(TypeName.BOOLEAN) ? " ? 1 : 0" : "");
    } else {
      code.add(startResult());
      code.addStatement(invocations.deliver(call))
          .addStatement("result.store(batch.output(), row)");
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
