package dev.skep.runtime.io;

import dev.skep.api.SqlType;
import dev.skep.api.ValueSet;
import dev.skep.signature.ArgType;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;

/** Writes a map into a map column. */
final class ColumnMapWriter extends MapWriter<ColumnArrayWriter> {
  private final Reader storedKey;
  private final ValueSet distinctKeys = ValueSet.create();

  /** For each distinct key, the entry that gives its value. */
  private int[] valueIndexes = {};

  ColumnMapWriter(SqlType type) {
    super(type, ColumnArrayWriter::new);
    storedKey = new Readers("a key").ofVector(type.child(0), type.child(0), ArgType.ANY, false);
  }

  @Override
  void freeBatch() {
    keys.freeBatch();
    values.freeBatch();
  }

  @Override
  public void store(ColumnVector vector, int row) {
    if (!present) {
      storeNull(vector, row);
      return;
    }
    MapColumnVector map = (MapColumnVector) vector;
    int first = map.childCount;
    int size = storeKeys(map.keys, first);
    Columns.reserve(map.values, first, size);
    for (int i = 0; i < size; i++) {
      values.storeElement(valueIndexes[i], map.values, first + i);
    }
    map.offsets[row] = first;
    map.lengths[row] = size;
    map.childCount = first + size;
  }

  /** Each key goes to the next free row, which stays free if the key turns out to be repeated. */
  private int storeKeys(ColumnVector column, int first) {
    int entries = keys.size();
    Columns.reserve(column, first, entries);
    if (valueIndexes.length < entries) {
      valueIndexes = new int[ArrayWriter.grown(entries)];
    }
    distinctKeys.clear(entries);
    for (int i = 0; i < entries; i++) {
      int free = distinctKeys.size();
      keys.storeElement(i, column, first + free);
      if (!VectorReaders.read(storedKey, column, first + free)) {
        throw nullKey();
      }
      if (column instanceof DoubleColumnVector) {
        ((DoubleColumnVector) column).vector[first + free] += 0.0; // This turns -0.0 into 0.0.
      }
      int number = distinctKeys.intern(storedKey);
      if (number == free || !keepsFirstValues) {
        valueIndexes[number] = i;
      }
    }
    return distinctKeys.size();
  }
}
