package dev.skep.array;

import dev.skep.api.ArrayIn;
import dev.skep.api.Example;
import dev.skep.api.MapOut;
import dev.skep.api.ScalarFunction;
import dev.skep.api.Value;
import dev.skep.api.ValueSet;
import java.util.Arrays;

@ScalarFunction(
    name = "array_histogram",
    doc = "Counts how often each element occurs in an array.",
    details =
        "As Trino: NULL elements are skipped. All NaNs count as one value, and so do 0.0"
            + " and -0.0.")
@Example(args = "array('a', 'b', 'a')", result = "map('a', 2L, 'b', 1L)")
final class ArrayHistogram {
  private final ValueSet seen = ValueSet.create();

  // Both are indexed by an element's number in the set.
  private int[] firstIndexes = {};
  private int[] counts = {};

  <T extends Value> void apply(ArrayIn<T> array, MapOut<T, Long> out) {
    seen.clear(array.size());
    if (counts.length < array.size()) {
      counts = new int[2 * array.size()];
      firstIndexes = new int[counts.length];
    }
    Arrays.fill(counts, 0, array.size(), 0);
    for (int i = 0; i < array.size(); i++) {
      Value element = array.peek(i);
      if (element != null) {
        int number = seen.intern(element);
        if (counts[number]++ == 0) {
          firstIndexes[number] = i;
        }
      }
    }
    for (int number = 0; number < seen.size(); number++) {
      out.putKeyFrom(array, firstIndexes[number]).setLong(counts[number]);
    }
  }
}
