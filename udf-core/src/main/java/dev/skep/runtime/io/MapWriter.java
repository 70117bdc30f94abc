package dev.skep.runtime.io;

import dev.skep.api.ArrayIn;
import dev.skep.api.Check;
import dev.skep.api.FunctionException;
import dev.skep.api.MapIn;
import dev.skep.api.MapOut;
import dev.skep.api.Out;
import dev.skep.api.SqlType;
import dev.skep.api.Value;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** Writes a map, as an array of keys and one of values. Subclasses drop the repeated keys. */
abstract class MapWriter<A extends ArrayWriter> extends Writer implements MapOut<Object, Object> {
  final A keys;
  final A values;
  boolean keepsFirstValues;

  MapWriter(SqlType type, Function<SqlType, A> newArrayWriter) {
    super(type, null);
    keys = newArrayWriter.apply(SqlType.array(type.child(0)));
    values = newArrayWriter.apply(SqlType.array(type.child(1)));
  }

  static FunctionException nullKey() {
    return Check.failure("a map key cannot be NULL");
  }

  @Override
  public final MapOut<Object, Object> map() {
    keys.array();
    values.array();
    keepsFirstValues = false;
    present = true;
    return this;
  }

  @Override
  public final void reportValuesTo(IntConsumer counter) {
    keys.reportValuesTo(counter);
    values.reportValuesTo(counter);
  }

  @Override
  public final SqlType keyType() {
    return keys.elementType();
  }

  @Override
  public final SqlType valueType() {
    return values.elementType();
  }

  @Override
  public final Out<Object> nextKey() {
    values.next();
    return keys.next();
  }

  @Override
  public final Out<Object> value() {
    return values.latest();
  }

  @Override
  public final void putFrom(ArrayIn<?> keySource, ArrayIn<?> valueSource, int index) {
    keys.addFrom(keySource, index);
    values.addFrom(valueSource, index);
  }

  @Override
  public final void keepFirstValues() {
    keepsFirstValues = true;
  }

  @Override
  public final Out<Object> putKeyFrom(ArrayIn<?> keySource, int index) {
    keys.addFrom(keySource, index);
    return values.next();
  }

  @Override
  final void copy(Value value) {
    copyJava(value.asMap());
  }

  @Override
  final void copyJava(Object value) {
    map();
    if (value instanceof MapIn) {
      keys.copyJava(((MapIn<?, ?>) value).keys());
      values.copyJava(((MapIn<?, ?>) value).values());
    } else {
      ((Map<?, ?>) value).forEach(this::put);
    }
  }
}
