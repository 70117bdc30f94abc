package dev.skep.runtime.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.api.Bytes;
import dev.skep.api.DateTime;
import dev.skep.api.SqlType;
import dev.skep.api.Utf8;
import dev.skep.compat.HiveDates;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.HiveBaseCharWritable;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BinaryObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BooleanObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.ByteObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.DoubleObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.FloatObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.HiveDecimalObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.IntObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.LongObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.ShortObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/** Reads primitives through their inspectors, which is right for every family of them. */
final class PrimitiveReaders {
  private PrimitiveReaders() {}

  /** A reader of values of the type {@code given}, which reports the same or a wider type. */
  static Reader of(PrimitiveObjectInspector inspector, SqlType given, SqlType type) {
    switch (given.kind()) {
      case BOOLEAN:
        return new BooleanReader((BooleanObjectInspector) inspector, type);
      case TINYINT:
        return new ByteReader((ByteObjectInspector) inspector, type);
      case SMALLINT:
        return new ShortReader((ShortObjectInspector) inspector, type);
      case INT:
        return new IntReader((IntObjectInspector) inspector, type);
      case BIGINT:
        return new LongReader((LongObjectInspector) inspector, type);
      case FLOAT:
        return new FloatReader((FloatObjectInspector) inspector, type);
      case DOUBLE:
        return new DoubleReader((DoubleObjectInspector) inspector, type);
      case DECIMAL:
        return new DecimalReader((HiveDecimalObjectInspector) inspector, type);
      case CHAR:
      case VARCHAR:
        return new CharReader(inspector, type, given.kind() == SqlType.Kind.CHAR);
      case STRING:
        return new StringReader((StringObjectInspector) inspector, type);
      case BINARY:
        return new BinaryReader((BinaryObjectInspector) inspector, type);
      case DATE:
      case TIMESTAMP:
        return new DateTimeReader(inspector, type, given.kind() == SqlType.Kind.DATE);
      default:
        throw new IllegalArgumentException("not a primitive: " + given);
    }
  }

  /**
   * Calls {@link Reader#read}, naming the commonest classes. The JIT compiler then inlines them
   * into code that all functions share, however many other readers it has seen there.
   */
  static boolean read(Reader reader, Object data, int row) {
    if (reader instanceof StringReader) {
      return ((StringReader) reader).read(data, row);
    } else if (reader instanceof LongReader) {
      return ((LongReader) reader).read(data, row);
    } else if (reader instanceof IntReader) {
      return ((IntReader) reader).read(data, row);
    } else if (reader instanceof DoubleReader) {
      return ((DoubleReader) reader).read(data, row);
    } else if (reader instanceof BooleanReader) {
      return ((BooleanReader) reader).read(data, row);
    }
    return reader.read(data, row);
  }

  /** The length of a {@code char} without its padding. */
  static int unpadded(byte[] bytes, int offset, int length) {
    while (length > 0 && bytes[offset + length - 1] == ' ') {
      length--;
    }
    return length;
  }

  private abstract static class Inspecting<I> extends Reader {
    final I inspector;

    Inspecting(I inspector, SqlType type) {
      super(type);
      this.inspector = inspector;
    }
  }

  private static final class BooleanReader extends Inspecting<BooleanObjectInspector> {
    BooleanReader(BooleanObjectInspector inspector, SqlType type) {
      super(inspector, type);
    }

    @Override
    public boolean read(Object data, int row) {
      boolean value =
          data instanceof BooleanWritable ? ((BooleanWritable) data).get() : inspector.get(data);
      longValue = value ? 1 : 0;
      return true;
    }
  }

  private static final class ByteReader extends Inspecting<ByteObjectInspector> {
    ByteReader(ByteObjectInspector inspector, SqlType type) {
      super(inspector, type);
    }

    @Override
    public boolean read(Object data, int row) {
      longValue = inspector.get(data);
      return true;
    }
  }

  private static final class ShortReader extends Inspecting<ShortObjectInspector> {
    ShortReader(ShortObjectInspector inspector, SqlType type) {
      super(inspector, type);
    }

    @Override
    public boolean read(Object data, int row) {
      longValue = inspector.get(data);
      return true;
    }
  }

  private static final class IntReader extends Inspecting<IntObjectInspector> {
    IntReader(IntObjectInspector inspector, SqlType type) {
      super(inspector, type);
    }

