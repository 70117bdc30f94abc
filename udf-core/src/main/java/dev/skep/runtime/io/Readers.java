package dev.skep.runtime.io;

import dev.skep.api.SqlType;
import dev.skep.api.SqlType.Kind;
import dev.skep.signature.ArgType;
import dev.skep.signature.ArgType.Shape;
import java.util.function.Function;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;

/** Builds the chain of readers from what Hive hands over to what a parameter declares. */
public final class Readers {
  private final String argument;
  private final boolean isConstant;

  /** {@code argument} names the argument in messages. */
  public Readers(String argument) {
    this(argument, false);
  }

  /** Malformed text is an error in a constant, and NULL elsewhere. */
  public Readers(String argument, boolean isConstant) {
    this.argument = argument;
    this.isConstant = isConstant;
  }

  /** Reads data of any inspector family, widened to {@code type}, in the form {@code wanted}. */
  public Reader of(ObjectInspector inspector, SqlType type, ArgType wanted) {
    SqlType given = HiveTypes.of(inspector);
    if (given.kind() == Kind.VOID) {
      return nulls(type);
    }
    Reader source =
        given.kind().isComplex()
            ? ComplexReaders.of(inspector, type, wanted, this)
            : PrimitiveReaders.of((PrimitiveObjectInspector) inspector, given, label(given, type));
    return adapt(source, type, wanted);
  }

  /**
   * Reads column vectors of the type {@code given}.
   *
   * @param lendsBytes whether the column's bytes stay in place until the batch is done with
   */
  public Reader ofVector(SqlType given, SqlType type, ArgType wanted, boolean lendsBytes) {
    if (given.kind() == Kind.VOID) {
      return nulls(type);
    }
    Reader source =
        given.kind().isComplex()
            ? ComplexVectorReaders.of(given, type, wanted, this, lendsBytes)
            : VectorReaders.of(given, label(given, type));
    return adapt(source, type, wanted);
  }

  /** Where widening changes no Java value, the first reader can simply claim the wider type. */
  private static SqlType label(SqlType given, SqlType type) {
    return sameForm(given.kind(), type.kind()) ? type : given;
  }

  private static boolean sameForm(Kind a, Kind b) {
    return a == b
        || (a.isInteger() && b.isInteger())
        || (a.isFloating() && b.isFloating())
        || (a.isText() && b.isText())
        || (a.isDateTime() && b.isDateTime());
  }

  private Reader adapt(Reader source, SqlType type, ArgType wanted) {
    Reader reader = source.type().kind() == type.kind() ? source : Conversions.of(source, type);
    boolean wantsDate = wanted.shape() == Shape.DATE || wanted.shape() == Shape.DATETIME;
    if (wantsDate && !type.kind().isDateTime()) {
      reader = Conversions.toDateTime(reader);
    }
    Function<Object, ?> conversion = wanted.conversion();
    if (conversion == null) {
      return reader;
    }
    return wanted.isParsed()
        ? Conversions.parsing(reader, conversion, argument, isConstant)
        : Conversions.mapping(reader, conversion);
  }

  private static Reader nulls(SqlType type) {
    return new Reader(type) {
      @Override
      public boolean read(Object data, int row) {
        return false;
      }
    };
  }
}
