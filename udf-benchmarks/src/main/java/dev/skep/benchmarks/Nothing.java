package dev.skep.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.apache.hadoop.hive.ql.exec.FunctionInfo;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.IntObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Functions that take their arguments and do nothing: the floor under any real function's time. */
@SuppressWarnings("deprecation") // Hive's own signatures use its deprecated types.
public final class Nothing {
  private static final Text TEXT = new Text("x");
  private static final ObjectInspector STRING =
      PrimitiveObjectInspectorFactory.writableStringObjectInspector;

  private Nothing() {}

  /** A call with the same arguments as Skep's. A table function emits this many rows a call. */
  static Case.Side like(Case benchmark, int rowsEmitted) throws HiveException {
    String call = benchmark.sides.get(0).sql();
    String unclosed = "f" + call.substring(call.indexOf('('), call.lastIndexOf(')'));
    FunctionInfo function = requireNonNull(Sql.parse(call, List.of()).function());
    if (function.isGenericUDTF()) {
      return new Case.Side("floor", unclosed + ", " + rowsEmitted + ")", "r", List.of(Table.class));
    }
    Class<?> nothing = function.isGenericUDAF() ? Aggregate.class : Scalar.class;
    return new Case.Side("floor", unclosed + ")", "r", List.of(nothing));
  }

  /** Evaluates its arguments. */
  public static final class Scalar extends GenericUDF {
    @Override
    public ObjectInspector initialize(ObjectInspector[] arguments) {
      return STRING;
    }

    @Override
    public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
      for (DeferredObject argument : arguments) {
        if (argument.get() == null) {
          return null;
        }
      }
      return TEXT;
    }

    @Override
    public String getDisplayString(String[] arguments) {
      return getStandardDisplayString("nothing", arguments);
    }
  }

  /** Keeps no state. */
  public static final class Aggregate extends AbstractGenericUDAFResolver {
    @Override
    public GenericUDAFEvaluator getEvaluator(TypeInfo[] types) {
      return new Evaluator();
    }
  }

  /** The evaluator of {@link Aggregate}. */
  public static final class Evaluator extends GenericUDAFEvaluator {
    private static final class Buffer extends AbstractAggregationBuffer {}

    @Override
    public ObjectInspector init(Mode mode, ObjectInspector[] arguments) throws HiveException {
      super.init(mode, arguments);
      return STRING;
    }

    @Override
    public AggregationBuffer getNewAggregationBuffer() {
      return new Buffer();
    }

    @Override
    public void reset(AggregationBuffer buffer) {}

    @Override
    public void iterate(AggregationBuffer buffer, Object[] row) {}

    @Override
    public void merge(AggregationBuffer buffer, Object partial) {}

    @Override
    public Object terminatePartial(AggregationBuffer buffer) {
      return TEXT;
    }

    @Override
    public Object terminate(AggregationBuffer buffer) {
      return TEXT;
    }
  }

  /** {@code f(..., n)} emits n rows of two columns. */
  public static final class Table extends GenericUDTF {
    private final Object[] row = {TEXT, TEXT};
    private transient IntObjectInspector count =
        PrimitiveObjectInspectorFactory.writableIntObjectInspector;

    @Override
    public StructObjectInspector initialize(ObjectInspector[] arguments) {
      count = (IntObjectInspector) arguments[arguments.length - 1];
      return ObjectInspectorFactory.getStandardStructObjectInspector(
          List.of("a", "b"), List.of(STRING, STRING));
    }

    @Override
    public void process(Object[] arguments) throws HiveException {
      for (int i = count.get(arguments[arguments.length - 1]); i > 0; i--) {
        forward(row);
      }
    }

    @Override
    public void close() {}
  }
}
