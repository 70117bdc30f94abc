package dev.skep.processor;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.TypeName;
import dev.skep.api.Value;
import dev.skep.processor.ResultModel.Delivery;
import java.util.List;
import java.util.function.Function;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;

/** The expressions that call an overload's Java members with the values of its readers. */
final class Invocations {
  private final OverloadModel overload;

  Invocations(OverloadModel overload) {
    this.overload = overload;
  }

  /** The name of the field that holds a parameter's reader, or its variadic arguments. */
  static String fieldOf(ParameterModel parameter) {
    return parameter.element.getSimpleName() + "Argument";
  }

  int indexOf(ParameterModel parameter) {
    return overload.parameters.indexOf(parameter);
  }

  ClassName owner() {
    return ClassName.get(overload.owner);
  }

  /** The parameters that the row method takes, as opposed to the constructor. */
  List<ParameterModel> rowParameters() {
    return overload.parameters.stream()
        .filter(each -> overload.method.getParameters().contains(each.element))
        .collect(toList());
  }

  /** Constructs an instance from a variable named {@code call}. */
  CodeBlock newInstance() {
    return CodeBlock.of(
        "new $T($L)",
        owner(),
        arguments(
            requireNonNull(overload.constructor),
            this::constant,
            CodeBlock.of("call.argumentTypes()")));
  }

  CodeBlock resultType(ExecutableElement method) {
    boolean isStatic = method.getModifiers().contains(Modifier.STATIC);
    return CodeBlock.of(
        "$L.$N($L)",
        isStatic ? CodeBlock.of("$T", owner()) : newInstance(),
        method.getSimpleName(),
        method.getParameters().isEmpty() ? "" : "call.argumentTypes()");
  }

  /** Calls the row method on {@code instance}, unless it is static. */
  CodeBlock rowMethod(String instance, Function<ParameterModel, CodeBlock> valueOf) {
    return CodeBlock.of(
        "$L.$N($L)",
        overload.constructor == null ? CodeBlock.of("$T", owner()) : instance,
        overload.method.getSimpleName(),
        arguments(overload.method, valueOf, out()));
  }

  /** A parameter's current value, from its field. */
  static CodeBlock current(ParameterModel parameter) {
    if (!parameter.parameter.isVariadic()) {
      return value(parameter, CodeBlock.of("$N", fieldOf(parameter)));
    }
    return CodeBlock.of(
        parameter.parameter.isConstant() ? "$N" : "call.fillVariadic($N)", fieldOf(parameter));
  }

  /** A new array with room for a variadic parameter's arguments, filled if they are constant. */
  CodeBlock variadicArray(ParameterModel parameter) {
    CodeBlock array =
        CodeBlock.of("new $T[call.size() - $L]", parameter.javaType, indexOf(parameter));
    return parameter.parameter.isConstant() ? CodeBlock.of("call.fillVariadic($L)", array) : array;
  }

  /** A statement that runs {@code call} and leaves its result in the writer. */
  CodeBlock deliver(CodeBlock call) {
    return overload.result.delivery == Delivery.RETURNED
        ? CodeBlock.of("result.set($L)", call)
        : call;
  }

  /** What to pass for the out parameter. */
  CodeBlock out() {
    TypeName type = overload.result.javaType;
    switch (overload.result.delivery) {
      case TEXT:
        return CodeBlock.of("result.text()");
      case BYTES:
        return CodeBlock.of("result.bytes()");
      case ARRAY:
        return CodeBlock.of("($T) result.array()", type);
      case MAP:
        return CodeBlock.of("($T) result.map()", type);
      case STRUCT:
        return CodeBlock.of("result.struct()");
      case WRITER:
        return CodeBlock.of("($T) result", type);
      default:
        return CodeBlock.of("out");
    }
  }

  private CodeBlock constant(ParameterModel parameter) {
    return parameter.parameter.isVariadic()
        ? variadicArray(parameter)
        : value(parameter, CodeBlock.of("call.argument($L)", indexOf(parameter)));
  }

  /** {@code other} is for the one Java parameter that is not a SQL argument. */
  private CodeBlock arguments(
      ExecutableElement executable, Function<ParameterModel, CodeBlock> valueOf, CodeBlock other) {
    return executable.getParameters().stream()
        .map(
            element ->
                overload.parameters.stream()
                    .filter(each -> each.element.equals(element))
                    .findFirst()
                    .map(valueOf)
                    .orElse(other))
        .collect(CodeBlock.joining(",$W"));
  }

  private static CodeBlock value(ParameterModel parameter, CodeBlock reader) {
    CodeBlock value;
    switch (parameter.parameter.type().shape()) {
      case BOOLEAN:
        value = CodeBlock.of("$L.asBoolean()", reader);
        break;
      case INT:
        value = CodeBlock.of("(int) $L.asLong()", reader);
        break;
      case BIGINT:
        value = CodeBlock.of("$L.asLong()", reader);
        break;
      case DOUBLE:
        value = CodeBlock.of("$L.asDouble()", reader);
        break;
      case ANY:
      case VARIABLE:
        value = CodeBlock.of("($T) $L", Value.class, reader);
        break;
      default:
        value = CodeBlock.of("($T) $L.asObject()", parameter.javaType, reader);
    }
    return parameter.parameter.isNullable()
        ? CodeBlock.of("$L.isPresent() ? $L : null", reader, value)
        : value;
  }
}
