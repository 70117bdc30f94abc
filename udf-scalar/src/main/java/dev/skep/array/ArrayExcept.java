package dev.skep.array;

import dev.skep.api.ArrayIn;
import dev.skep.api.ArrayOut;
import dev.skep.api.Example;
import dev.skep.api.ScalarFunction;
import dev.skep.api.Value;
import dev.skep.api.ValueSet;

@ScalarFunction(
    name = "array_except",
    doc = "Lists the distinct elements of a that are not in b.",
    details =
        "As Hive 4. Elements compare as in array_distinct, and keep the order of their"
            + " first appearance in a.")
@Example(args = "array(3, 2, 1, 3, 2), array(1, 3, 5)", result = "array(2)")
final class ArrayExcept {
  private final ValueSet excluded = ValueSet.withUnequalNans();
  private final ValueSet seen = ValueSet.withUnequalNans();

  <T extends Value> void apply(ArrayIn<T> a, ArrayIn<T> b, ArrayOut<T> out) {
    // One set is quicker, unless a second saves reading a constant again for each row.
    if (!b.isFixed()) {
      seen.clear(a.size() + b.size());
      seen.addAll(b);
      ArrayDistinct.addUnseen(a, seen, out);
      return;
    }
    excluded.setTo(b);
    seen.clear(a.size());
    for (int i = 0; i < a.size(); i++) {
      Value element = a.peek(i);
      if (!excluded.contains(element) && seen.add(element)) {
        out.addFrom(a, i);
      }
    }
  }
}
