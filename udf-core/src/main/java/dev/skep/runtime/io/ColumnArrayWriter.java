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
  void appendLent(Parts source, int from, int to) {
    ColumnParts parts = (ColumnParts) source;
    int first = makeRoom(to - from);
    Arrays.fill(sources, first, size, parts.holder(from));
    for (int i = from; i < to; i++) {
      numbers[first + i - from] = parts.rowOf(i);
    }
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
    int index = makeRoom(1);
    if (sources[index] != source) {
      sources[index] = source;
    }
    numbers[index] = number;
  }

  /** Adds places for some elements, and returns the index of the first. */
  private int makeRoom(int count) {
    int first = size;
    admit(first, count);
    size = first + count;
    if (size > numbers.length) {
      sources = Arrays.copyOf(sources, grown(size));
      numbers = Arrays.copyOf(numbers, sources.length);
    }
    return first;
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
    for (int i = 0; i < size; ) {
      i = storeRun(i, elements, first);
    }
    list.offsets[row] = first;
    list.lengths[row] = size;
    list.childCount = first + size;
  }

  /**
   * Stores as many elements as have the source of the one at {@code from}, and returns their end.
   */
  private int storeRun(int from, ColumnVector vector, int first) {
    Object source = sources[from];
    int to = from + 1;
    while (to < size && sources[to] == source) {
      to++;
    }
    if (source == INTEGER) {
      Arrays.fill(vector.isNull, first + from, first + to, false);
      System.arraycopy(numbers, from, ((LongColumnVector) vector).vector, first + from, to - from);
    } else if (source instanceof ColumnVector) {
      Columns.copyRows((ColumnVector) source, numbers, from, to, vector, first);
    } else {
      for (int i = from; i < to; i++) {
        storeElement(i, vector, first + i);
      }
    }
    return to;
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