    @Override
    public boolean read(Object data, int row) {
      longValue = data instanceof IntWritable ? ((IntWritable) data).get() : inspector.get(data);
      return true;
    }
  }

  private static final class LongReader extends Inspecting<LongObjectInspector> {
    LongReader(LongObjectInspector inspector, SqlType type) {
      super(inspector, type);
    }

    @Override
    public boolean read(Object data, int row) {
      longValue = data instanceof LongWritable ? ((LongWritable) data).get() : inspector.get(data);
      return true;
    }
  }

  private static final class FloatReader extends Inspecting<FloatObjectInspector> {
    FloatReader(FloatObjectInspector inspector, SqlType type) {
      super(inspector, type);
    }

    @Override
    public boolean read(Object data, int row) {
      doubleValue = inspector.get(data);
      return true;
    }
  }

  private static final class DoubleReader extends Inspecting<DoubleObjectInspector> {
    DoubleReader(DoubleObjectInspector inspector, SqlType type) {
      super(inspector, type);
    }

    @Override
    public boolean read(Object data, int row) {
      doubleValue =
          data instanceof DoubleWritable ? ((DoubleWritable) data).get() : inspector.get(data);
      return true;
    }
  }

  private static final class DecimalReader extends Inspecting<HiveDecimalObjectInspector> {
    DecimalReader(HiveDecimalObjectInspector inspector, SqlType type) {
      super(inspector, type);
    }

    @Override
    public boolean read(Object data, int row) {
      // Spark calls every decimal a decimal(38,18), whose inspector would round it or lose it.
      HiveDecimal value =
          data instanceof HiveDecimal ? (HiveDecimal) data : inspector.getPrimitiveJavaObject(data);
      objectValue = value == null ? null : value.bigDecimalValue();
      return value != null;
    }
  }

  private static final class StringReader extends Inspecting<StringObjectInspector> {
    private final Utf8 text = new Utf8();

    StringReader(StringObjectInspector inspector, SqlType type) {
      super(inspector, type);
      objectValue = text;
    }

    @Override
    public boolean read(Object data, int row) {
      return data instanceof Text ? show((Text) data) : readOther(data);
    }

    private boolean readOther(Object data) {
      if (data instanceof String) {
        byte[] bytes = ((String) data).getBytes(UTF_8);
        text.wrap(bytes, 0, bytes.length);
        return true;
      }
      Text value = inspector.getPrimitiveWritableObject(data);
      return value != null && show(value);
    }

    private boolean show(Text value) {
      text.wrap(value.getBytes(), 0, value.getLength());
      return true;
    }
  }

  private static final class CharReader extends Inspecting<PrimitiveObjectInspector> {
    private final Utf8 text = new Utf8();
    private final boolean padded;

    CharReader(PrimitiveObjectInspector inspector, SqlType type, boolean padded) {
      super(inspector, type);
      this.padded = padded;
      objectValue = text;
    }

    @Override
    public boolean read(Object data, int row) {
      Object writable = inspector.getPrimitiveWritableObject(data);
      if (writable != null) {
        Text value = ((HiveBaseCharWritable) writable).getTextValue();
        int length = value.getLength();
        text.wrap(value.getBytes(), 0, padded ? unpadded(value.getBytes(), 0, length) : length);
      }
      return writable != null;
    }
  }

  private static final class BinaryReader extends Inspecting<BinaryObjectInspector> {
    private final Bytes bytes = new Bytes();

    BinaryReader(BinaryObjectInspector inspector, SqlType type) {
      super(inspector, type);
      objectValue = bytes;
    }

    @Override
    public boolean read(Object data, int row) {
      BytesWritable value = inspector.getPrimitiveWritableObject(data);
      if (value != null) {
        bytes.wrap(value.getBytes(), 0, value.getLength());
      }
      return value != null;
    }
  }

  private static final class DateTimeReader extends Inspecting<PrimitiveObjectInspector> {
    private final HiveDates dates = HiveDates.create();
    private final boolean isDate;

    DateTimeReader(PrimitiveObjectInspector inspector, SqlType type, boolean isDate) {
      super(inspector, type);
      this.isDate = isDate;
      objectValue = new DateTime();
    }

    @Override
    public boolean read(Object data, int row) {
      if (isDate) {
        dates.readDate(inspector, data, asDateTime());
      } else {
        dates.readTimestamp(inspector, data, asDateTime());
      }
      return true;
    }
  }
}
