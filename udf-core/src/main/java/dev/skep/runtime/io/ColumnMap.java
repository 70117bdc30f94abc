package dev.skep.runtime.io;

import dev.skep.api.MapIn;
import dev.skep.api.Value;
import dev.skep.api.ValueSet;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.jspecify.annotations.Nullable;

/**
 * A view of a row of a map column. A column that Hive parsed from text can hold NULL and repeated
 * keys. As in row mode, the former are skipped, and the first of the latter counts.
 */
final class ColumnMap extends MapIn<Object, Object> {
  private final ColumnParts keys;
  private final ColumnParts values;

  /** Reads a key as it is, whatever the function wants it converted to. */
  private final Reader rawKey;

  private final ValueSet seen = ValueSet.create();
  private int[] keptRows = {};
  private boolean sifted;

  ColumnMap(ColumnParts keys, ColumnParts values, Reader rawKey) {
    super(keys, values);
    this.rawKey = rawKey;
    this.keys = keys;
    this.values = values;
  }

  void show(MapColumnVector column, int row) {
    keys.show(column.keys, (int) column.offsets[row], (int) column.lengths[row]);
    values.show(column.values, (int) column.offsets[row], (int) column.lengths[row]);
    sifted = false;
  }

  @Override
  public @Nullable Value peek(Value key) {
    int index = keys.indexOf(key);
    return index < 0 ? null : values.peek(index);
  }

  @Override
  protected void prepareEntries() {
    if (!sifted) {
      sift();
    }
  }

  private void sift() {
    int size = keys.size();
    if (keptRows.length < size) {
      keptRows = new int[2 * size];
    }
    seen.clear(size);
    int kept = 0;
    for (int i = 0; i < size; i++) {
      if (keys.read(rawKey, i) && seen.add(rawKey)) {
        keptRows[kept++] = keys.rowOf(i);
      }
    }
    if (kept < size) {
      keys.showOnly(keptRows, kept);
      values.showOnly(keptRows, kept);
    }
    sifted = true;
  }
}
