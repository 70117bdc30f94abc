package dev.skep.runtime.io;

import dev.skep.api.Check;
import dev.skep.api.SqlType;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;

/** Steps on column vectors that readers and writers share. */
final class Columns {
  private static final byte[] NO_BYTES = {};

  private Columns() {}

  /** Where a row's value is in the vector's arrays, or -1 if it is NULL. */
  static int index(ColumnVector vector, int row) {
    int index = vector.isRepeating ? 0 : row;
    return vector.noNulls || !vector.isNull[index] ? index : -1;
  }

  /** Whether {@link #copy} serves for this type. It takes bytes by reference. */
  static boolean canCopy(SqlType type, boolean lendsBytes) {
    switch (type.kind()) {
      case STRING:
      case VARCHAR:
      case BINARY:
        return lendsBytes;
      case BOOLEAN:
      case DOUBLE:
      case DATE:
        return true;
      default:
        return type.kind().isInteger();
    }
  }

  static void copy(ColumnVector source, int sourceRow, ColumnVector target, int row) {
    int index = index(source, sourceRow);
    target.isNull[row] = false;
    if (index < 0) {
      Writer.storeNull(target, row);
    } else if (source instanceof BytesColumnVector) {
      copyBytes((BytesColumnVector) source, index, (BytesColumnVector) target, row);
    } else if (source instanceof LongColumnVector) {
      ((LongColumnVector) target).vector[row] = ((LongColumnVector) source).vector[index];
    } else {
      ((DoubleColumnVector) target).vector[row] = ((DoubleColumnVector) source).vector[index];
    }
  }

  /** Copies row {@code rows[i]} to row {@code first + i}, for each i in a range. */
  static void copyRows(
      ColumnVector source, long[] rows, int from, int to, ColumnVector target, int first) {
    // In a loop of its own, the JIT compiler makes the tests of the source once.
    for (int i = from; i < to; i++) {
      copy(source, (int) rows[i], target, first + i);
    }
  }

  private static void copyBytes(
      BytesColumnVector source, int index, BytesColumnVector target, int row) {
    byte[] bytes = source.vector[index];
    if (bytes == null) {
      // Some of Hive's readers and expressions give the empty string no array.
      target.setRef(row, NO_BYTES, 0, 0);
    } else {
      target.setRef(row, bytes, source.start[index], source.length[index]);
    }
  }

  /** Readies the column of a result's parts for a batch. Each part clears its own NULL mark. */
  static void clear(ColumnVector vector, SqlType type) {
    vector.noNulls = true;
    vector.isRepeating = false;
    clearParts(vector, type);
  }

  static void clearParts(ColumnVector vector, SqlType type) {
    if (type.kind() == SqlType.Kind.ARRAY) {
      ((ListColumnVector) vector).childCount = 0;
      clear(((ListColumnVector) vector).child, type.child(0));
    } else if (type.kind() == SqlType.Kind.MAP) {
      ((MapColumnVector) vector).childCount = 0;
      clear(((MapColumnVector) vector).keys, type.child(0));
      clear(((MapColumnVector) vector).values, type.child(1));
    } else if (type.kind() == SqlType.Kind.STRUCT) {
      for (int i = 0; i < type.children().size(); i++) {
        clear(((StructColumnVector) vector).fields[i], type.child(i));
      }
    }
  }

  /** Makes room for more parts. Left to itself, Hive would grow the column by just that much. */
  static void reserve(ColumnVector vector, int used, int more) {
    if (more > vector.isNull.length - used) {
      long needed = (long) used + more;
      Check.argument(
          needed <= Integer.MAX_VALUE / 2,
          "a batch's results outgrew the limit of %s elements",
          Integer.MAX_VALUE / 2);
      vector.ensureSize((int) (needed + needed / 2), /* preserveData= */ true);
    }
  }
}
