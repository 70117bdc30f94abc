package dev.skep.aggregate.statistics;

import dev.skep.api.AggregateFunction;
import dev.skep.api.ArrayIn;
import dev.skep.api.Const;
import dev.skep.api.Example;
import dev.skep.api.Overload;

@AggregateFunction(
    name = "quantile",
    doc = "Gives the exact quantile at the fraction p, or at each of an array of fractions.",
    details =
        "It interpolates between neighbours as Hive's percentile does, but takes every numeric"
            + " type, as a double. NaN is greatest. Memory grows with the number of distinct values.")
@Example(
    columns = "ms",
    rows = {"10", "40", "20", "30"},
    args = "ms, 0.5",
    result = "CAST(25 AS double)")
@Example(
    columns = "price",
    rows = {"1.5", "2.5", "9.5"},
    args = "price, array(0.25, 1.0)",
    result = "array(CAST(2 AS double), CAST(9.5 AS double))")
final class Quantile {
  @Overload
  static final class One extends Quantiles.One {
    One(@Const double p) {
      super(RankSketch.exact(), p);
    }
  }

  @Overload
  static final class Several extends Quantiles.Several {
    Several(@Const ArrayIn<Double> p) {
      super(RankSketch.exact(), p);
    }
  }
}
