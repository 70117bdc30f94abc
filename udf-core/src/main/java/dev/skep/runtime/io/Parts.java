package dev.skep.runtime.io;

import dev.skep.api.ArrayIn;
import dev.skep.api.SqlType;
import dev.skep.signature.ArgType;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A view of Hive's data: an array's elements, a map's keys or values, or a struct's fields. */
abstract class Parts extends ArrayIn<Object> {
  /** The {@link #lendableForm} of parts that must be copied. */
  static final int NOT_LENDABLE = -1;

  /** The {@link #formOf} the results in which Hive's own data can stand for these parts. */
  final int lendableForm;

  int size;

  private final ArgType wanted;
  private final boolean keepsNoView;
  private final IntFunction<Reader> newReader;

  /** A reader per index, so that all the views that {@link #get} returned stay valid. */
  private @Nullable Reader[] readers = {};

  private boolean constant;
  private boolean fixed;

  Parts(ArgType wanted, IntFunction<Reader> newReader, int lendableForm) {
    this.wanted = wanted;
    this.keepsNoView = wanted.shape().compareTo(ArgType.Shape.DECIMAL) <= 0;
    this.newReader = newReader;
    this.lendableForm = lendableForm;
  }

  /** A number that stands for a primitive type, and is quicker to compare. */
  @SuppressWarnings("EnumOrdinal") // The number is never stored.
  static int formOf(SqlType type) {
    return type.kind().ordinal() | type.scale() << 8 | type.precision() << 14;
  }

  /** Whether a result of this form can take the source's data as it is. */
  static boolean canLend(ArrayIn<?> source, int form) {
    return source instanceof Parts && ((Parts) source).lendableForm == form;
  }

  /** Points the reader at a part, and returns false if that is NULL or malformed. */
  abstract boolean read(Reader reader, int index);

  /** The object or the column vector that holds a part. */
  abstract @Nullable Object holder(int index);

  /** Where a part is in its {@link #holder}, if that is a column vector. */
  abstract int rowOf(int index);

  final void markConstant() {
    constant = true;
  }

  @Override
  public final boolean isConstant() {
    return constant;
  }

  final void markFixed() {
    fixed = true;
  }

  @Override
  public final boolean isFixed() {
    return constant || fixed;
  }

  @Override
  public final int size() {
    return size;
  }

  @Override
  public final @Nullable Object get(int index) {
    Reader reader = keepsNoView ? peek(index) : keep(index);
    return reader == null ? null : reader.as(wanted);
  }

  @Override
  public abstract @Nullable Reader peek(int index);

  /** Reads a part with the reader that is this index's alone. */
  final @Nullable Reader keep(int index) {
    if (isNull(index)) {
      return null;
    }
    if (index >= readers.length) {
      readers = Arrays.copyOf(readers, Math.max(size, 2 * readers.length));
    }
    Reader reader = readers[index];
    if (reader == null) {
      reader = readers[index] = newReader.apply(index);
    }
    return read(reader, index) ? reader : null;
  }

  @Override
  public abstract boolean isNull(int index);
}
