package dev.skep.runtime.io;

import dev.skep.api.SqlType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.jspecify.annotations.Nullable;

/** Writes an array as a list of Writables. */
final class ObjectArrayWriter extends ArrayWriter {
  @SuppressWarnings("NonApiType") // Calls on the class are quicker than on its interface.
  private final ArrayList<@Nullable Object> list = new ArrayList<>();

  private final SqlType.Kind elementKind;

  /** Where in the list each writer's value belongs. */
  private int[] positions = {};

  /** Integers are too many and too small to have a writer each. These go by position. */
  private Object[] integers = {};

  ObjectArrayWriter(SqlType type) {
    super(type);
    elementKind = type.child(0).kind();
  }

  @Override
  Writer newElementWriter() {
    if (positions.length < writers.length) {
      positions = Arrays.copyOf(positions, writers.length);
    }
    return Writer.of(elementType());
  }

  @Override
  public int size() {
    return list.size();
  }

  @Override
  void removeAll() {
    list.clear();
  }

  @Override
  void appendNull() {
    append(null);
  }

  @Override
  void appendWritten(Writer element) {
    positions[writersInUse - 1] = list.size();
    append(null);
  }

  @Override
  void appendLent(Parts source, int index) {
    append(((ObjectParts) source).holder(index));
  }

  @Override
  void appendLent(Parts source, int from, int to) {
    admit(list.size(), to - from);
    list.addAll(((ObjectParts) source).objects().subList(from, to));
  }

  @Override
  public void addLong(long element) {
    if (elementKind == SqlType.Kind.BIGINT) {
      ((LongWritable) appendInteger()).set(element);
    } else if (elementKind == SqlType.Kind.INT && element == (int) element) {
      ((IntWritable) appendInteger()).set((int) element);
    } else {
      next().setLong(element);
    }
  }

  private Object appendInteger() {
    int position = list.size();
    if (position >= integers.length) {
      addIntegers(position);
    }
    Object integer = integers[position];
    append(integer);
    return integer;
  }

  private void addIntegers(int position) {
    int known = integers.length;
    integers = Arrays.copyOf(integers, position + Math.min(grown(position), 1 << 20));
    for (int i = known; i < integers.length; i++) {
      integers[i] = elementKind == SqlType.Kind.BIGINT ? new LongWritable() : new IntWritable();
    }
  }

  private void append(@Nullable Object element) {
    admit(list.size(), 1);
    list.add(element);
  }

  @Override
  List<@Nullable Object> finish() {
    for (int i = 0; i < writersInUse; i++) {
      list.set(positions[i], writers[i].toHive());
    }
    return list;
  }
}
