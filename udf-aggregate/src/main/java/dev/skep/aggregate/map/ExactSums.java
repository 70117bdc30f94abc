package dev.skep.aggregate.map;

import dev.skep.api.BytesIn;
import dev.skep.api.BytesOut;
import dev.skep.api.Check;
import dev.skep.api.StateField;
import dev.skep.api.state.Counters;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A sum for each index, of numbers of one type. A sum starts at zero, and neither rounds nor
 * overflows until it is read, so that the order of the additions cannot matter. It is the total of
 * its parts in all the fields.
 */
final class ExactSums implements StateField {
  private static final double[] NO_DOUBLES = {};
  private static final BigDecimal[] NO_DECIMALS = {};

  /** Roughly the bytes for each element of {@link #rests}, of which some are null. */
  private static final int DECIMAL_SIZE = 36;

  private final Counters wholes = new Counters();

  /** Sum i is at 2i, and what rounding dropped from it at 2i + 1. */
  private double[] doubles = NO_DOUBLES;

  /** Decimals, and the rare amounts that the primitive fields cannot hold. */
  private @Nullable BigDecimal[] rests = NO_DECIMALS;

  void add(int index, long value) {
    long whole = wholes.get(index);
    long sum = whole + value;
    if (((whole ^ sum) & (value ^ sum)) < 0) {
      add(index, BigDecimal.valueOf(value));
    } else {
      wholes.add(index, value);
    }
  }

  void add(int index, double value) {
    if (2 * index >= doubles.length) {
      doubles = Arrays.copyOf(doubles, Math.max(8, 4 * index));
    }
    double high = high(index);
    double low = low(index);
    double sum = high + value;
    double dropped = roundingError(high, value, sum);
    double lowSum = low + dropped;
    if (roundingError(low, dropped, lowSum) == 0) {
      doubles[2 * index] = sum;
      doubles[2 * index + 1] = lowSum;
    } else if (Double.isFinite(high) && Double.isFinite(value)) {
      add(index, new BigDecimal(value));
    } else {
      doubles[2 * index] = sum;
    }
  }

  void add(int index, BigDecimal value) {
    if (index >= rests.length) {
      rests = Arrays.copyOf(rests, Math.max(4, 2 * index));
    }
    rests[index] = toDecimal(index).add(value);
  }

  /** Adds one of another's sums. */
  void addFrom(int index, ExactSums other, int otherIndex) {
    if (other.wholes.get(otherIndex) != 0) {
      add(index, other.wholes.get(otherIndex));
    }
    if (2 * otherIndex < other.doubles.length) {
      add(index, other.high(otherIndex));
      add(index, other.low(otherIndex));
    }
    if (other.hasRest(otherIndex)) {
      add(index, other.toDecimal(otherIndex));
    }
  }

  /** Knuth's two-sum. It gives NaN if anything is not finite. */
  private static double roundingError(double a, double b, double sum) {
    double fromB = sum - a;
    return (a - (sum - fromB)) + (b - fromB);
  }

  private double high(int index) {
    return 2 * index < doubles.length ? doubles[2 * index] : 0;
  }

  private double low(int index) {
    return 2 * index < doubles.length ? doubles[2 * index + 1] : 0;
  }

  private boolean hasRest(int index) {
    return toDecimal(index).signum() != 0;
  }

  long toLong(int index) {
    if (!hasRest(index)) {
      return wholes.get(index);
    }
    BigInteger total = toDecimal(index).toBigInteger().add(BigInteger.valueOf(wholes.get(index)));
    Check.argument(total.bitLength() < Long.SIZE, "overflow: %s does not fit in bigint", total);
    return total.longValue();
  }

  double toDouble(int index) {
    double high = high(index);
    double low = low(index);
    if (!Double.isFinite(high)) {
      return high;
    }
    double total =
        hasRest(index)
            ? toDecimal(index).add(new BigDecimal(high)).add(new BigDecimal(low)).doubleValue()
            : high + low;
    Check.argument(Double.isFinite(total), "overflow: a sum does not fit in double");
    return total;
  }

  BigDecimal toDecimal(int index) {
    BigDecimal rest = index < rests.length ? rests[index] : null;
    return rest == null ? BigDecimal.ZERO : rest;
  }

  @Override
  public void writeTo(BytesOut out) {
    wholes.writeTo(out);
    out.writeLong(doubles.length);
    for (double part : doubles) {
      // Reversed, a round number's bits are a small integer.
      out.writeLong(Long.reverse(Double.doubleToLongBits(part)));
    }
    for (int i = 0; i < rests.length; i++) {
      if (hasRest(i)) {
        byte[] digits = toDecimal(i).unscaledValue().toByteArray();
        out.writeLong(i);
        out.writeLong(digits.length);
        out.append(digits, 0, digits.length);
        out.writeLong(toDecimal(i).scale());
      }
    }
    out.writeLong(-1);
  }

  @Override
  public void readFrom(BytesIn in) {
    wholes.readFrom(in);
    int length = in.readInt();
    doubles = length == 0 ? NO_DOUBLES : new double[length];
    for (int i = 0; i < length; i++) {
      doubles[i] = Double.longBitsToDouble(Long.reverse(in.readLong()));
    }
    for (int index = in.readInt(); index >= 0; index = in.readInt()) {
      add(index, new BigDecimal(new BigInteger(in.read(in.readInt()).toByteArray()), in.readInt()));
    }
  }

  @Override
  public long memorySize() {
    return 24 + wholes.memorySize() + 8L * doubles.length + (long) DECIMAL_SIZE * rests.length;
  }
}
