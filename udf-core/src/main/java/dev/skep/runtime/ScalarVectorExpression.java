package dev.skep.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.skep.api.DateTime;
import dev.skep.api.FunctionException;
import dev.skep.api.SqlType;
import dev.skep.compat.HiveDates;
import dev.skep.compat.PortableVectorExpression;
import dev.skep.runtime.Argument.Source;
import dev.skep.runtime.io.HiveTypes;
import dev.skep.signature.ArgType.Shape;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.InputExpressionType;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.Mode;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.jspecify.annotations.Nullable;

/**
 * Runs a scalar function natively on Hive's batches. Hive needs a subclass for each mix of columns
 * and literals, with a constructor that takes nothing and one that takes the arguments and, except
 * in a filter, the output column.
 */
public abstract class ScalarVectorExpression extends PortableVectorExpression {
  private static final long serialVersionUID = 1L;

  /** A {@code C} for each column and an {@code L} for each literal. */
  private final String layout;

  private final Mode mode;

  /** A column's number or a literal's value, for each argument. */
  private final @Nullable Object[] arguments;

  private transient @Nullable Batch batch;

  protected ScalarVectorExpression(String layout, Mode mode, @Nullable Object... given) {
    this.layout = layout;
    this.mode = mode;
    this.arguments = Arrays.copyOf(given, layout.length());
    if (given.length > 0) {
      int[] columns = new int[arguments.length];
      Arrays.setAll(columns, i -> isColumn(i) ? (Integer) requireNonNull(given[i]) : -1);
      setColumns(
          columns, mode == Mode.FILTER ? -1 : (Integer) requireNonNull(given[columns.length]));
    }
  }

  protected abstract Definition<ScalarBody> definition();

  /** Whether equal arguments give equal results, so that a repeating batch needs only one call. */
  protected boolean isDeterministic() {
    return true;
  }

  @Override
  public final VectorExpressionDescriptor.Descriptor getDescriptor() {
    VectorExpressionDescriptor.Builder descriptor =
        new VectorExpressionDescriptor.Builder().setMode(mode).setNumArguments(arguments.length);
    for (int i = 0; i < arguments.length; i++) {
      descriptor.setArgumentType(i, acceptedTypes(shapesAt(i), isPrimitive()));
      descriptor.setInputExpressionType(
          i, isColumn(i) ? InputExpressionType.COLUMN : InputExpressionType.SCALAR);
    }
    return descriptor.build();
  }

  @Override
  public final void evaluate(VectorizedRowBatch rows) throws HiveException {
    if (rows.size == 0) {
      return;
    }
    evaluateChildren(rows);
    if (batch == null) {
      batch =
          new Batch(new Resolver<>(definition(), describeArguments()).resolve(), isDeterministic());
    }
    for (int i = 0; i < arguments.length; i++) {
      if (isColumn(i)) {
        batch.setColumn(i, rows.cols[inputColumn(i)]);
      }
    }
    try {
      if (mode == Mode.FILTER) {
        batch.filter(rows);
      } else {
        batch.project(rows, rows.cols[getOutputColumnNum()]);
      }
    } catch (FunctionException | ArithmeticException e) {
      throw definition().failure(e);
    }
  }

  @Override
  public final String vectorExpressionParameters() {
    StringJoiner text = new StringJoiner(", ");
    for (int i = 0; i < arguments.length; i++) {
      Object value = arguments[i];
      Object shown = value instanceof byte[] ? new String((byte[]) value, UTF_8) : value;
      text.add(isColumn(i) ? "col " + inputColumn(i) + ":" + typeAt(i) : "val " + shown);
    }
    return text.toString();
  }

  private boolean isColumn(int index) {
    return layout.charAt(index) == 'C';
  }

  private Set<Shape> shapesAt(int index) {
    Set<Shape> shapes = EnumSet.noneOf(Shape.class);
    for (Definition.Entry<ScalarBody> overload : definition().overloads()) {
      if (overload.signature.takes(arguments.length)) {
        shapes.add(overload.signature.parameterFor(index).type().shape());
      }
    }
    return shapes;
  }

  private boolean isPrimitive() {
    return definition().overloads().stream()
        .map(overload -> overload.signature)
        .allMatch(signature -> !signature.takes(arguments.length) || signature.isPrimitive());
  }

  private SqlType typeAt(int index) {
    return HiveTypes.of(inputType(index, shapesAt(index)));
  }

  private List<Argument> describeArguments() {
    List<Argument> described = new ArrayList<>();
    for (int i = 0; i < arguments.length; i++) {
      Source source = isColumn(i) && mayBeScratch(i) ? Source.SCRATCH_VECTOR : Source.VECTOR;
      described.add(
          isColumn(i) ? Argument.vector(typeAt(i), source) : literal(typeAt(i), arguments[i]));
    }
    return described;
  }

  private static Argument literal(SqlType type, @Nullable Object value) {
    // In place of a NULL literal, Hive 2 passes an expression.
    if (value == null || value instanceof VectorExpression) {
      return Argument.copyOf(type, null);
    }
    if (value instanceof HiveDecimal) {
      BigDecimal decimal = ((HiveDecimal) value).bigDecimalValue();
      // Hive 2 does not tell the literal's type.
      boolean fits =
          decimal.scale() <= type.scale()
              && decimal.precision() - decimal.scale() <= type.precision() - type.scale();
      return Argument.copyOf(
          fits ? type : SqlType.decimal(SqlType.MAX_PRECISION, decimal.scale()), decimal);
    }
    if (type.kind().isDateTime()) {
      DateTime date = new DateTime();
      if (value instanceof java.sql.Timestamp) {
        java.sql.Timestamp timestamp = (java.sql.Timestamp) value;
        HiveDates.create().readMillis(timestamp.getTime(), timestamp.getNanos(), date);
      } else {
        HiveDates.create().readDays(((Number) value).longValue(), date);
      }
      return Argument.copyOf(type, date);
    }
    boolean isCharObject = type.kind().isText() && !(value instanceof byte[]);
    return Argument.copyOf(type, isCharObject ? value.toString() : value);
  }
}
