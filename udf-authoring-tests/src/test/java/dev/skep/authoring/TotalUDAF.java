package dev.skep.authoring;

import dev.skep.api.BytesIn;
import dev.skep.api.BytesOut;
import dev.skep.runtime.AggregateBody;
import dev.skep.runtime.AggregateEvaluator;
import dev.skep.runtime.AggregateUdf;
import dev.skep.runtime.Call;
import dev.skep.runtime.Definition;
import dev.skep.signature.ArgType;
import dev.skep.signature.Parameter;
import dev.skep.signature.Signature;

/** Written by hand on the public base, with only the methods that a body must have. */
public final class TotalUDAF extends AggregateUdf {
  private static final Definition<AggregateBody<?>> DEFINITION =
      Definition.aggregate("total_by_hand")
          .overload(Signature.of(ArgType.BIGINT, Parameter.of("x", ArgType.BIGINT)), Body::new);

  @Override
  protected AggregateEvaluator newEvaluator() {
    return new Evaluator();
  }

  public static final class Evaluator extends AggregateEvaluator {
    @Override
    protected Definition<AggregateBody<?>> definition() {
      return DEFINITION;
    }
  }

  private record Body(Call call) implements AggregateBody<long[]> {
    @Override
    public long[] newState() {
      return new long[1];
    }

    @Override
    public void add(long[] total) {
      total[0] += call.argument(0).asLong();
    }

    @Override
    public void merge(long[] total, long[] other) {
      total[0] += other[0];
    }

    @Override
    public void result(long[] total) {
      call.result().setLong(total[0]);
    }

    @Override
    public void write(long[] total, BytesOut out) {
      out.writeLong(total[0]);
    }

    @Override
    public void read(long[] total, BytesIn in) {
      total[0] = in.readLong();
    }

    @Override
    public long memorySize(long[] total) {
      return Long.BYTES;
    }
  }
}
