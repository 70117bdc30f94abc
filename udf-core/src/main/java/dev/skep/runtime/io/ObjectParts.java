package dev.skep.runtime.io;

import static java.util.Objects.requireNonNull;

import dev.skep.api.SqlType;
import dev.skep.signature.ArgType;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** Parts that are a list of Hive's objects. */
final class ObjectParts extends Parts {
  /** The reader of {@link #peek}, unless the parts differ in type. */
  private final @Nullable Reader shared;

  private List<?> objects = Collections.emptyList();

  private ObjectParts(
      ArgType wanted, IntFunction<Reader> newReader, @Nullable Reader shared, int lendableForm) {
    super(wanted, newReader, lendableForm);
    this.shared = shared;
  }

  /** Parts that share an inspector. */
  @SuppressWarnings("ReferenceEquality") // Hive keeps one standard inspector for each type.
  static ObjectParts ofElements(
      ObjectInspector inspector, ArgType wanted, Supplier<Reader> newReader) {
    Reader shared = newReader.get();
    SqlType given = HiveTypes.of(inspector);
    boolean lends =
        !(shared instanceof Conversions.Converting)
            && !given.kind().isComplex()
            && inspector == HiveTypes.inspector(given);
    return new ObjectParts(
        wanted, index -> newReader.get(), shared, lends ? formOf(given) : NOT_LENDABLE);
  }

  static ObjectParts ofFields(IntFunction<Reader> newReader) {
    return new ObjectParts(ArgType.ANY, newReader, null, NOT_LENDABLE);
  }

  void show(List<?> objects) {
    this.objects = objects;
    size = objects.size();
  }

  List<?> objects() {
    return objects;
  }

  @Override
  public boolean isNull(int index) {
    return objects.get(index) == null;
  }

  @Override
  public @Nullable Reader peek(int index) {
    return shared == null ? keep(index) : read(shared, index) ? shared : null;
  }

  /** As {@link #peek}, for an element that need not be in the list. */
  @Nullable Reader peekAt(@Nullable Object element) {
    return requireNonNull(shared).load(element, 0) ? shared : null;
  }

  @Override
  boolean read(Reader reader, int index) {
    Object part = objects.get(index);
    return part != null && PrimitiveReaders.read(reader, part, 0);
  }

  @Override
  @Nullable Object holder(int index) {
    return objects.get(index);
  }

  @Override
  int rowOf(int index) {
    return 0;
  }
}
