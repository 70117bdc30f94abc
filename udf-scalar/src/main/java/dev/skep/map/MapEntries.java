package dev.skep.map;

import dev.skep.api.ArrayIn;
import dev.skep.api.ArrayOut;
import dev.skep.api.Example;
import dev.skep.api.MapIn;
import dev.skep.api.ResultType;
import dev.skep.api.ScalarFunction;
import dev.skep.api.SqlType;
import dev.skep.api.StructOut;
import dev.skep.api.Value;
import dev.skep.api.state.Sorting;
import java.util.Arrays;
import java.util.List;

@ScalarFunction(
    name = "map_entries",
    doc = "Lists a map's entries as structs of key and value, ordered by key.",
    details =
        "As Spark, which leaves the order open. Engines and file formats order a map"
            + " differently, so the entries are sorted.")
@Example(
    args = "map('b', 2, 'a', 1)",
    result = "array(named_struct('key', 'a', 'value', 1), named_struct('key', 'b', 'value', 2))")
final class MapEntries {
  @ResultType("array<struct<key:K,value:V>>")
  static SqlType type(List<SqlType> arguments) {
    return SqlType.array(
        SqlType.struct(Arrays.asList("key", "value"), arguments.get(0).children()));
  }

  static <K extends Value, V extends Value> void apply(MapIn<K, V> map, ArrayOut<Object> out) {
    ArrayIn<K> keys = map.keys();
    ArrayIn<V> values = map.values();
    for (int index : Sorting.indexesOf(keys)) {
      StructOut entry = out.next().struct();
      entry.setFrom(0, keys, index);
      entry.setFrom(1, values, index);
    }
  }
}
