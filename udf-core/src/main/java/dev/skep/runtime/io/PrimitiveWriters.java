package dev.skep.runtime.io;

import dev.skep.api.Bytes;
import dev.skep.api.BytesOut;
import dev.skep.api.DateTime;
import dev.skep.api.SqlType;
import dev.skep.api.SqlType.Kind;
import dev.skep.api.Utf8Out;
import dev.skep.api.Value;
import dev.skep.compat.HiveDates;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.serde2.io.ByteWritable;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.HiveBaseCharWritable;
import org.apache.hadoop.hive.serde2.io.HiveCharWritable;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.io.HiveVarcharWritable;
import org.apache.hadoop.hive.serde2.io.ShortWritable;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Writers of everything but arrays, maps and structs. Nothing is wrapped or cut short to fit. */
final class PrimitiveWriters {
  private PrimitiveWriters() {}

  static Writer of(SqlType type) {
    Kind kind = type.kind();
    if (kind.isInteger() || kind == Kind.BOOLEAN) {
      return new LongWriter(type, integerWritable(kind));
    }
    if (kind.isText() || kind == Kind.BINARY) {
      return new BytesWriter(type);
    }
    if (kind.isDateTime()) {
      return new DateTimeWriter(type);
    }
    if (kind.isFloating()) {
      return new DoubleWriter(
          type, kind == Kind.FLOAT ? new FloatWritable() : new DoubleWritable());
    }
    return new DecimalWriter(type, new HiveDecimalWritable());
  }

  private static Object integerWritable(Kind kind) {
    switch (kind) {
      case BOOLEAN:
        return new BooleanWritable();
      case TINYINT:
        return new ByteWritable();
      case SMALLINT:
        return new ShortWritable();
      case INT:
        return new IntWritable();
      default:
        return new LongWritable();
    }
  }

  private static final class LongWriter extends Writer {
    private final Object writable;
    private long value;

    LongWriter(SqlType type, Object writable) {
      super(type, writable);
      this.writable = writable;
    }

    @Override
    public void setLong(long value) {
      if (writable instanceof LongWritable) {
        ((LongWritable) writable).set(value);
      } else if (writable instanceof IntWritable && value == (int) value) {
        ((IntWritable) writable).set((int) value);
      } else if (writable instanceof BooleanWritable && value >>> 1 == 0) {
        ((BooleanWritable) writable).set(value != 0);
      } else {
        setNarrow(value);
      }
      this.value = value;
      present = true;
    }

    private void setNarrow(long value) {
      if (writable instanceof ShortWritable && value == (short) value) {
        ((ShortWritable) writable).set((short) value);
      } else if (writable instanceof ByteWritable && value == (byte) value) {
        ((ByteWritable) writable).set((byte) value);
      } else {
        throw overflow(value);
      }
    }

    @Override
    public void setBoolean(boolean value) {
      setLong(value ? 1 : 0);
    }

    @Override
    void copy(Value value) {
      setLong(value.asLong());
    }

    @Override
    void copyJava(Object value) {
      if (value instanceof Boolean) {
        setBoolean((Boolean) value);
      } else if (value instanceof DateTime) {
        setLong(((DateTime) value).toNumber());
      } else {
        setLong(((Number) value).longValue());
      }
    }

    @Override
    public void store(ColumnVector vector, int row) {
      if (present) {
        ((LongColumnVector) vector).vector[row] = value;
      } else {
        storeAbsent(vector, row);
      }
    }
  }

  private static final class DoubleWriter extends Writer {
    private final Object writable;
    private double value;

    DoubleWriter(SqlType type, Object writable) {
      super(type, writable);
      this.writable = writable;
    }

    @Override
    public void setDouble(double value) {
      if (writable instanceof DoubleWritable) {
        ((DoubleWritable) writable).set(value);
        this.value = value;
      } else {
        ((FloatWritable) writable).set((float) value);
        this.value = (float) value;
      }
      present = true;
    }

    @Override
    void copy(Value value) {
      setDouble(value.asDouble());
    }

    @Override
    void copyJava(Object value) {
      setDouble(((Number) value).doubleValue());
    }

    @Override
    public void store(ColumnVector vector, int row) {
      if (present) {
        ((DoubleColumnVector) vector).vector[row] = value;
      } else {
        storeAbsent(vector, row);
      }
    }
  }

  private static final class DecimalWriter extends Writer {
    private final HiveDecimalWritable writable;

    DecimalWriter(SqlType type, HiveDecimalWritable writable) {
      super(type, writable);
      this.writable = writable;
    }

    @Override
    void copy(Value value) {
      copyJava(value.asDecimal());
    }

