package dev.skep.array;

import dev.skep.api.ArrayIn;
import dev.skep.api.Check;
import dev.skep.api.Example;
import dev.skep.api.MapIn;
import dev.skep.api.Out;
import dev.skep.api.ScalarFunction;
import dev.skep.api.Value;

@ScalarFunction(
    name = "element_at",
    doc = "Returns an array's element at a position, or a map's value for a key.",
    details =
        "As Spark. Positions count from 1, or from -1 at the end. A position outside the"
            + " array and a missing key give NULL. Position 0 is an error.")
@Example(args = "array('a', 'b', 'c'), 1", result = "'a'")
@Example(args = "array('a', 'b', 'c'), -1", result = "'c'")
@Example(args = "array(1, 2), 3", result = "NULL")
@Example(args = "map('北京', 10, '上海', 21), '上海'", result = "21")
final class ElementAt {
  static <T extends Value> void apply(ArrayIn<T> array, long position, Out<T> out) {
    Check.argument(position != 0, "position cannot be 0: positions count from 1");
    long index = position > 0 ? position - 1 : array.size() + position;
    if (index >= 0 && index < array.size()) {
      out.setFrom(array, (int) index);
    }
  }

  static <K extends Value, V extends Value> void apply(MapIn<K, V> map, K key, Out<V> out) {
    @SuppressWarnings("unchecked")
    V value = (V) map.peek(key);
    out.set(value);
  }
}
