package dev.skep.signature;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The parameters and result of one overload. */
public final class Signature {
  /** Hive offers a native vector expression no more arguments than this. */
  public static final int MAX_NATIVE_ARGUMENTS = 3;

  private final ArgType result;
  private final List<Parameter> parameters;

  private Signature(ArgType result, List<Parameter> parameters) {
    this.result = result;
    this.parameters = Collections.unmodifiableList(parameters);
  }

  /** Optional parameters follow required ones, and a variadic one comes last. */
  public static Signature of(ArgType result, Parameter... parameters) {
    for (int i = 1; i < parameters.length; i++) {
      Parameter previous = parameters[i - 1];
      if (previous.isVariadic()) {
        throw new IllegalArgumentException(previous.name() + " is variadic, so it must come last");
      }
      if (previous.isOptional() && !parameters[i].isOptional()) {
        throw new IllegalArgumentException(
            parameters[i].name() + " needs a default, because " + previous.name() + " has one");
      }
    }
    return new Signature(result, Arrays.asList(parameters.clone()));
  }

  public ArgType result() {
    return result;
  }

  public List<Parameter> parameters() {
    return parameters;
  }

  /** The parameter that takes the argument at this index. */
  public Parameter parameterFor(int index) {
    return parameters.get(Math.min(index, parameters.size() - 1));
  }

  public boolean takes(int count) {
    if (count < parameters.size()) {
      return parameters.get(count).isOptional();
    }
    return count == parameters.size()
        || (!parameters.isEmpty() && parameterFor(count).isVariadic());
  }

  /** Whether the result and every parameter have a primitive type. */
  public boolean isPrimitive() {
    return result.isPrimitive() && parameters.stream().allMatch(each -> each.type().isPrimitive());
  }

  /** The signature as help and error messages show it. */
  public String describe(String function) {
    StringBuilder text = new StringBuilder(function).append('(');
    StringBuilder brackets = new StringBuilder();
    for (int i = 0; i < parameters.size(); i++) {
      if (parameters.get(i).isOptional()) {
        text.append('[');
        brackets.append(']');
      }
      text.append(i == 0 ? "" : ", ").append(parameters.get(i));
    }
    return text.append(brackets).append(") -> ").append(result).toString();
  }
}
