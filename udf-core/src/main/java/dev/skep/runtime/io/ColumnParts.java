package dev.skep.runtime.io;

import dev.skep.api.SqlType;
import dev.skep.api.Value;
import dev.skep.signature.ArgType;
import java.util.function.Supplier;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.jspecify.annotations.Nullable;

/** Parts that are some rows of a column vector. */
final class ColumnParts extends Parts {
  private static final int TEXT_FORM = formOf(SqlType.STRING);

  private final Reader shared;

  @SuppressWarnings("NullAway.Init") // There are no parts until show is called.
  private ColumnVector column;

  private int firstRow;

  /** The parts' rows, if they do not simply follow {@link #firstRow}. */
  private int @Nullable [] rows;

  ColumnParts(ArgType wanted, Supplier<Reader> newReader, int lendableForm) {
    this(wanted, newReader, newReader.get(), lendableForm);
  }

  private ColumnParts(ArgType wanted, Supplier<Reader> newReader, Reader shared, int lendableForm) {
    super(
        wanted,
        index -> newReader.get(),
        shared instanceof Conversions.Converting ? NOT_LENDABLE : lendableForm);
    this.shared = shared;
  }

  void show(ColumnVector column, int firstRow, int size) {
    // A comparison costs less than the garbage collector's note of a stored reference.
    if (this.column != column) {
      this.column = column;
    }
    this.firstRow = firstRow;
    this.size = size;
    rows = null;
  }

  /** Narrows the view to the first {@code size} of these rows of its column. */
  void showOnly(int[] rows, int size) {
    this.rows = rows;
    this.size = size;
  }

  @Override
  public boolean isNull(int index) {
    return Columns.index(column, rowOf(index)) < 0;
  }

  @Override
  public @Nullable Reader peek(int index) {
    return read(shared, index) ? shared : null;
  }

  /** Passes over text that differs in its length or its last byte, without making a view of it. */
  @Override
  public int indexOf(Value value) {
    boolean isPlainText =
        lendableForm == TEXT_FORM && value.type().kind().isText() && !value.asBytes().isEmpty();
    if (!isPlainText || rows != null || column.isRepeating || !column.noNulls) {
      return super.indexOf(value);
    }
    int length = value.asBytes().byteLength();
    byte last = value.asBytes().byteAt(length - 1);
    BytesColumnVector texts = (BytesColumnVector) column;
    for (int row = firstRow, end = firstRow + size; row < end; row++) {
      byte[] bytes = texts.vector[row];
      int ownLength = texts.length[row];
      if (bytes != null
          && ownLength > 0
          && ((ownLength ^ length) | (bytes[texts.start[row] + ownLength - 1] ^ last)) == 0
          && value.equals(peek(row - firstRow))) {
        return row - firstRow;
      }
    }
    return -1;
  }

  @Override
  boolean read(Reader reader, int index) {
    return VectorReaders.read(reader, column, rowOf(index));
  }

  @Override
  ColumnVector holder(int index) {
    return column;
  }

  @Override
  int rowOf(int index) {
    // The column holds other rows' parts too, so its own bounds check is not enough.
    if (index < 0 || index >= size) {
      throw new IndexOutOfBoundsException("element " + index + " of " + size);
    }
    return rows == null ? firstRow + index : rows[index];
  }
}
