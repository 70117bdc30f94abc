package dev.skep.runtime;

import static java.util.Objects.requireNonNull;

import dev.skep.api.Check;
import dev.skep.api.FunctionException;
import dev.skep.api.SqlType;
import dev.skep.api.Value;
import dev.skep.runtime.Argument.Source;
import dev.skep.runtime.Definition.Entry;
import dev.skep.runtime.io.Reader;
import dev.skep.runtime.io.Readers;
import dev.skep.runtime.io.Writer;
import dev.skep.signature.ArgType;
import dev.skep.signature.Match;
import dev.skep.signature.Parameter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.jspecify.annotations.Nullable;

/**
 * An overload bound to a call's arguments. It reads them row by row, and creates the body once the
 * constants are known: at once, or at the first row where Hive has hidden them.
 */
final class BoundCall<B> extends Call {
  private final Entry<B> overload;
  private final int given;
  private final Argument[] arguments;
  private final List<SqlType> types = new ArrayList<>();
  private final Reader[] readers;
  private final boolean[] nullable;
  private final Writer result;
  private final ArgType lastType;

  /** The arguments that are read for each row. */
  private final int[] columns;

  private final List<HiddenConstant> hidden = new ArrayList<>();
  private final boolean hasHidden;
  private final @Nullable Object[] hiddenValues;
  private boolean computingResultType;
  private @Nullable B body;

  private DeferredObject[] deferred = {};
  Consumer<Object> collector = row -> {};

  BoundCall(Entry<B> overload, Match match, List<Argument> actual) {
    this.overload = overload;
    given = actual.size();
    arguments = new Argument[Math.max(given, overload.signature.parameters().size())];
    readers = new Reader[arguments.length];
    nullable = new boolean[arguments.length];
    hiddenValues = new Object[given];
    lastType = arguments.length == 0 ? ArgType.ANY : parameter(arguments.length - 1).type();
    IntStream.Builder perRow = IntStream.builder();
    for (int i = 0; i < arguments.length; i++) {
      Parameter parameter = parameter(i);
      types.add(match.argumentType(i));
      nullable[i] = parameter.isNullable();
      setArgument(i, i < given ? actual.get(i) : Argument.defaultOf(parameter, types.get(i)));
      if (!arguments[i].isConstant && parameter.isConstant()) {
        hidden.add(new HiddenConstant(i, arguments[i], types.get(i), describe(i, parameter)));
      } else if (!arguments[i].isConstant && !parameter.isLazy()) {
        perRow.add(i);
      }
    }
    // A NULL constant settles every row, so a column's bad value must not fail the query.
    boolean isSettled = IntStream.range(0, arguments.length).anyMatch(this::isMissing);
    columns = isSettled ? new int[0] : perRow.build().toArray();
    SqlType resultType = overload.resultType == null ? match.resultType() : computeResultType();
    boolean isVectorized = actual.stream().anyMatch(each -> each.source != Source.OBJECTS);
    result = isVectorized ? Writer.ofVector(resultType) : Writer.of(resultType);
    hasHidden = !hidden.isEmpty();
    if (!hasHidden) {
      createBody();
    }
  }

  private void setArgument(int index, Argument argument) {
    arguments[index] = argument;
    readers[index] = newReader(index, argument, parameter(index).type());
  }

  private Reader newReader(int index, Argument argument, ArgType wanted) {
    Readers factory = new Readers(describe(index, parameter(index)), argument.isConstant);
    if (argument.source != Source.OBJECTS) {
      boolean lendsBytes = argument.source == Source.VECTOR;
      return factory.ofVector(argument.type, types.get(index), wanted, lendsBytes);
    }
    Reader reader = factory.of(argument.inspector, types.get(index), wanted);
    if (!argument.isConstant) {
      reader.setPosition(index);
      return reader;
    }
    if (!reader.load(argument.value, 0) && argument.value != null && wanted.isParsed()) {
      throw Check.failure(
          "%s is malformed: '%s'",
          describe(index, parameter(index)), newReader(index, argument, ArgType.ANY));
    }
    return reader.frozen();
  }

