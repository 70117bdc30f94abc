package dev.skep.runtime;

import dev.skep.api.FunctionException;
import dev.skep.compat.VectorizedBranches;
import dev.skep.compat.VectorizedWindows;
import dev.skep.runtime.io.HiveTypes;
import dev.skep.runtime.io.Writer;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** The base of scalar functions. A subclass supplies only its {@link Definition}. */
public abstract class ScalarUdf extends GenericUDF {
  private final ChosenOverload chosen = new ChosenOverload();

  @SuppressWarnings("NullAway.Init") // Hive calls initialize first.
  private transient BoundCall<ScalarBody> call;

  /** The call's body, if it is known before any row and reads rows by itself. */
  private transient @Nullable RowReadingBody direct;

  /** The function's name and overloads. Keep them in a static field: Hive ships the others. */
  protected abstract Definition<ScalarBody> definition();

  @Override
  public final ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    call = chosen.bind(definition(), arguments);
    direct = call.body() instanceof RowReadingBody ? (RowReadingBody) call.body() : null;
    return HiveTypes.inspector(call.result().type());
  }

  @Override
  public final @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
    try {
      return direct != null ? direct.evaluate(arguments) : readAndApply(arguments);
    } catch (FunctionException | ArithmeticException e) {
      throw definition().failure(e);
    }
  }

  private @Nullable Object readAndApply(DeferredObject[] arguments) throws HiveException {
    ScalarBody body = call.read(arguments);
    if (body == null) {
      return null;
    }
    Writer result = call.result();
    result.setNull();
    body.apply();
    return result.toHive();
  }

  /** Hive merges operators whose strings match, so this shows the name and every argument. */
  @Override
  public final String getDisplayString(String[] arguments) {
    return definition().name() + "(" + String.join(", ", arguments) + ")";
  }

  @Override
  public final String getFuncName() {
    return definition().name();
  }

  /** Hive asks for this as it starts to vectorize a call, whether natively or by its adaptor. */
  @Override
  public final String getUdfName() {
    VectorizedWindows.refuse(definition().name());
    if (chosen.hasComplexResult()) {
      VectorizedBranches.refuse(definition().name());
    }
    return super.getUdfName();
  }

  @Override
  public final void copyToNewInstance(Object copy) throws UDFArgumentException {
    super.copyToNewInstance(copy);
    ((ScalarUdf) copy).chosen.copyFrom(chosen);
  }
}
