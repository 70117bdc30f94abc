package dev.skep.benchmarks;

import java.util.List;
import java.util.Random;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils.ObjectInspectorCopyOption;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** A case's input as Writables, as Hive's readers would hand it over. */
@SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
record Rows(List<String> names, List<TypeInfo> types, Object[][] values) {
  static Rows generate(Case benchmark, long seed) {
    Random random = new Random(seed);
    List<TypeInfo> types =
        benchmark.columns.stream()
            .map(each -> TypeInfoUtils.getTypeInfoFromTypeString(each.type()))
            .toList();
    Object[][] values = new Object[benchmark.rows][types.size()];
    for (Object[] row : values) {
      for (int i = 0; i < row.length; i++) {
        row[i] =
            ObjectInspectorUtils.copyToStandardObject(
                benchmark.columns.get(i).values().apply(random),
                TypeInfoUtils.getStandardJavaObjectInspectorFromTypeInfo(types.get(i)),
                ObjectInspectorCopyOption.WRITABLE);
      }
    }
    return new Rows(benchmark.columns.stream().map(Case.Column::name).toList(), types, values);
  }

  /** Rows lie among garbage until a collection, which a side that allocates nothing lacks. */
  static void compact() {
    System.gc();
  }

  StructObjectInspector inspector() {
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        names,
        types.stream().map(TypeInfoUtils::getStandardWritableObjectInspectorFromTypeInfo).toList());
  }
}
