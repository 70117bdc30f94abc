package dev.skep.aggregate.map;

import dev.skep.api.AggregateFunction;
import dev.skep.api.ArrayIn;
import dev.skep.api.Example;
import dev.skep.api.MapIn;
import dev.skep.api.MapOut;
import dev.skep.api.NumberParser;
import dev.skep.api.Out;
import dev.skep.api.Overload;
import dev.skep.api.ResultType;
import dev.skep.api.SqlType;
import dev.skep.api.State;
import dev.skep.api.Utf8;
import dev.skep.api.Value;
import dev.skep.api.state.PackedSet;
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
  abstract static class Summing<K extends Value, V> {
    @State final PackedSet keys = new PackedSet();
    @State final ExactSums sums = new ExactSums();

    abstract void addTo(int index, Value value);

    abstract void setTotal(int index, Out<V> out);

    final void addEntries(MapIn<K, ?> m) {
      ArrayIn<K> newKeys = m.keys();
      ArrayIn<?> values = m.values();
      for (int i = 0, size = newKeys.size(); i < size; i++) {
        Value key = newKeys.peek(i);
        if (key != null) {
          int index = keys.addValue(key);
          Value value = values.peek(i);
          if (value != null) {
            addTo(index, value);
          }
        }
      }
    }

    final void merge(Summing<K, V> other) {
      keys.reserve(other.keys.size());
      for (int i = 0; i < other.keys.size(); i++) {
        sums.addFrom(keys.addFrom(other.keys, i), other.sums, i);
      }
    }

    final void result(MapOut<K, V> out) {
      for (int index : keys.sortedIndexes()) {
        keys.copyTo(index, out.nextKey());
        setTotal(index, out.value());
      }
    }
  }

  @Overload
  static final class OfIntegers<K extends Value> extends Summing<K, Long> {
    void add(MapIn<K, Long> m) {
      addEntries(m);
    }

    @Override
    void addTo(int index, Value value) {
      sums.add(index, value.asLong());
    }

    @Override
    void setTotal(int index, Out<Long> out) {
      out.setLong(sums.toLong(index));
    }
  }

  @Overload
  static final class OfDoubles<K extends Value> extends Summing<K, Double> {
    void add(MapIn<K, Double> m) {
      addEntries(m);
    }

    @Override
    void addTo(int index, Value value) {
      sums.add(index, value.asDouble());
    }

    @Override
    void setTotal(int index, Out<Double> out) {
      out.setDouble(sums.toDouble(index));
    }
  }

  @Overload
  static final class OfDecimals<K extends Value> extends Summing<K, BigDecimal> {
    @ResultType("map<K,decimal>")
    static SqlType resultType(List<SqlType> arguments) {
      SqlType m = arguments.get(0);
      return SqlType.map(m.child(0), SqlType.decimal(SqlType.MAX_PRECISION, m.child(1).scale()));
    }

    void add(MapIn<K, BigDecimal> m) {
      addEntries(m);
    }

    @Override
    void addTo(int index, Value value) {
      sums.add(index, value.asDecimal());
    }

    @Override
    void setTotal(int index, Out<BigDecimal> out) {
      out.set(sums.toDecimal(index));
    }
  }

  /** Without this, strings would be read as integers, and '1.5' would be lost. */
  @Overload
  static final class OfStrings<K extends Value> extends Summing<K, Double> {
    private final NumberParser number = new NumberParser();

    void add(MapIn<K, Utf8> m) {
      addEntries(m);
    }

    @Override
    void addTo(int index, Value value) {
      if (number.tryParseDouble(value.asText())) {
        sums.add(index, number.doubleValue());
      }
    }

    @Override
    void setTotal(int index, Out<Double> out) {
      out.setDouble(sums.toDouble(index));
    }
  }
}
