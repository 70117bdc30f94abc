package dev.skep.runtime;

import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/**
 * The overload chosen when the query was compiled. It travels in the plan with the function,
 * because tasks may no longer see which arguments are constant.
 */
final class ChosenOverload {
  private @Nullable String types;
  private int index;
  private boolean hasComplexResult;

  <B> BoundCall<B> bind(Definition<B> definition, ObjectInspector[] inspectors)
      throws UDFArgumentException {
    Resolver<B> resolver = Resolver.of(definition, inspectors);
    String given = resolver.types().toString();
    BoundCall<B> call = given.equals(types) ? resolver.bind(index) : resolver.resolve();
    types = given;
    index = call.overloadIndex();
    hasComplexResult = call.result().type().kind().isComplex();
    return call;
  }

  boolean hasComplexResult() {
    return hasComplexResult;
  }

  void copyFrom(ChosenOverload other) {
    types = other.types;
    index = other.index;
    hasComplexResult = other.hasComplexResult;
  }
}
