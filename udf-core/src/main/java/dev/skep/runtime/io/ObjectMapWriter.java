package dev.skep.runtime.io;

import static java.util.Objects.requireNonNull;

import dev.skep.api.SqlType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.jspecify.annotations.Nullable;

/** Writes a map of Writables. */
final class ObjectMapWriter extends MapWriter<ObjectArrayWriter> {
  private static final int LARGEST_REUSED = 96;

  private Map<Object, @Nullable Object> map = new LinkedHashMap<>();

  /** For floating keys. A Writable NaN equals only itself, and the zeros may hash apart. */
  private final @Nullable Object nan;

  private final @Nullable Object zero;

  ObjectMapWriter(SqlType type) {
    super(type, ObjectArrayWriter::new);
    nan = floatingKey(type.child(0), Double.NaN);
    zero = floatingKey(type.child(0), 0);
  }

  private static @Nullable Object floatingKey(SqlType type, double value) {
    if (!type.kind().isFloating()) {
      return null;
    }
    Writer key = Writer.of(type);
    key.setDouble(value);
    return key.toHive();
  }

  @Override
  Object finish() {
    List<@Nullable Object> keyList = keys.finish();
    List<@Nullable Object> valueList = values.finish();
    // Clearing takes as long as the largest map so far, which every later row would pay.
    if (map.size() > LARGEST_REUSED) {
      map = new LinkedHashMap<>(2 * keyList.size());
    }
    map.clear();
    for (int i = 0; i < keyList.size(); i++) {
      Object key = keyList.get(i);
      if (key == null) {
        throw nullKey();
      }
      key = nan == null ? key : normalized(key);
      int size = map.size();
      Object replaced = map.put(key, valueList.get(i));
      if (keepsFirstValues && map.size() == size) {
        map.put(key, replaced);
      }
    }
    return map;
  }

  private Object normalized(Object key) {
    double value =
        key instanceof FloatWritable ? ((FloatWritable) key).get() : ((DoubleWritable) key).get();
    return requireNonNull(Double.isNaN(value) ? nan : value == 0 ? zero : key);
  }
}
