package dev.skep.runtime.io;

import dev.skep.api.ArrayIn;
import dev.skep.api.ArrayOut;
import dev.skep.api.BooleanOut;
import dev.skep.api.BytesOut;
import dev.skep.api.Check;
import dev.skep.api.DoubleOut;
import dev.skep.api.FunctionException;
import dev.skep.api.IntOut;
import dev.skep.api.LongOut;
import dev.skep.api.MapOut;
import dev.skep.api.Out;
import dev.skep.api.SqlType;
import dev.skep.api.StructOut;
import dev.skep.api.Utf8Out;
import dev.skep.api.Value;
import java.util.function.IntConsumer;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.jspecify.annotations.Nullable;

/** A result, or part of one: it takes a function's value and holds it as Hive's Writables. */
public abstract class Writer implements Out<Object>, LongOut, IntOut, DoubleOut, BooleanOut {
  private final SqlType type;
  private final int form;

  /** The Writable that a value is written straight into, if there is one. */
  private final @Nullable Object ready;

  /** Whether the writer has a value of its own. If not, its value is the lent one, or NULL. */
  boolean present;

  /** An argument's own object, or the column vector that has the value at {@link #lentRow}. */
  private @Nullable Object lent;

  private int lentRow;

  Writer(SqlType type, @Nullable Object ready) {
    this.type = type;
    this.form = Parts.formOf(type);
    this.ready = ready;
  }

  /** A writer for {@link #toHive}. Its values suit {@link HiveTypes#inspector} of this type. */
  public static Writer of(SqlType type) {
    switch (type.kind()) {
      case ARRAY:
        return new ObjectArrayWriter(type);
      case MAP:
        return new ObjectMapWriter(type);
      case STRUCT:
        return new StructWriter(type, Writer::of);
      default:
        return PrimitiveWriters.of(type);
    }
  }

  /** A writer for {@link #store}. */
  public static Writer ofVector(SqlType type) {
    switch (type.kind()) {
      case ARRAY:
        return new ColumnArrayWriter(type);
      case MAP:
        return new ColumnMapWriter(type);
      case STRUCT:
        return new StructWriter(type, Writer::ofVector);
      default:
        return PrimitiveWriters.of(type);
    }
  }

  /** The value for Hive, in objects that the next value reuses, or null for NULL. */
  public final @Nullable Object toHive() {
    if (!present) {
      return lent;
    }
    return ready != null ? ready : finish();
  }

  /** Puts the writer's own value in Hive's objects, unless it was written straight into one. */
  @Nullable Object finish() {
    throw cannotWrite("Writables");
  }

  /** The writer of one of a struct's fields. */
  public Writer field(int index) {
    throw cannotWrite("a struct");
  }

  /** A struct's fields for Hive, as {@link #toHive} gives them. They are NULL again afterwards. */
  public @Nullable Object[] takeRow() {
    throw cannotWrite("a row");
  }

  /** Puts the value in a column vector that has no NULLs marked for this row. */
  public void store(ColumnVector vector, int row) {
    throw cannotWrite("a column vector");
  }

  /** What {@link #store} does for a writer with no value of its own. */
  final void storeAbsent(ColumnVector vector, int row) {
    if (lent == null) {
      storeNull(vector, row);
    } else {
      Columns.copy((ColumnVector) lent, lentRow, vector, row);
    }
  }

  /** Empties the columns of the result's parts, and frees what the last batch's results held. */
  public final void startBatch(ColumnVector results) {
    if (type.kind().isComplex()) {
      Columns.clearParts(results, type);
    }
    freeBatch();
  }

  void freeBatch() {}

  /** Tells the counter of the values that arrays and maps gain, at any depth. Call it first. */
  public void reportValuesTo(IntConsumer counter) {}

  /** Copies a value of this type or of one that widens to it. */
  abstract void copy(Value value);

  /** Copies a view other than {@link Value}, or a plain Java value. */
  abstract void copyJava(Object value);

  @Override
  public final SqlType type() {
    return type;
  }

  @Override
  public final void set(@Nullable Object value) {
    if (value == null) {
      setNull();
    } else if (value instanceof Conversions.ToJavaForm) {
      copyJava(((Reader) value).asObject());
    } else if (value instanceof Value) {
      copy((Value) value);
    } else {
      copyJava(value);
    }
  }

  @Override
  public final void setFrom(ArrayIn<?> source, int index) {
    if (Parts.canLend(source, form)) {
      present = false;
      lent = ((Parts) source).holder(index);
      lentRow = ((Parts) source).rowOf(index);
    } else {
      set(source.peek(index));
    }
  }

  @Override
  public final void set(long value) {
    setLong(value);
  }

  @Override
  public final void set(int value) {
    setLong(value);
  }

  @Override
  public final void set(double value) {
    setDouble(value);
  }

  @Override
  public final void set(boolean value) {
    setBoolean(value);
  }

  @Override
  public final void setNull() {
    present = false;
    lent = null;
  }

  @Override
  public void setBoolean(boolean value) {
    throw cannotWrite("a boolean");
  }

  @Override
  public void setLong(long value) {
    throw cannotWrite("an integer");
  }

  @Override
  public void setDouble(double value) {
    throw cannotWrite("a double");
  }

  @Override
  public Utf8Out text() {
    throw cannotWrite("text");
  }

  @Override
  public BytesOut bytes() {
    throw cannotWrite("bytes");
  }

  @Override
  public ArrayOut<Object> array() {
    throw cannotWrite("an array");
  }

  @Override
  public MapOut<Object, Object> map() {
    throw cannotWrite("a map");
  }

  @Override
  public StructOut struct() {
    throw cannotWrite("a struct");
  }

  public static void storeNull(ColumnVector vector, int row) {
    vector.isNull[row] = true;
    vector.noNulls = false;
  }

  final IllegalStateException cannotWrite(String what) {
    return new IllegalStateException("a result of type " + type + " does not go with " + what);
  }

  final FunctionException overflow(Object value) {
    return Check.failure("overflow: %s does not fit in %s", value, type);
  }
}
