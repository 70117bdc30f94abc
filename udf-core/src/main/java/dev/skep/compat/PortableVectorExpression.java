package dev.skep.compat;

import dev.skep.signature.ArgType.Shape;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import org.apache.hadoop.hive.common.type.DataTypePhysicalVariation;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.ArgumentType;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/** A {@code VectorExpression} that links and behaves alike on Hive 2.3 to 4.2. */
@SuppressWarnings("MissingOverride") // Each version declares other methods.
public abstract class PortableVectorExpression extends VectorExpression {
  private static final long serialVersionUID = 1L;

  private int[] inputColumns = {};
  private int outputColumn = -1;

  protected PortableVectorExpression() {}

  /** A literal has the input column -1, and a filter has the output column -1. */
  protected final void setColumns(int[] inputs, int output) {
    inputColumns = inputs;
    outputColumn = output;
    if (HiveVersion.RENUMBERS_COLUMNS) {
      System.arraycopy(inputs, 0, inputColumnNum, 0, inputs.length);
      outputColumnNum = output;
    }
  }

  protected final int inputColumn(int argument) {
    return HiveVersion.RENUMBERS_COLUMNS ? inputColumnNum[argument] : inputColumns[argument];
  }

  public final int getOutputColumnNum() {
    return HiveVersion.RENUMBERS_COLUMNS ? outputColumnNum : outputColumn;
  }

  /** Whether a nested expression may have computed this argument. */
  protected final boolean mayBeScratch(int argument) {
    return childExpressions != null
        && (HiveVersion.BEFORE_3
            || Arrays.stream(childExpressions)
                .anyMatch(child -> child.getOutputColumnNum() == inputColumn(argument)));
  }

  /** Hive 2's name for {@link #getOutputColumnNum}. */
  public final int getOutputColumn() {
    return getOutputColumnNum();
  }

  /** Hive 2 asks a filter for this, and tells other expressions through a setter. */
  public final String getOutputType() {
    return outputColumn < 0 ? "boolean" : (String) hive2Field("outputType");
  }

  /**
   * Hive rebuilds an expression that has a DECIMAL_64 child, wrongly if it has other arguments too.
   * It leaves alone one with no stated output form, and we read DECIMAL_64 ourselves.
   */
  @Override
  public final void setChildExpressions(VectorExpression[] children) {
    super.setChildExpressions(children);
    for (int i = 0; !HiveVersion.BEFORE_3 && i < children.length; i++) {
      if (children[i].getOutputDataTypePhysicalVariation()
          == DataTypePhysicalVariation.DECIMAL_64) {
        setOutputDataTypePhysicalVariation(null);
      }
    }
  }

  /**
   * An argument's type. Hive 2 gives only its family, from which this picks a member that the
   * function's overloads, taking these {@code shapes} there, read correctly.
   */
  protected final TypeInfo inputType(int argument, Set<Shape> shapes) {
    if (!HiveVersion.BEFORE_3) {
      return getInputTypeInfos()[argument];
    }
    String family = ((Object[]) hive2Field("inputTypes"))[argument].toString();
    switch (family) {
      case "LONG":
        return shapes.contains(Shape.BOOLEAN)
            ? TypeInfoFactory.booleanTypeInfo
            : shapes.contains(Shape.INT)
                ? TypeInfoFactory.intTypeInfo
                : TypeInfoFactory.longTypeInfo;
      case "CHAR":
        return TypeInfoFactory.charTypeInfo;
      case "VARCHAR":
        return TypeInfoFactory.stringTypeInfo;
      case "DECIMAL":
        return TypeInfoFactory.decimalTypeInfo;
      default:
        return TypeInfoFactory.getPrimitiveTypeInfo(family.toLowerCase(Locale.ROOT));
    }
  }

  /**
   * The types to offer to take where overloads take these {@code shapes}. Hive 2 tells neither a
   * float from a double, which print differently, nor one integer type from another, so calls that
   * depend on that, as generic ones do, are left to its adaptor.
   */
  protected static ArgumentType acceptedTypes(Set<Shape> shapes, boolean isPrimitiveCall) {
    if (!HiveVersion.BEFORE_3) {
      return HiveVersion.isSeekingDecimal64() ? ArgumentType.NONE : ArgumentType.ALL_FAMILY;
    }
    Set<Shape> integers = EnumSet.of(Shape.BOOLEAN, Shape.INT, Shape.BIGINT);
    integers.retainAll(shapes);
    if (!isPrimitiveCall
        || integers.size() > 1
        || (shapes.size() > 1 && shapes.contains(Shape.BOOLEAN))) {
      return ArgumentType.NONE;
    }
    return shapes.equals(EnumSet.of(Shape.STRING))
        ? ArgumentType.STRING_DATETIME_FAMILY
        : ArgumentType.ALL_FAMILY;
  }

  private Object hive2Field(String name) {
    try {
      java.lang.reflect.Field field = VectorExpression.class.getDeclaredField(name);
      field.setAccessible(true);
      return field.get(this);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("VectorExpression lacks " + name, e);
    }
  }
}
