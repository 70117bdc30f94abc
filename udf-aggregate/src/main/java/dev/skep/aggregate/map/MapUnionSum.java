package dev.skep.aggregate.map;

import dev.skep.api.AggregateFunction;
import dev.skep.api.Example;
import dev.skep.api.MapIn;
import dev.skep.api.MapOut;
import dev.skep.api.NumberParser;
import dev.skep.api.Overload;
import dev.skep.api.ResultType;
import dev.skep.api.SqlType;
import dev.skep.api.State;
import dev.skep.api.Utf8;
import dev.skep.api.Value;
import java.math.BigDecimal;
import java.util.List;

@AggregateFunction(
    name = "map_union_sum",
    doc = "Merges maps, adding up the values of each key.",
    details =
        "As in Presto, a NULL value counts as 0. Unlike Presto's, the values widen as in sum():"
            + " integers to bigint, decimals to 38 digits, and floats and strings to double. A"
            + " string that is no number counts as 0. Doubles are added exactly and rounded once,"
            + " so the order of the rows does not matter. A total that overflows is an error.")
@Example(
    columns = "clicks",
    rows = {"map('ad', 1, 'feed', 2)", "map('feed', 3, 'push', 4)"},
    args = "clicks",
    result = "map('ad', 1L, 'feed', 5L, 'push', 4L)")
@Example(
    columns = "spend",
    rows = {"map('food', '1.5')", "map('food', '2')"},
    args = "spend",
    result = "map('food', CAST(3.5 AS double))")
final class MapUnionSum {
  abstract static class Summing {
    @State final SumsByKey sums = new SumsByKey();

    abstract void addTo(ExactSum sum, Value value);

    final void addEntries(MapIn<? extends Value, ?> m) {
      for (int i = 0, size = m.size(); i < size; i++) {
        Value key = m.keys().peek(i);
        if (key != null) {
          ExactSum sum = sums.get(key);
          Value value = m.values().peek(i);
          if (value != null) {
            addTo(sum, value);
          }
        }
      }
    }

    final void merge(Summing other) {
      sums.addAll(other.sums);
    }
  }

  @Overload
  static final class OfIntegers<K extends Value> extends Summing {
    void add(MapIn<K, Long> m) {
      addEntries(m);
    }

    @Override
    void addTo(ExactSum sum, Value value) {
      sum.add(value.asLong());
    }

    void result(MapOut<K, Long> out) {
      sums.putInto(out, ExactSum::toLong);
    }
  }

  @Overload
  static final class OfDoubles<K extends Value> extends Summing {
    void add(MapIn<K, Double> m) {
      addEntries(m);
    }

    @Override
    void addTo(ExactSum sum, Value value) {
      sum.add(value.asDouble());
    }

    void result(MapOut<K, Double> out) {
      sums.putInto(out, ExactSum::toDouble);
    }
  }

  @Overload
  static final class OfDecimals<K extends Value> extends Summing {
    @ResultType("map<K,decimal>")
    static SqlType resultType(List<SqlType> arguments) {
      SqlType m = arguments.get(0);
      return SqlType.map(m.child(0), SqlType.decimal(SqlType.MAX_PRECISION, m.child(1).scale()));
    }

    void add(MapIn<K, BigDecimal> m) {
      addEntries(m);
    }

    @Override
    void addTo(ExactSum sum, Value value) {
      sum.add(value.asDecimal());
    }

    void result(MapOut<K, BigDecimal> out) {
      sums.putInto(out, ExactSum::toDecimal);
    }
  }

  /** Without this, strings would be read as integers, and '1.5' would be lost. */
  @Overload
  static final class OfStrings<K extends Value> extends Summing {
    private final NumberParser number = new NumberParser();

    void add(MapIn<K, Utf8> m) {
      addEntries(m);
    }

    @Override
    void addTo(ExactSum sum, Value value) {
      if (number.tryParseDouble(value.asText())) {
        sum.add(number.doubleValue());
      }
    }

    void result(MapOut<K, Double> out) {
      sums.putInto(out, ExactSum::toDouble);
    }
  }
}
