package dev.skep.runtime.io;

import dev.skep.api.ArrayIn;
import dev.skep.api.SqlType;
import dev.skep.api.StructOut;
import dev.skep.api.Value;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.jspecify.annotations.Nullable;

/** Writes a struct, or a table function's row. */
final class StructWriter extends Writer implements StructOut {
  private final Writer[] fields;
  private final @Nullable Object[] values;

  /** A list, unlike an array, is equal to another with the same fields, as a map key must be. */
  private final List<@Nullable Object> list;

  StructWriter(SqlType type, Function<SqlType, Writer> newWriter) {
    super(type, null);
    fields = type.children().stream().map(newWriter).toArray(Writer[]::new);
    values = new Object[fields.length];
    list = Arrays.asList(values);
  }

  @Override
  public StructOut struct() {
    for (Writer field : fields) {
      field.setNull();
    }
    present = true;
    return this;
  }

  @Override
  public void reportValuesTo(IntConsumer counter) {
    for (Writer field : fields) {
      field.reportValuesTo(counter);
    }
  }

  @Override
  public int size() {
    return fields.length;
  }

  @Override
  public Writer field(int index) {
    return fields[index];
  }

  @Override
  void copy(Value value) {
    ArrayIn<Value> source = value.asArray();
    for (int i = 0; i < fields.length; i++) {
      fields[i].set(source.peek(i));
    }
    present = true;
  }

  @Override
  void copyJava(Object value) {
    for (int i = 0; i < fields.length; i++) {
      fields[i].set(((List<?>) value).get(i));
    }
    present = true;
  }

  @Override
  Object finish() {
    for (int i = 0; i < fields.length; i++) {
      collect(i);
    }
    return list;
  }

  @Override
  public @Nullable Object[] takeRow() {
    for (int i = 0; i < fields.length; i++) {
      collect(i);
      fields[i].setNull();
    }
    return values;
  }

  private void collect(int index) {
    Object value = fields[index].toHive();
    // It is mostly the same Writable, and comparing costs less than storing.
    if (values[index] != value) {
      values[index] = value;
    }
  }

  @Override
  void freeBatch() {
    for (Writer field : fields) {
      field.freeBatch();
    }
  }

  @Override
  public void store(ColumnVector vector, int row) {
    if (!present) {
      storeNull(vector, row);
      return;
    }
    ColumnVector[] columns = ((StructColumnVector) vector).fields;
    for (int i = 0; i < fields.length; i++) {
      columns[i].isNull[row] = false;
      fields[i].store(columns[i], row);
    }
  }
}
