package dev.skep.array;

import dev.skep.api.ArrayIn;
import dev.skep.api.ArrayOut;
import dev.skep.api.Example;
import dev.skep.api.ScalarFunction;
import dev.skep.api.Value;
import dev.skep.api.ValueSet;

@ScalarFunction(
    name = "array_union",
    doc = "Lists the distinct elements that are in either array.",
    details =
        "As Hive 4. Elements compare as in array_distinct, and keep the order of their"
            + " first appearance.")
@Example(args = "array(3, 1, 3), array(2, 1)", result = "array(3, 1, 2)")
final class ArrayUnion {
  private final ValueSet seen = ValueSet.withUnequalNans();

  <T extends Value> void apply(ArrayIn<T> a, ArrayIn<T> b, ArrayOut<T> out) {
    seen.clear(a.size() + b.size());
    ArrayDistinct.addUnseen(a, seen, out);
    ArrayDistinct.addUnseen(b, seen, out);
  }
}
