package dev.skep.aggregate.statistics;

import dev.skep.api.AggregateFunction;
import dev.skep.api.ArrayIn;
import dev.skep.api.Const;
import dev.skep.api.Example;
import dev.skep.api.Overload;
import dev.skep.api.Trait;

@AggregateFunction(
    name = "approx_quantile",
    doc = "Estimates the quantile at the fraction p, or at each of an array, in bounded memory.",
    details =
        "With fewer than 4096 values it equals quantile. With n values, the result lies between"
            + " the exact quantiles at p - e and p + e, where e is log2(n / 1024) / 4096: 0.0025"
            + " for a million and 0.005 for a billion. That holds for any data under any plan. The"
            + " least and greatest values are exact. A billion values take at most 400 KB.",
    traits = Trait.APPROXIMATE)
@Example(
    columns = "ms",
    rows = {"10", "40", "20", "30"},
    args = "ms, array(0.5, 1.0)",
    result = "array(CAST(25 AS double), CAST(40 AS double))")
final class ApproxQuantile {
  @Overload
  static final class One extends Quantiles.One {
    One(@Const double p) {
      super(RankSketch.bounded(), p);
    }
  }

  @Overload
  static final class Several extends Quantiles.Several {
    Several(@Const ArrayIn<Double> p) {
      super(RankSketch.bounded(), p);
    }
  }
}
