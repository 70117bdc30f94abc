package dev.skep.processor;

import com.squareup.javapoet.ClassName;

/** The classes that generated code names. They link to Hive, which the processor cannot load. */
final class RuntimeNames {
  static final ClassName CALL = runtime("Call");
  static final ClassName BATCH = runtime("Batch");
  static final ClassName ROW_READING_BODY = runtime("RowReadingBody");
  static final ClassName DEFINITION = runtime("Definition");
  static final ClassName EVALUATOR = runtime("AggregateEvaluator");
  static final ClassName VECTOR_EXPRESSION = runtime("ScalarVectorExpression");
  static final ClassName READER = ClassName.get("dev.skep.runtime.io", "Reader");
  static final ClassName WRITER = ClassName.get("dev.skep.runtime.io", "Writer");

  static final ClassName DESCRIPTION = hive("exec", "Description");
  static final ClassName DEFERRED_OBJECT =
      hive("udf.generic", "GenericUDF").nestedClass("DeferredObject");
  static final ClassName HIVE_EXCEPTION = hive("metadata", "HiveException");
  static final ClassName UDF_TYPE = hive("udf", "UDFType");
  static final ClassName VECTORIZED = hive("exec.vector", "VectorizedExpressions");
  static final ClassName MODE =
      hive("exec.vector", "VectorExpressionDescriptor").nestedClass("Mode");

  private RuntimeNames() {}

  static ClassName base(FunctionKind kind) {
    return runtime(prefix(kind) + "Udf");
  }

  static ClassName body(FunctionKind kind) {
    return runtime(prefix(kind) + "Body");
  }

  private static String prefix(FunctionKind kind) {
    return kind.name().charAt(0) + kind.lowerCase().substring(1);
  }

  private static ClassName runtime(String name) {
    return ClassName.get("dev.skep.runtime", name);
  }

  private static ClassName hive(String subpackage, String name) {
    return ClassName.get("org.apache.hadoop.hive.ql." + subpackage, name);
  }
}
