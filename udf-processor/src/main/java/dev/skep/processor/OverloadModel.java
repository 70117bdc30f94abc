package dev.skep.processor;

import dev.skep.signature.Parameter;
import dev.skep.signature.Signature;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** One signature and the Java members behind it. */
final class OverloadModel {
  final TypeElement owner;
  final ExecutableElement method;

  /** Null if the method is static. */
  final @Nullable ExecutableElement constructor;

  /** In SQL order. */
  final List<ParameterModel> parameters;

  final ResultModel result;
  final Signature signature;

  /** An aggregate's fields. */
  final List<VariableElement> stateFields;

  OverloadModel(
      TypeElement owner,
      ExecutableElement method,
      @Nullable ExecutableElement constructor,
      List<ParameterModel> parameters,
      ResultModel result,
      List<VariableElement> stateFields) {
    this.owner = owner;
    this.method = method;
    this.constructor = constructor;
    this.parameters = parameters;
    this.result = result;
    this.stateFields = stateFields;
    try {
      this.signature =
          Signature.of(
              result.type.argType,
              parameters.stream().map(each -> each.parameter).toArray(Parameter[]::new));
    } catch (IllegalArgumentException e) {
      throw new DefinitionException(method, e.getMessage());
    }
  }

  /** Whether a loop over column vectors can call it. Hive passes those no literal containers. */
  boolean isVectorizable() {
    return signature.parameters().stream()
        .noneMatch(each -> each.isConstant() && each.type().isContainer());
  }
}
