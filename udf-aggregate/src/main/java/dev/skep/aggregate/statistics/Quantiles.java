package dev.skep.aggregate.statistics;

import dev.skep.api.ArrayIn;
import dev.skep.api.ArrayOut;
import dev.skep.api.Check;
import dev.skep.api.State;
import dev.skep.api.state.LongBag;
import org.jspecify.annotations.Nullable;

/** Collects doubles, each as a long that sorts as it does, and finds their quantiles. */
abstract class Quantiles {
  @State final RankSketch numbers;

  private Quantiles(RankSketch numbers) {
    this.numbers = numbers;
  }

  /** Gives the quantile at one fraction. */
  abstract static class One extends Quantiles {
    private final double p;

    One(RankSketch numbers, double p) {
      super(numbers);
      this.p = checkFraction(p);
    }

    final double result() {
      return quantile(numbers.summary(), p);
    }
  }

  /** Gives the quantiles at an array of fractions. */
  abstract static class Several extends Quantiles {
    private final ArrayIn<Double> p;

    Several(RankSketch numbers, ArrayIn<Double> p) {
      super(numbers);
      this.p = p;
      for (int i = 0; i < p.size(); i++) {
        checkFraction(p.get(i));
      }
    }

    final void result(ArrayOut<Double> out) {
      LongBag summary = numbers.summary();
      for (int i = 0; i < p.size(); i++) {
        out.next().setDouble(quantile(summary, checkFraction(p.get(i))));
      }
    }
  }

  final void add(double x) {
    numbers.add(sortable(x));
  }

  final void merge(Quantiles other) {
    numbers.addAll(other.numbers);
  }

  /** NaN is greatest, and -0.0 is 0.0. */
  static long sortable(double x) {
    return flipIfNegative(Double.doubleToLongBits(x + 0.0));
  }

  /** Negating the magnitude, unlike inverting it, keeps a round number's trailing zeros. */
  private static long flipIfNegative(long bits) {
    return bits < 0 ? Long.MIN_VALUE - bits : bits;
  }

  static double quantile(LongBag numbers, double p) {
    double rank = (double) (numbers.size() - 1) * p;
    double below = Math.floor(rank);
    double above = Math.ceil(rank);
    double low = Double.longBitsToDouble(flipIfNegative(numbers.valueAtRank((long) below)));
    double high = Double.longBitsToDouble(flipIfNegative(numbers.valueAtRank((long) above)));
    // Hive's percentile weighs the neighbours in this way, and so rounds alike.
    return low == high ? low : (above - rank) * low + (rank - below) * high;
  }

  private static double checkFraction(@Nullable Double p) {
    if (p == null || !(p >= 0 && p <= 1)) {
      throw Check.failure("p must be from 0 to 1, got %s", p == null ? "NULL" : p);
    }
    return p;
  }
}
