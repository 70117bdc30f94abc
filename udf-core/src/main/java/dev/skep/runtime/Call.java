package dev.skep.runtime;

import dev.skep.api.Out;
import dev.skep.api.RowOut;
import dev.skep.api.SqlType;
import dev.skep.runtime.io.Reader;
import dev.skep.runtime.io.Writer;
import dev.skep.signature.Parameter;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.jspecify.annotations.Nullable;

/** One use of a function in a query: where its body finds the arguments and puts the result. */
public abstract class Call {
  Call() {}

  /** The number of arguments, counting omitted ones. */
  public abstract int size();

  /** The view of an argument, or of its default. A constant has its value from the start. */
  public abstract Reader argument(int index);

  /** The types in which the arguments reach the function, counting omitted ones. */
  public abstract List<SqlType> argumentTypes();

  /** The result, which is NULL before each row. For a table function, a struct of the columns. */
  public abstract Writer result();

  /** Evaluates and reads a lazy argument. Returns false if it is NULL or malformed. */
  public abstract boolean evaluate(int index) throws HiveException;

  /** Fills an array with the last arguments, in their parameter's Java form, and returns it. */
  public abstract <T> T[] fillVariadic(T[] values);

  /** Emits a table function's {@link #result} as a row, then makes its fields NULL. */
  public final void emit() {
    emit(result().takeRow());
  }

  /** Emits a row of what each of the result's fields gave {@link Writer#toHive}. */
  public abstract void emit(@Nullable Object[] row);

  /** The same as {@link #result} and {@link #emit}, for a table function's author. */
  public final RowOut rows() {
    Writer row = result();
    Writer[] fields = new Writer[row.struct().size()];
    Arrays.setAll(fields, row::field);
    return new RowOut() {
      @Override
      public int size() {
        return fields.length;
      }

      @Override
      public Out<Object> field(int index) {
        return fields[index];
      }

      @Override
      public void emit() {
        Call.this.emit();
      }
    };
  }

  static String describe(int index, Parameter parameter) {
    return "argument " + (index + 1) + " (" + parameter.name() + ")";
  }
}
