package dev.skep.runtime;

import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.jspecify.annotations.Nullable;

/**
 * A body that can also read a row and hand back the result by itself. Generated bodies do: with no
 * loop over arguments, and with call sites of their own, they compile to straight code.
 */
public interface RowReadingBody extends ScalarBody {
  /** Reads the arguments, applies the function, and returns the result for Hive. */
  @Nullable Object evaluate(DeferredObject[] row) throws HiveException;
}
