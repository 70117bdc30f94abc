package dev.skep.array;

import dev.skep.api.ArrayIn;
import dev.skep.api.ArrayOut;
import dev.skep.api.Example;
import dev.skep.api.ScalarFunction;
import dev.skep.api.Value;
import dev.skep.api.ValueSet;

@ScalarFunction(
    name = "array_distinct",
    doc = "Drops an array's repeated elements.",
    details =
        "As Hive 4: elements keep the order of their first appearance, NULL equals NULL,"
            + " and a NaN element equals nothing. Unlike there, equal values match whatever the"
            + " table's file format, a float -0.0 equals 0.0, and a NaN inside an array or struct"
            + " equals another.")
@Example(args = "array('b', 'a', 'b')", result = "array('b', 'a')")
final class ArrayDistinct {
  private final ValueSet seen = ValueSet.withUnequalNans();

  <T extends Value> void apply(ArrayIn<T> array, ArrayOut<T> out) {
    seen.clear(array.size());
    addUnseen(array, seen, out);
  }

  static <T extends Value> void addUnseen(ArrayIn<T> array, ValueSet seen, ArrayOut<T> out) {
    for (int i = 0; i < array.size(); i++) {
      if (seen.add(array.peek(i))) {
        out.addFrom(array, i);
      }
    }
  }
}