  /** A NULL constant gives no result, but the type is still needed: its default then stands in. */
  private SqlType computeResultType() {
    Reader[] real = readers.clone();
    for (int i = 0; i < arguments.length; i++) {
      if (isMissing(i) && parameter(i).isOptional()) {
        Argument standIn = Argument.defaultOf(parameter(i), types.get(i));
        readers[i] = newReader(i, standIn, parameter(i).type());
      }
    }
    computingResultType = true;
    SqlType type = requireNonNull(overload.resultType).apply(this);
    computingResultType = false;
    System.arraycopy(real, 0, readers, 0, real.length);
    return type;
  }

  private void createBody() {
    if (IntStream.range(0, arguments.length).noneMatch(this::isMissing)) {
      body = overload.newBody.apply(this);
    }
  }

  private boolean isMissing(int index) {
    return arguments[index].isConstant
        && !readers[index].isPresent()
        && !nullable[index]
        && !parameter(index).isLazy();
  }

  /** Reads a row. Returns the body, or null if a NULL or malformed argument rules the row out. */
  @Nullable B read(@Nullable Object[] row) {
    for (int index : columns) {
      if (!readers[index].load(row[index], 0) && !nullable[index]) {
        return null;
      }
    }
    return readConstants(row);
  }

  /** As {@link #read(Object[])}. Evaluates no lazy argument, and none after the first NULL. */
  @Nullable B read(DeferredObject[] row) throws HiveException {
    if (deferred != row) {
      deferred = row;
    }
    for (int index : columns) {
      if (!readers[index].load(row[index].get(), 0) && !nullable[index]) {
        return null;
      }
    }
    if (!hasHidden) {
      return body;
    }
    for (int i = 0; i < hidden.size(); i++) {
      int index = hidden.get(i).index;
      hiddenValues[index] = row[index].get();
    }
    return readConstants(hiddenValues);
  }

  /** As {@link #read(Object[])}, but only for the constants that come with the rows. */
  @Nullable B readConstants(@Nullable Object[] row) {
    if (!hasHidden) {
      return body;
    }
    if (body == null) {
      hidden.forEach(constant -> setArgument(constant.index, constant.adopt(row)));
      createBody();
      return body;
    }
    for (int i = 0; i < hidden.size(); i++) {
      if (!hidden.get(i).isUnchanged(row)) {
        return null;
      }
    }
    return body;
  }

  /** The body, or null if a constant is NULL, malformed or not yet known. */
  @Nullable B body() {
    return body;
  }

  int overloadIndex() {
    return overload.index;
  }

  /** The number of arguments in the query. */
  int given() {
    return given;
  }

  SqlType givenType(int index) {
    return arguments[index].type;
  }

  Parameter parameter(int index) {
    return overload.signature.parameterFor(index);
  }

  /** A constant's value, widened but not parsed, or null for NULL. */
  @Nullable Value constant(int index) {
    Reader reader = newReader(index, arguments[index], ArgType.ANY);
    return reader.isPresent() ? reader : null;
  }

  boolean hasMalformedConstant() {
    return IntStream.range(0, given).anyMatch(i -> isMissing(i) && arguments[i].value != null);
  }

  @Override
  public int size() {
    return arguments.length;
  }

  @Override
  public Reader argument(int index) {
    if (computingResultType && (isMissing(index) || !arguments[index].isConstant)) {
      throw new FunctionException(
          describe(index, parameter(index))
              + " decides the result's type, so it must be a valid constant other than NULL");
    }
    return readers[index];
  }

  @Override
  public List<SqlType> argumentTypes() {
    return Collections.unmodifiableList(types);
  }

  @Override
  public Writer result() {
    return result;
  }

  @Override
  public boolean evaluate(int index) throws HiveException {
    return arguments[index].isConstant
        ? readers[index].isPresent()
        : readers[index].load(deferred[index].get(), 0);
  }

  @Override
  @SuppressWarnings({"unchecked", "NullAway"}) // Only a nullable parameter gets null.
  public <T> T[] fillVariadic(T[] values) {
    int first = arguments.length - values.length;
    for (int i = 0; i < values.length; i++) {
      Reader reader = argument(first + i);
      values[i] = reader.isPresent() ? (T) reader.as(lastType) : null;
    }
    return values;
  }

  @Override
  public void emit(@Nullable Object[] row) {
    collector.accept(row);
  }
}
