package dev.skep.runtime;

import static java.util.Objects.requireNonNull;

import dev.skep.runtime.io.Reader;
import dev.skep.runtime.io.Writer;
import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one vectorized call, laid out so that a body's loop is as plain as possible. Required
 * numbers and booleans come as flat arrays, and rows where one is NULL or malformed are already
 * marked in {@link #nulls}. The body reads other arguments from their {@link #column}.
 */
public final class Batch {
  private final BoundCall<ScalarBody> call;
  private final boolean deterministic;
  private final @Nullable ColumnVector[] columns;
  private final @Nullable FlatArgument[] flat;
  private final LongColumnVector verdicts = new LongColumnVector();

  private ColumnVector output = verdicts;
  private int[] rows = {};
  private boolean dense;
  private int size;

  Batch(BoundCall<ScalarBody> call, boolean deterministic) {
    this.call = call;
    this.deterministic = deterministic;
    this.columns = new ColumnVector[call.size()];
    this.flat = new FlatArgument[call.size()];
    for (int i = 0; i < flat.length; i++) {
      if (call.parameter(i).isFlat()) {
        flat[i] = new FlatArgument(call.argument(i), call.givenType(i));
      }
    }
  }

  /** The number of rows to compute. */
  public int size() {
    return size;
  }

  /** Where the i-th row to compute is in the arrays and columns. */
  public int row(int i) {
    return dense ? i : rows[i];
  }

  /** The rows whose result is NULL, and which need no computing. */
  public boolean[] nulls() {
    return output.isNull;
  }

  /** The values of an integer or boolean argument. */
  public long[] longs(int argument) {
    return requireNonNull(flat[argument]).longs;
  }

  public double[] doubles(int argument) {
    return requireNonNull(flat[argument]).doubles;
  }

  /** What to give an argument's {@link Reader}. A constant's reader ignores it. */
  public Object column(int argument) {
    ColumnVector column = columns[argument];
    return column == null ? verdicts : column;
  }

  /** Reads a row of the variadic arguments. Returns false if a NULL one rules the row out. */
  public boolean readVariadic(int first, int row) {
    boolean isComplete = true;
    for (int i = first; i < columns.length; i++) {
      isComplete &= call.argument(i).load(column(i), row);
    }
    return isComplete || call.parameter(first).isNullable();
  }

  /** Where results go, for {@link Writer#store}. */
  public ColumnVector output() {
    return output;
  }

  /** Where integer or boolean results go. */
  public long[] longResults() {
    return ((LongColumnVector) output).vector;
  }

  public double[] doubleResults() {
    return ((DoubleColumnVector) output).vector;
  }

  public void setNull(int row) {
    Writer.storeNull(output, row);
  }

  void setColumn(int argument, ColumnVector column) {
    columns[argument] = column;
    call.argument(argument).startBatch(column);
  }

  void project(VectorizedRowBatch batch, ColumnVector results) {
    ScalarBody body = call.body();
    output = results;
    output.isRepeating = body == null || (deterministic && allRepeat());
    output.noNulls = true;
    Arrays.fill(output.isNull, false);
    if (body == null) {
      setNull(0);
      return;
    }
    size = output.isRepeating ? 1 : batch.size;
    dense = output.isRepeating || !batch.selectedInUse;
    rows = batch.selected;
    for (int i = 0; i < flat.length; i++) {
      FlatArgument argument = flat[i];
      if (argument != null) {
        flatten(argument, columns[i]);
      }
    }
    call.result().startBatch(output);
    body.apply(this);
  }

  void filter(VectorizedRowBatch batch) {
    verdicts.ensureSize(batch.selected.length, false);
    project(batch, verdicts);
    if (verdicts.isRepeating) {
      batch.size = passes(0) ? batch.size : 0;
      return;
    }
    int kept = 0;
    for (int i = 0; i < batch.size; i++) {
      int row = batch.selectedInUse ? batch.selected[i] : i;
      batch.selected[kept] = row;
      kept += passes(row) ? 1 : 0;
    }
    batch.selectedInUse |= kept < batch.size;
    batch.size = kept;
  }

  private boolean passes(int row) {
    return !verdicts.isNull[row] && verdicts.vector[row] != 0;
  }

  private boolean allRepeat() {
    for (ColumnVector column : columns) {
      if (column != null && !column.isRepeating) {
        return false;
      }
    }
    return true;
  }

  private void flatten(FlatArgument argument, @Nullable ColumnVector column) {
    if (column != null && argument.tryShare(column)) {
      if (!column.noNulls) {
        addNulls(column.isNull);
      }
      return;
    }
    argument.useOwnArray(output.isNull.length);
    for (int i = 0; column != null && i < size; i++) {
      int row = row(i);
      if (!output.isNull[row] && !argument.copy(column, row)) {
        setNull(row);
      }
    }
  }

  /** It takes rows that are not selected too, so that whole words move at a time. */
  private void addNulls(boolean[] more) {
    boolean[] isNull = output.isNull;
    int count = Math.min(isNull.length, more.length);
    if (output.noNulls) {
      System.arraycopy(more, 0, isNull, 0, count);
    } else {
      for (int row = 0; row < count; row++) {
        isNull[row] |= more[row];
      }
    }
    output.noNulls = false;
  }
}
