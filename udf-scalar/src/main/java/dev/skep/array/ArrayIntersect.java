package dev.skep.array;

import dev.skep.api.ArrayIn;
import dev.skep.api.ArrayOut;
import dev.skep.api.Example;
import dev.skep.api.ScalarFunction;
import dev.skep.api.Value;
import dev.skep.api.ValueSet;

@ScalarFunction(
    name = "array_intersect",
    doc = "Lists the distinct elements that are in both arrays.",
    details =
        "As Hive 4. Elements compare as in array_distinct, and keep the order of their"
            + " first appearance in a.")
@Example(args = "array(3, 2, 1, 3, 2), array(1, 3, 5)", result = "array(3, 1)")
final class ArrayIntersect {
  private final ValueSet members = ValueSet.withUnequalNans();

  /** By number in the set: the latest row that took the element. */
  private long[] takenAt = {};

  private long row;

  <T extends Value> void apply(ArrayIn<T> a, ArrayIn<T> b, ArrayOut<T> out) {
    members.setTo(b);
    if (takenAt.length < members.size()) {
      takenAt = new long[2 * members.size()];
    }
    row++;
    for (int i = 0; i < a.size(); i++) {
      int number = members.numberOf(a.peek(i));
      if (number != ValueSet.ABSENT && takenAt[number] != row) {
        takenAt[number] = row;
        out.addFrom(a, i);
      }
    }
  }
}
