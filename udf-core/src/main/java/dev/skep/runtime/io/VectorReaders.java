package dev.skep.runtime.io;

import dev.skep.api.Bytes;
import dev.skep.api.DateTime;
import dev.skep.api.SqlType;
import dev.skep.api.Utf8;
import dev.skep.compat.DecimalVectors;
import dev.skep.compat.HiveDates;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;

/** Reads primitives from column vectors. */
final class VectorReaders {
  private VectorReaders() {}

  /** A reader of values of the type {@code given}, which reports the same or a wider type. */
  static Reader of(SqlType given, SqlType type) {
    switch (given.kind()) {
      case FLOAT:
      case DOUBLE:
        return new DoubleReader(type, given.kind() == SqlType.Kind.FLOAT);
      case DECIMAL:
        return new DecimalReader(type);
      case CHAR:
      case VARCHAR:
      case STRING:
        return new BytesReader(type, new Utf8(), given.kind() == SqlType.Kind.CHAR);
      case BINARY:
        return new BytesReader(type, new Bytes(), false);
      case DATE:
      case TIMESTAMP:
        return new DateTimeReader(type);
      default:
        return new LongReader(type);
    }
  }

  /** Calls {@link Reader#read}, as {@link PrimitiveReaders#read} does and for the same reason. */
  static boolean read(Reader reader, ColumnVector column, int row) {
    if (reader instanceof BytesReader) {
      return ((BytesReader) reader).read(column, row);
    } else if (reader instanceof LongReader) {
      return ((LongReader) reader).read(column, row);
    }
    return reader.read(column, row);
  }

  private static final class LongReader extends Reader {
    LongReader(SqlType type) {
      super(type);
    }

    @Override
    public boolean read(Object data, int row) {
      LongColumnVector vector = (LongColumnVector) data;
      int index = Columns.index(vector, row);
      if (index >= 0) {
        longValue = vector.vector[index];
      }
      return index >= 0;
    }
  }

  private static final class DoubleReader extends Reader {
    private final boolean isFloat;

    DoubleReader(SqlType type, boolean isFloat) {
      super(type);
      this.isFloat = isFloat;
    }

    @Override
    public boolean read(Object data, int row) {
      DoubleColumnVector vector = (DoubleColumnVector) data;
      int index = Columns.index(vector, row);
      if (index >= 0) {
        // Hive's vectorized arithmetic leaves a float with a double's digits.
        doubleValue = isFloat ? (float) vector.vector[index] : vector.vector[index];
      }
      return index >= 0;
    }
  }

  private static final class DecimalReader extends Reader {
    DecimalReader(SqlType type) {
      super(type);
    }

    @Override
    public boolean read(Object data, int row) {
      int index = Columns.index((ColumnVector) data, row);
      if (index >= 0) {
        objectValue = DecimalVectors.read((ColumnVector) data, index);
      }
      return index >= 0;
    }
  }

  private static final class BytesReader extends Reader {
    private final Bytes view;
    private final boolean padded;

    BytesReader(SqlType type, Bytes view, boolean padded) {
      super(type);
      this.view = view;
      this.padded = padded;
      objectValue = view;
    }

    @Override
    public boolean read(Object data, int row) {
      BytesColumnVector vector = (BytesColumnVector) data;
      int index = Columns.index(vector, row);
      if (index < 0) {
        return false;
      }
      byte[] bytes = vector.vector[index];
      int start = vector.start[index];
      int length = vector.length[index];
      if (bytes == null) {
        // Some of Hive's readers and expressions give the empty string no array.
        view.wrap(view, 0, 0);
      } else {
        view.wrap(bytes, start, padded ? PrimitiveReaders.unpadded(bytes, start, length) : length);
      }
      return true;
    }
  }

  private static final class DateTimeReader extends Reader {
    private final HiveDates dates = HiveDates.create();

    DateTimeReader(SqlType type) {
      super(type);
      objectValue = new DateTime();
    }

    @Override
    public boolean read(Object data, int row) {
      int index = Columns.index((ColumnVector) data, row);
      if (index < 0) {
        return false;
      }
      if (data instanceof LongColumnVector) {
        dates.readDays(((LongColumnVector) data).vector[index], asDateTime());
      } else {
        TimestampColumnVector vector = (TimestampColumnVector) data;
        dates.readMillis(vector.time[index], vector.nanos[index], asDateTime());
      }
      return true;
    }
  }
}
