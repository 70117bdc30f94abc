package dev.skep.array;

import dev.skep.api.ArrayIn;
import dev.skep.api.BooleanOut;
import dev.skep.api.Example;
import dev.skep.api.ScalarFunction;
import dev.skep.api.Value;
import dev.skep.api.ValueSet;

@ScalarFunction(
    name = "arrays_overlap",
    doc = "Tells whether two arrays have an element in common.",
    details =
        "As Spark: if they have none, but neither is empty and either holds a NULL, the"
            + " result is NULL. NaN equals NaN.")
@Example(args = "array(1, 2, 3), array(3, 4)", result = "true")
@Example(args = "array('a'), array('b')", result = "false")
@Example(args = "array(1, CAST(NULL AS int)), array(2)", result = "NULL")
final class ArraysOverlap {
  private final ValueSet candidates = ValueSet.create();

  <T extends Value> void apply(ArrayIn<T> a, ArrayIn<T> b, BooleanOut out) {
    boolean keepsA = !b.isFixed() && (a.isFixed() || a.size() < b.size());
    candidates.setTo(keepsA ? a : b);
    ArrayIn<T> scanned = keepsA ? b : a;
    boolean sawNull = candidates.contains(null);
    for (int i = 0; i < scanned.size(); i++) {
      Value element = scanned.peek(i);
      if (element == null) {
        sawNull = true;
      } else if (candidates.contains(element)) {
        out.set(true);
        return;
      }
    }
    if (!sawNull || a.size() == 0 || b.size() == 0) {
      out.set(false);
    }
  }
}
