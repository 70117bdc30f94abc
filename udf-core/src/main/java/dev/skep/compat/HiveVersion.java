package dev.skep.compat;

import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** Tells Hive's generations apart by their classes, since vendors renumber their builds. */
public final class HiveVersion {
  private static final String HIVE = "org.apache.hadoop.hive.";

  static final String SPARK_CONF = "org.apache.spark.sql.internal.SQLConf";
  static final boolean SPARK = hasClass(SPARK_CONF);

  /** Before Hive 3.1, and in Spark, dates are {@code java.sql} classes in the JVM's time zone. */
  static final boolean SQL_DATES = !hasClass(HIVE + "serde2.io.DateWritableV2");

  static final boolean BEFORE_3 = !hasClass(HIVE + "common.type.DataTypePhysicalVariation");

  /** Hive 4 renumbers columns inside windows by writing to public fields of their expressions. */
  static final boolean RENUMBERS_COLUMNS =
      !BEFORE_3
          && Arrays.stream(VectorExpression.class.getFields())
              .anyMatch(field -> field.getName().equals("inputColumnNum"));

  private HiveVersion() {}

  private static boolean hasClass(String name) {
    try {
      Class.forName(name, false, HiveVersion.class.getClassLoader());
      return true;
    } catch (ClassNotFoundException e) {
      return false;
    }
  }

  /** Hive 2's vector adaptor turns a checked failure into NULL, so there it is thrown unchecked. */
  public static HiveException unswallowable(HiveException failure) {
    if (BEFORE_3 && isCalledFrom("VectorUDFAdaptor", "evaluate", Integer.MAX_VALUE)) {
      throw new IllegalStateException(failure.getMessage(), failure);
    }
    return failure;
  }

  /** Whether the current row is the one of NULLs that Hive 1 and 2 aggregate when there is none. */
  public static boolean isRowForEmptyInput() {
    return BEFORE_3 && isCalledFrom("GroupByOperator", "closeOp", 1);
  }

  /**
   * Whether Hive is in its first pass over a call's expressions, in which it would hand decimal
   * literals over as longs, in a scale that it does not tell. No family of types leaves that out.
   */
  static boolean isSeekingDecimal64() {
    return isCalledFrom("VectorizationContext", "getDecimal64VectorExpressionForUdf", 2);
  }

  static boolean isVectorizingWindow() {
    return Arrays.stream(new Throwable().getStackTrace())
        .anyMatch(frame -> frame.getMethodName().equals("createVectorPTFInfo"));
  }

  /** Whether the expression that Hive is vectorizing stands directly in an {@code if}. */
  static boolean isVectorizingBranch() {
    return Arrays.stream(new Throwable().getStackTrace())
        .filter(frame -> frame.getClassName().endsWith(".VectorizationContext"))
        .map(StackTraceElement::getMethodName)
        .filter(method -> !method.matches("(getChildExpressions|(get|create)VectorExpression).*"))
        .limit(1)
        .anyMatch(method -> method.matches("(get|doGet)IfExpression"));
  }

  /** Looks through the innermost {@code depth} operators and vector expressions on the stack. */
  private static boolean isCalledFrom(String simpleClassName, String method, int depth) {
    return Arrays.stream(new Throwable().getStackTrace())
        .filter(frame -> frame.getClassName().startsWith("org.apache.hadoop.hive.ql.exec."))
        .limit(depth)
        .anyMatch(
            frame ->
                frame.getClassName().endsWith("." + simpleClassName)
                    && frame.getMethodName().equals(method));
  }
}
