package dev.skep.api.state;

import dev.skep.api.ArrayOut;
import dev.skep.api.Bytes;
import dev.skep.api.BytesIn;
import dev.skep.api.BytesOut;
import dev.skep.api.Order;
import dev.skep.api.StateField;
import dev.skep.api.Value;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A list of values, each with a key to rank it by. In either order, NULL keys come last and equal
 * keys are ranked by ascending value.
 */
public final class Ranking implements StateField {
  private final Order order;
  private Column keys = new Column();
  private Column values = new Column();

  public Ranking(Order order) {
    this.order = order;
  }

  public int size() {
    return keys.size();
  }

  public void add(@Nullable Value key, @Nullable Value value) {
    keys.add(key, true);
    values.add(value, false);
  }

  public void addAll(Ranking other) {
    keys.addAll(other.keys);
    values.addAll(other.values);
  }

  /** Whether a key ranks after the one at an index. */
  public boolean ranksAfter(Value key, int index) {
    Bytes bytes = Heads.bytesOf(key, true);
    int comparison = keys.compare(index, Heads.of(key, bytes, true), bytes);
    return order == Order.DESC ? comparison > 0 : comparison < 0 && !keys.isNull(index);
  }

  /** Keeps only the entries that rank first, at indexes in that order. */
  public void keepFirst(int count) {
    int[] ranked = rankedIndexes();
    keys = keys.select(ranked, Math.min(count, ranked.length));
    values = values.select(ranked, keys.size());
  }

  /** Adds the values that rank first to an array, up to {@code count} of them. */
  public void addFirstTo(ArrayOut<?> out, int count) {
    values.addTo(out, rankedIndexes(), Math.min(count, size()));
  }

  private int[] rankedIndexes() {
    int[] indexes = keys.sortedIndexes();
    if (order == Order.DESC) {
      reverse(indexes, 0, indexes.length);
    } else {
      moveNullsLast(indexes);
    }
    for (int from = 0, to = 1; to <= indexes.length; to++) {
      if (to == indexes.length || keys.compare(indexes[from], indexes[to]) != 0) {
        if (to - from > 1) {
          int[] tied = Arrays.copyOfRange(indexes, from, to);
          values.sort(tied);
          System.arraycopy(tied, 0, indexes, from, tied.length);
        }
        from = to;
      }
    }
    return indexes;
  }

  private void moveNullsLast(int[] ascending) {
    int nulls = 0;
    while (nulls < ascending.length && keys.isNull(ascending[nulls])) {
      nulls++;
    }
    if (nulls > 0) {
      reverse(ascending, nulls, ascending.length);
      reverse(ascending, 0, ascending.length);
    }
  }

  private static void reverse(int[] indexes, int from, int to) {
    for (int low = from, high = to - 1; low < high; low++, high--) {
      int index = indexes[low];
      indexes[low] = indexes[high];
      indexes[high] = index;
    }
  }

  @Override
  public void writeTo(BytesOut out) {
    keys.writeTo(out);
    values.writeTo(out);
  }

  @Override
  public void readFrom(BytesIn in) {
    keys.readFrom(in);
    values.readFrom(in);
  }

  @Override
  public long memorySize() {
    return 24 + keys.memorySize() + values.memorySize();
  }
}
