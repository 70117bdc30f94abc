package dev.skep.runtime.io;

import dev.skep.api.SqlType;
import dev.skep.signature.ArgType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StandardListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;

/** Reads arrays, maps and structs. Their parts are read only when the function asks for them. */
final class ComplexReaders {
  private ComplexReaders() {}

  static Reader of(ObjectInspector inspector, SqlType type, ArgType wanted, Readers readers) {
    switch (inspector.getCategory()) {
      case LIST:
        ListObjectInspector list = (ListObjectInspector) inspector;
        return new ListReader(
            type, list, parts(list.getListElementObjectInspector(), type, wanted, 0, readers));
      case MAP:
        MapObjectInspector map = (MapObjectInspector) inspector;
        return new MapReader(
            type,
            map,
            new ObjectMap(
                type.child(0),
                parts(map.getMapKeyObjectInspector(), type, wanted, 0, readers),
                parts(map.getMapValueObjectInspector(), type, wanted, 1, readers)));
      default:
        return new StructReader(type, (StructObjectInspector) inspector, readers);
    }
  }

  /** The form in which a parameter wants one kind of its parts. */
  static ArgType partOf(ArgType whole, int child) {
    return whole.children().isEmpty() ? ArgType.ANY : whole.children().get(child);
  }

  private static ObjectParts parts(
      ObjectInspector inspector, SqlType type, ArgType whole, int child, Readers readers) {
    ArgType wanted = partOf(whole, child);
    return ObjectParts.ofElements(
        inspector, wanted, () -> readers.of(inspector, type.child(child), wanted));
  }

  private static final class ListReader extends Reader {
    private final ListObjectInspector inspector;
    private final boolean isStandard;
    private final ObjectParts elements;

    ListReader(SqlType type, ListObjectInspector inspector, ObjectParts elements) {
      super(type);
      this.inspector = inspector;
      this.isStandard = inspector.getClass() == StandardListObjectInspector.class;
      this.elements = elements;
      objectValue = elements;
    }

    @Override
    public boolean read(Object data, int row) {
      // The JVM tests for a class far more quickly than for an interface.
      List<?> list =
          isStandard && data instanceof ArrayList ? (ArrayList<?>) data : inspector.getList(data);
      if (list == null) {
        return false;
      }
      boolean isIndexed = list instanceof ArrayList || list instanceof RandomAccess;
      elements.show(isIndexed ? list : new ArrayList<>(list));
      return true;
    }
  }

  private static final class MapReader extends Reader {
    private final MapObjectInspector inspector;
    private final ObjectMap view;

    MapReader(SqlType type, MapObjectInspector inspector, ObjectMap view) {
      super(type);
      this.inspector = inspector;
      this.view = view;
      objectValue = view;
    }

    @Override
    public boolean read(Object data, int row) {
      Map<?, ?> map = inspector.getMap(data);
      if (map != null) {
        view.show(map);
      }
      return map != null;
    }
  }

  private static final class StructReader extends Reader {
    private final StructObjectInspector inspector;
    private final StructField[] fields;
    private final Object[] values;

    StructReader(SqlType type, StructObjectInspector inspector, Readers readers) {
      super(type);
      this.inspector = inspector;
      this.fields = inspector.getAllStructFieldRefs().toArray(new StructField[0]);
      this.values = new Object[fields.length];
      ObjectParts view =
          ObjectParts.ofFields(
              i -> readers.of(fields[i].getFieldObjectInspector(), type.child(i), ArgType.ANY));
      view.show(Arrays.asList(values));
      objectValue = view;
    }

    @Override
    public boolean read(Object data, int row) {
      for (int i = 0; i < values.length; i++) {
        values[i] = inspector.getStructFieldData(data, fields[i]);
      }
      return true;
    }
  }
}
