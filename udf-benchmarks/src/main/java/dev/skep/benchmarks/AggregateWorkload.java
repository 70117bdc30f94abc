package dev.skep.benchmarks;

import java.util.List;
import java.util.Properties;
import org.apache.hadoop.hive.ql.exec.FunctionInfo;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.AggregationBuffer;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe2;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.Writable;

/** Hive's default plan for an aggregate: map tasks, serialized partial results, and a reducer. */
@SuppressWarnings("deprecation") // Hive's own signatures use its deprecated AggregationBuffer.
final class AggregateWorkload implements Workload {
  private static final int MAP_TASKS = 2;

  private final Arguments arguments;
  private final int groups;
  private final GenericUDAFEvaluator mapper;
  private final GenericUDAFEvaluator reducer;
  private final LazyBinarySerDe2 shuffle = new LazyBinarySerDe2();
  private final StructObjectInspector mapOutput;
  private final StructObjectInspector reduceInput;
  private final StructField reduceField;
  private final Sql.Evaluator finish;

  // Reused, as in Hive's operators.
  private final Object[] mapRow = new Object[1];
  private final Object[] partials = new Object[1];
  private final Object[] resultRow = new Object[1];

  AggregateWorkload(FunctionInfo function, Arguments arguments, Sql finish, int groups)
      throws HiveException {
    this.arguments = arguments;
    this.groups = groups;
    mapper = newEvaluator(function);
    reducer = newEvaluator(function);
    ObjectInspector partial =
        mapper.init(GenericUDAFEvaluator.Mode.PARTIAL1, arguments.inspectors());
    mapOutput =
        ObjectInspectorFactory.getStandardStructObjectInspector(List.of("p"), List.of(partial));
    Properties table = new Properties();
    table.setProperty("columns", "p");
    table.setProperty("columns.types", partial.getTypeName());
    try {
      shuffle.initialize(Sql.CONF, table, null);
      reduceInput = (StructObjectInspector) shuffle.getObjectInspector();
    } catch (SerDeException e) {
      throw new HiveException(e);
    }
    reduceField = reduceInput.getStructFieldRef("p");
    ObjectInspector shuffled = reduceField.getFieldObjectInspector();
    ObjectInspector result =
        reducer.init(GenericUDAFEvaluator.Mode.FINAL, new ObjectInspector[] {shuffled});
    TypeInfo type = TypeInfoUtils.getTypeInfoFromObjectInspector(result);
    this.finish =
        finish.evaluator(
            new Rows(List.of("r"), List.of(type), new Object[0][]),
            ObjectInspectorFactory.getStandardStructObjectInspector(List.of("r"), List.of(result)));
  }

  private GenericUDAFEvaluator newEvaluator(FunctionInfo function) throws HiveException {
    return FunctionRegistry.getGenericUDAFEvaluator(
        function.getDisplayName(), List.of(arguments.inspectors()), false, false);
  }

  @Override
  public void run(Sink sink) throws HiveException {
    AggregationBuffer[][] tasks = new AggregationBuffer[MAP_TASKS][groups];
    for (AggregationBuffer[] task : tasks) {
      for (int group = 0; group < groups; group++) {
        task[group] = mapper.getNewAggregationBuffer();
      }
    }
    int perTask = arguments.rows() / MAP_TASKS;
    for (int task = 0, row = 0; task < MAP_TASKS; task++) {
      for (int i = 0, group = 0; i < perTask; i++, group = group + 1 == groups ? 0 : group + 1) {
        mapper.aggregate(tasks[task][group], arguments.of(row++));
      }
    }
    AggregationBuffer merged = reducer.getNewAggregationBuffer();
    for (int group = 0; group < groups; group++) {
      reducer.reset(merged);
      for (AggregationBuffer[] task : tasks) {
        partials[0] = shuffle(mapper.evaluate(task[group]));
        reducer.aggregate(merged, partials);
      }
      resultRow[0] = reducer.evaluate(merged);
      sink.accept(finish.evaluate(resultRow), finish.inspector());
    }
  }

  private Object shuffle(Object partial) throws HiveException {
    try {
      mapRow[0] = partial;
      Writable bytes = shuffle.serialize(mapRow, mapOutput);
      return reduceInput.getStructFieldData(shuffle.deserialize(bytes), reduceField);
    } catch (SerDeException e) {
      throw new HiveException(e);
    }
  }
}
