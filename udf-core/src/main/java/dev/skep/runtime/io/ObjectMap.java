package dev.skep.runtime.io;

import dev.skep.api.MapIn;
import dev.skep.api.SqlType;
import dev.skep.api.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A view of one of Hive's maps. Its entries are listed only if the function goes through them. */
final class ObjectMap extends MapIn<Object, Object> {
  private final ObjectParts keys;
  private final ObjectParts values;
  private final List<Object> keyObjects = new ArrayList<>();
  private final List<Object> valueObjects = new ArrayList<>();

  /** Makes a key of the map's own class. That class is known only for Hive's stock Writables. */
  private final @Nullable Writer probe;

  private @Nullable Value probed;
  private @Nullable Object probeObject;
  private Map<?, ?> map = Collections.emptyMap();
  private boolean listed;

  ObjectMap(SqlType keyType, ObjectParts keys, ObjectParts values) {
    super(keys, values);
    this.keys = keys;
    this.values = values;
    boolean equalAsInSql = keyType.kind() == SqlType.Kind.STRING || keyType.kind().isInteger();
    probe = equalAsInSql && keys.lendableForm == Parts.formOf(keyType) ? Writer.of(keyType) : null;
  }

  void show(Map<?, ?> map) {
    this.map = map;
    listed = false;
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  public @Nullable Value peek(Value key) {
    if (probe == null || key.type().kind() != probe.type().kind()) {
      return super.peek(key);
    }
    if (key != probed || !((Reader) key).isConstant()) {
      probe.copy(key);
      probeObject = probe.toHive();
      probed = key instanceof Reader ? key : null;
    }
    return values.peekAt(map.get(probeObject));
  }

  @Override
  protected void prepareEntries() {
    if (!listed) {
      list();
    }
  }

  private void list() {
    keyObjects.clear();
    valueObjects.clear();
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      // Hive's lazy maps skip a NULL key, so we do for every family.
      if (entry.getKey() != null) {
        keyObjects.add(entry.getKey());
        valueObjects.add(entry.getValue());
      }
    }
    keys.show(keyObjects);
    values.show(valueObjects);
    listed = true;
  }
}