    @Override
    void copyJava(Object value) {
      BigDecimal rounded = ((BigDecimal) value).setScale(type().scale(), RoundingMode.HALF_UP);
      if (rounded.precision() > type().precision()) {
        throw overflow(((BigDecimal) value).toPlainString());
      }
      writable.set(HiveDecimal.create(rounded));
      present = true;
    }

    @Override
    public void store(ColumnVector vector, int row) {
      if (present) {
        ((DecimalColumnVector) vector).set(row, writable);
      } else {
        storeAbsent(vector, row);
      }
    }
  }

  private static final class BytesWriter extends Writer {
    private final Utf8Out out = new Utf8Out();
    private final Object writable;

    BytesWriter(SqlType type) {
      super(type, null);
      switch (type.kind()) {
        case BINARY:
          writable = new BytesWritable();
          break;
        case CHAR:
          writable = new HiveCharWritable();
          break;
        case VARCHAR:
          writable = new HiveVarcharWritable();
          break;
        default:
          writable = new Text();
      }
    }

    @Override
    public Utf8Out text() {
      out.clear();
      present = true;
      return out;
    }

    @Override
    public BytesOut bytes() {
      return text();
    }

    @Override
    void copy(Value value) {
      text().append(value.asBytes());
    }

    @Override
    void copyJava(Object value) {
      if (value instanceof Bytes) {
        text().append((Bytes) value);
      } else if (value instanceof byte[]) {
        text().append((byte[]) value, 0, ((byte[]) value).length);
      } else if (value instanceof DateTime) {
        ((DateTime) value).appendTo(text());
      } else {
        text().append((String) value);
      }
    }

    @Override
    @Nullable Object finish() {
      if (out.isNull()) {
        return null;
      }
      if (writable instanceof Text) {
        ((Text) writable).set(out.array(), out.offset(), out.byteLength());
      } else if (writable instanceof BytesWritable) {
        ((BytesWritable) writable).set(out.array(), out.offset(), out.byteLength());
      } else {
        fillCharacters((HiveBaseCharWritable) writable);
      }
      return writable;
    }

    private void fillCharacters(HiveBaseCharWritable characters) {
      characters.getTextValue().set(out.array(), out.offset(), out.byteLength());
      if (characters.getCharacterLength() > type().precision()) {
        throw overflow(out);
      }
      if (characters instanceof HiveCharWritable) {
        ((HiveCharWritable) characters).set(out.toString(), type().precision());
      }
    }

    /** Checks the length, and drops a {@code char}'s padding, which column vectors leave out. */
    private void fitCharacters(HiveBaseCharWritable characters) {
      fillCharacters(characters);
      if (characters instanceof HiveCharWritable) {
        out.setByteLength(PrimitiveReaders.unpadded(out.array(), out.offset(), out.byteLength()));
      }
    }

    @Override
    void freeBatch() {
      out.rewind();
    }

    /** The vector refers to our buffer, which saves copying each value into its own. */
    @Override
    public void store(ColumnVector vector, int row) {
      if (!present) {
        storeAbsent(vector, row);
      } else if (out.isNull()) {
        storeNull(vector, row);
      } else {
        if (writable instanceof HiveBaseCharWritable) {
          fitCharacters((HiveBaseCharWritable) writable);
        }
        ((BytesColumnVector) vector).setRef(row, out.array(), out.offset(), out.byteLength());
        out.startNext();
      }
    }
  }

  private static final class DateTimeWriter extends Writer {
    private final HiveDates dates = HiveDates.create();
    private final DateTime value = new DateTime();
    private final boolean isDate;

    DateTimeWriter(SqlType type) {
      super(type, null);
      isDate = type.kind() == Kind.DATE;
    }

    @Override
    void copy(Value value) {
      copyJava(value.asDateTime());
    }

    @Override
    void copyJava(Object given) {
      if (given instanceof DateTime) {
        value.set((DateTime) given);
      } else {
        value.set(
            given instanceof LocalDate
                ? ((LocalDate) given).atStartOfDay()
                : (LocalDateTime) given);
      }
      if (isDate && value.nanoOfDay() != 0) {
        throw overflow(value);
      }
      present = true;
    }

    @Override
    Object finish() {
      return isDate ? dates.dateWritable(value) : dates.timestampWritable(value);
    }

    @Override
    public void store(ColumnVector vector, int row) {
      if (!present) {
        storeAbsent(vector, row);
      } else if (isDate) {
        ((LongColumnVector) vector).vector[row] = dates.days(value);
      } else {
        ((TimestampColumnVector) vector).time[row] = dates.millis(value);
        ((TimestampColumnVector) vector).nanos[row] = value.nanoOfSecond();
      }
    }
  }
}
