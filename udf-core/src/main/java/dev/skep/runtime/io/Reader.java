package dev.skep.runtime.io;

import static java.util.Objects.requireNonNull;

import dev.skep.api.SqlType;
import dev.skep.api.Value;
import dev.skep.signature.ArgType;
import dev.skep.signature.ArgType.Shape;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.jspecify.annotations.Nullable;

/** One argument, or part of one: it reads Hive's data and is then the view of that value. */
public abstract class Reader extends Value {
  private boolean present;

  /** The argument that {@link #select} takes, or -1 for a constant. */
  private int position = -1;

  Reader(SqlType type) {
    super(type);
  }

  /**
   * Reads a value and returns false if it is NULL or malformed.
   *
   * @param data an object that the reader's inspector understands, or a column vector
   * @param row the row of a column vector
   */
  public abstract boolean read(Object data, int row);

  /** As {@link #read}, but takes null and remembers the outcome for {@link #isPresent}. */
  public final boolean load(@Nullable Object data, int row) {
    present = data != null && PrimitiveReaders.read(this, data, row);
    return present;
  }

  /** Makes this the reader of one of a row's arguments. */
  public final void setPosition(int position) {
    this.position = position;
  }

  /** Evaluates this reader's argument, for {@link #read}. A constant's reader needs no data. */
  public final @Nullable Object select(DeferredObject[] row) throws HiveException {
    return position < 0 ? this : row[position].get();
  }

  /** Tells a reader of column vectors that it is about to read this one. */
  public void startBatch(ColumnVector column) {}

  /** Whether the latest {@link #load} found a value. */
  public final boolean isPresent() {
    return present;
  }

  /** The value in the Java form that {@code type} declares, boxed if that is primitive. */
  public final Object as(ArgType type) {
    Shape shape = type.shape();
    if (shape == Shape.VARIABLE || shape == Shape.ANY) {
      return this;
    } else if (shape == Shape.BOOLEAN) {
      return asBoolean();
    } else if (shape == Shape.INT) {
      return (int) asLong();
    } else if (shape == Shape.BIGINT) {
      return asLong();
    } else if (shape == Shape.DOUBLE) {
      return asDouble();
    }
    return asObject();
  }

  /** The value of a parameter whose Java form is neither primitive nor {@link Value}. */
  public final Object asObject() {
    return requireNonNull(objectValue);
  }

  boolean isConstant() {
    return false;
  }

  /** A reader that keeps the value just loaded, whatever it is given to read. */
  public final Reader frozen() {
    Reader frozen =
        new Reader(type()) {
          @Override
          public boolean read(Object data, int row) {
            return isPresent();
          }

          @Override
          boolean isConstant() {
            return true;
          }
        };
    frozen.copyFrom(this);
    frozen.present = present;
    if (objectValue instanceof Parts) {
      ((Parts) objectValue).markConstant();
    }
    return frozen;
  }

  final void copyFrom(Reader source) {
    longValue = source.longValue;
    doubleValue = source.doubleValue;
    objectValue = source.objectValue;
  }
}
