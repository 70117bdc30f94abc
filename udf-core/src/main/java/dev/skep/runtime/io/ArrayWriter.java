package dev.skep.runtime.io;

import dev.skep.api.ArrayIn;
import dev.skep.api.ArrayOut;
import dev.skep.api.Check;
import dev.skep.api.SqlType;
import dev.skep.api.Value;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes an array. {@code addFrom} lends an argument's own data to the result where it can, as
 * Hive's functions do: it lasts as long as the row. {@code set} always copies.
 */
abstract class ArrayWriter extends Writer implements ArrayOut<Object> {
  final int elementForm;

  /** The elements' writers, kept from one row to the next. */
  Writer[] writers = {};

  int writersInUse;

  private @Nullable IntConsumer counter;
  private int valuesPerElement;

  ArrayWriter(SqlType type) {
    super(type, null);
    elementForm = Parts.formOf(type.child(0));
  }

  abstract Writer newElementWriter();

  abstract void removeAll();

  abstract void appendNull();

  /** Appends the value that the last of the {@link #writersInUse} will be given. */
  abstract void appendWritten(Writer element);

  abstract void appendLent(Parts source, int index);

  abstract void appendLent(Parts source, int from, int to);

  @Override
  public final ArrayOut<Object> array() {
    removeAll();
    writersInUse = 0;
    present = true;
    return this;
  }

  @Override
  public final void reportValuesTo(IntConsumer counter) {
    this.counter = counter;
    valuesPerElement = valuesIn(elementType());
  }

  private static int valuesIn(SqlType type) {
    boolean isStruct = type.kind() == SqlType.Kind.STRUCT;
    return 1 + (isStruct ? type.children().stream().mapToInt(ArrayWriter::valuesIn).sum() : 0);
  }

  /** Call it before {@code count} elements join the {@code size} that are there. */
  final void admit(int size, int count) {
    Check.argument(count <= MAX_SIZE - size, "a result outgrew the limit of %s elements", MAX_SIZE);
    if (counter != null) {
      counter.accept(count * valuesPerElement);
    }
  }

  @Override
  public final SqlType elementType() {
    return type().child(0);
  }

  @Override
  public final Writer next() {
    if (writersInUse == writers.length || writers[writersInUse] == null) {
      addWriter();
    }
    Writer element = writers[writersInUse++];
    element.setNull();
    appendWritten(element);
    return element;
  }

  private void addWriter() {
    if (writersInUse == writers.length) {
      writers = Arrays.copyOf(writers, grown(writersInUse));
    }
    writers[writersInUse] = newElementWriter();
    if (counter != null) {
      writers[writersInUse].reportValuesTo(counter);
    }
  }

  /** The writer of the latest element that {@link #next} added. */
  final Writer latest() {
    return writers[writersInUse - 1];
  }

  @Override
  public final void addFrom(ArrayIn<?> source, int index) {
    if (Parts.canLend(source, elementForm)) {
      appendLent((Parts) source, index);
    } else {
      addCopy(source.peek(index));
    }
  }

  @Override
  public final void addFrom(ArrayIn<?> source, int from, int to) {
    if (from < to && Parts.canLend(source, elementForm)) {
      appendLent((Parts) source, from, to);
    } else {
      ArrayOut.super.addFrom(source, from, to);
    }
  }

  private void addCopy(@Nullable Value element) {
    if (element == null) {
      appendNull();
    } else {
      next().set(element);
    }
  }

  static int grown(int capacity) {
    return Math.max(4, capacity + capacity / 2);
  }

  @Override
  final void copy(Value value) {
    copyJava(value.asArray());
  }

  @Override
  final void copyJava(Object value) {
    array();
    if (value instanceof ArrayIn) {
      ArrayIn<?> source = (ArrayIn<?>) value;
      for (int i = 0; i < source.size(); i++) {
        addCopy(source.peek(i));
      }
    } else {
      ((Collection<?>) value).forEach(this::add);
    }
  }
}
