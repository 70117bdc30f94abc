package dev.skep.api.state;

import dev.skep.api.ArrayIn;
import dev.skep.api.Value;

/** Orders an array's elements as {@link Value} does, with no object for each. */
public final class Sorting {
  private Sorting() {}

  /** The array's indexes, from that of its least element to that of its greatest. NULL is least. */
  public static int[] indexesOf(ArrayIn<? extends Value> array) {
    Column elements = new Column();
    elements.reserve(array.size());
    for (int i = 0; i < array.size(); i++) {
      elements.add(array.peek(i), /* isKey= */ true);
    }
    return elements.sortedIndexes();
  }
}
