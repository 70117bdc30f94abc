package dev.skep.runtime.io;

import dev.skep.api.SqlType;
import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.jspecify.annotations.Nullable;

/** Writes an array into a list column. */
final class ColumnArrayWriter extends ArrayWriter {
  /** The source of an element whose number is its value. */
  private static final Object INTEGER = new Object();

  private final SqlType.Kind elementKind;

  /** For each element: its writer, the column that lends it, {@link #INTEGER}, or null. */
  private @Nullable Object[] sources = {};

  /** For each element: its row in the column that lends it, or its value. */
  private long[] numbers = {};

  private int size;

  /** How many of the writers hold values of this batch. */
  private int writersUsed;

  ColumnArrayWriter(SqlType type) {
    super(type);
    elementKind = type.child(0).kind();
  }

  @Override
  Writer newElementWriter() {
    return Writer.ofVector(elementType());
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  void removeAll() {
    size = 0;
  }

  @Override
  void appendNull() {
    append(null, 0);
  }

  @Override
  void appendWritten(Writer element) {
    writersUsed = Math.max(writersUsed, writersInUse);
    append(element, 0);
  }

  @Override
  void appendLent(Parts source, int index) {
    ColumnParts parts = (ColumnParts) source;
    append(parts.holder(index), parts.rowOf(index));
  }

  @Override
  public void addLong(long element) {
    if (elementKind == SqlType.Kind.BIGINT
        || (elementKind == SqlType.Kind.INT && element == (int) element)) {
      append(INTEGER, element);
    } else {
      next().setLong(element);
    }
  }

  private void append(@Nullable Object source, long number) {
    int index = size;
    admit(index);
    if (index == numbers.length) {
      sources = Arrays.copyOf(sources, grown(index));
      numbers = Arrays.copyOf(numbers, sources.length);
    }
    if (sources[index] != source) {
      sources[index] = source;
    }
    numbers[index] = number;
    size = index + 1;
  }

  @Override
  void freeBatch() {
    for (int i = 0; i < writersUsed; i++) {
      writers[i].freeBatch();
    }
    writersUsed = 0;
  }

  @Override
  public void store(ColumnVector vector, int row) {
    if (!present) {
      storeNull(vector, row);
      return;
    }
    ListColumnVector list = (ListColumnVector) vector;
    int first = list.childCount;
    ColumnVector elements = list.child;
    Columns.reserve(elements, first, size);
    for (int i = 0; i < size; i++) {
      storeElement(i, elements, first + i);
    }
    list.offsets[row] = first;
    list.lengths[row] = size;
    list.childCount = first + size;
  }

  /** Each element can be stored once. */
  void storeElement(int index, ColumnVector vector, int row) {
    Object source = sources[index];
    vector.isNull[row] = false;
    if (source == INTEGER) {
      ((LongColumnVector) vector).vector[row] = numbers[index];
    } else if (source instanceof ColumnVector) {
      Columns.copy((ColumnVector) source, (int) numbers[index], vector, row);
    } else if (source == null) {
      storeNull(vector, row);
    } else {
      ((Writer) source).store(vector, row);
    }
  }
}
