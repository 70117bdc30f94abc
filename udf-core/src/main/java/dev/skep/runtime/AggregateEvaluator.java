package dev.skep.runtime;

import static java.util.Objects.requireNonNull;

import dev.skep.api.BytesIn;
import dev.skep.api.FunctionException;
import dev.skep.compat.HiveVersion;
import dev.skep.compat.RunningFrame;
import dev.skep.runtime.io.HiveTypes;
import dev.skep.runtime.io.Writer;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.PTFPartition;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.plan.ptf.PTFExpressionDef;
import org.apache.hadoop.hive.ql.plan.ptf.WindowFrameDef;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.ptf.BasePartitionEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** Runs an aggregate in any of Hive's four modes. A subclass supplies only the definition. */
@SuppressWarnings("deprecation") // Hive's own signatures use its deprecated AggregationBuffer.
public abstract class AggregateEvaluator extends GenericUDAFEvaluator {
  @SuppressWarnings("NullAway.Init") // Hive calls init first.
  private transient Stage stage;

  private transient PartialFormat.@Nullable Input partials;
  private transient boolean sawRow;

  /** The function's name and overloads. Keep them in a static field: Hive ships the others. */
  protected abstract Definition<AggregateBody<?>> definition();

  /** Whether the result over no rows is 0 rather than NULL. */
  protected boolean zeroWhenEmpty() {
    return false;
  }

  @Override
  public final ObjectInspector init(Mode mode, ObjectInspector[] arguments) throws HiveException {
    super.init(mode, arguments);
    if (mode == Mode.PARTIAL1 || mode == Mode.COMPLETE) {
      ObjectInspector[] given = arguments == null ? new ObjectInspector[0] : arguments;
      stage = new Stage(Resolver.of(definition(), given).resolveTrustingConstants());
    } else {
      partials = new PartialFormat.Input((StructObjectInspector) arguments[0], definition());
      stage = new Stage(partials.call);
    }
    boolean isLast = mode == Mode.FINAL || mode == Mode.COMPLETE;
    return isLast
        ? HiveTypes.inspector(stage.call.result().type())
        : PartialFormat.inspectorFor(stage.call);
  }

  @Override
  public final AggregationBuffer getNewAggregationBuffer() {
    return new Group();
  }

  @Override
  public final void reset(AggregationBuffer buffer) {
    ((Group) buffer).state = null;
  }

  @Override
  public final void iterate(AggregationBuffer buffer, Object[] row) throws HiveException {
    if (!sawRow) {
      sawRow = true;
      if (HiveVersion.isRowForEmptyInput()) {
        return;
      }
    }
    try {
      if (stage.call.read(row) != null) {
        Group group = (Group) buffer;
        AggregateBody<Object> body = stage.body();
        Object state = group.state != null ? group.state : group.start(stage, body.newState());
        GroupLimit.checkState(body.addAndMeasure(state));
      }
    } catch (FunctionException | ArithmeticException e) {
      throw definition().failure(e);
    }
  }

  @Override
  public final void merge(AggregationBuffer buffer, @Nullable Object partial) throws HiveException {
    PartialFormat.Input input = requireNonNull(partials, "merge needs the mode PARTIAL2 or FINAL");
    try {
      BytesIn bytes = input.state(partial);
      if (bytes == null) {
        return;
      }
      AggregateBody<Object> body = stage.body();
      Object other = body.newState();
      body.read(other, bytes);
      Group group = (Group) buffer;
      Object state = group.state;
      if (state == null) {
        state = group.start(stage, other);
      } else {
        body.merge(state, other);
      }
      GroupLimit.checkState(body.memorySize(state));
    } catch (FunctionException | ArithmeticException e) {
      throw definition().failure(e);
    }
  }

  @Override
  public final @Nullable Object terminatePartial(AggregationBuffer buffer) throws HiveException {
    Group group = (Group) buffer;
    try {
      return group.state == null ? null : group.stage.partial(group.state);
    } catch (FunctionException | ArithmeticException e) {
      throw definition().failure(e);
    }
  }

  @Override
  public final @Nullable Object terminate(AggregationBuffer buffer) throws HiveException {
    Group group = (Group) buffer;
    Writer result = (group.state == null ? stage : group.stage).call.result();
    result.setNull();
    try {
      if (group.state != null) {
        group.stage.writeResult(group.state);
      } else if (zeroWhenEmpty()) {
        result.setLong(0);
      }
      return result.toHive();
    } catch (FunctionException | ArithmeticException e) {
      throw definition().failure(e);
    }
  }

  @Override
  protected final BasePartitionEvaluator createPartitionEvaluator(
      WindowFrameDef frame,
      PTFPartition partition,
      List<PTFExpressionDef> arguments,
      ObjectInspector output,
      boolean nullsLast) {
    return RunningFrame.create(this, frame, partition, arguments, output, nullsLast);
  }

  /** The same hook, as Hive 2 and 3 declare it. */
  protected final BasePartitionEvaluator createPartitionEvaluator(
      WindowFrameDef frame,
      PTFPartition partition,
      List<PTFExpressionDef> arguments,
      ObjectInspector output) {
    return RunningFrame.create(this, frame, partition, arguments, output);
  }

  /** What one {@code init} set up. */
  private static final class Stage {
    final BoundCall<AggregateBody<?>> call;
    private @Nullable AggregateBody<Object> body;
    private PartialFormat.@Nullable Output partials;
    private long resultValues;

    Stage(BoundCall<AggregateBody<?>> call) {
      this.call = call;
      call.result().reportValuesTo(count -> GroupLimit.checkResult(resultValues += count));
    }

    void writeResult(Object state) {
      resultValues = 0;
      body().result(state);
    }

    @SuppressWarnings("unchecked") // States come only from bodies of the same overload.
    AggregateBody<Object> body() {
      if (body == null) {
        body = (AggregateBody<Object>) requireNonNull(call.body());
      }
      return body;
    }

    Object partial(Object state) {
      if (partials == null) {
        partials = new PartialFormat.Output(call);
      }
      return partials.write(body(), state);
    }
  }

  /**
   * One group, with no state until its first row. It remembers the stage that gave it one, since
   * Spark finishes buffers with other evaluators, which may never have seen the constants.
   */
  @AggregationType(estimable = true)
  private static final class Group extends AbstractAggregationBuffer {
    private static final int OWN_SIZE = 24;

    @SuppressWarnings("NullAway.Init") // Set with the state.
    Stage stage;

    @Nullable Object state;

    Object start(Stage stage, Object state) {
      this.stage = stage;
      this.state = state;
      return state;
    }

    @Override
    public int estimate() {
      long size = OWN_SIZE + (state == null ? 0 : stage.body().memorySize(state));
      return (int) Math.min(size, Integer.MAX_VALUE);
    }
  }
}
