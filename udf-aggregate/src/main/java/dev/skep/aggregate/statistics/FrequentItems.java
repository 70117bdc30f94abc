package dev.skep.aggregate.statistics;

import dev.skep.api.AggregateFunction;
import dev.skep.api.ArrayOut;
import dev.skep.api.Check;
import dev.skep.api.Const;
import dev.skep.api.Example;
import dev.skep.api.ResultType;
import dev.skep.api.SqlType;
import dev.skep.api.State;
import dev.skep.api.StructOut;
import dev.skep.api.Trait;
import dev.skep.api.Value;
import dev.skep.api.state.Counters;
import dev.skep.api.state.LongSorter;
import dev.skep.api.state.PackedSet;
import java.util.Arrays;
import java.util.List;

/** Misra and Gries's summary, which keeps its error bound through any merges. */
@AggregateFunction(
    name = "frequent_items",
    doc = "Estimates the k most frequent values and their counts, in bounded memory.",
    details =
        "The most frequent comes first, and equal counts are ordered by value. Let m be the greater"
            + " of 1000 and 10k. With up to 2m distinct values the result is exact. Beyond that, a"
            + " count over n rows is never too high and at most n/m too low, and a value that is"
            + " left out occurs at most n/m times more than the last count shown. k is from 1 to"
            + " 10000.",
    traits = Trait.APPROXIMATE)
@Example(
    columns = "word",
    rows = {"'tea'", "'咖啡'", "'tea'", "'milk'", "'咖啡'", "'tea'"},
    args = "word, 2",
    result =
        "array(named_struct('item', 'tea', 'count', 3L), named_struct('item', '咖啡', 'count', 2L))")
final class FrequentItems {
  private static final int MAX_K = 10_000;

  private final int k;
  @State PackedSet items = new PackedSet();

  /** How often each item was seen since it was last dropped. */
  @State Counters counts = new Counters();

  /** The counts, less what each shrinking took from them. These decide which items stay. */
  @State Counters weights = new Counters();

  FrequentItems(@Const long k) {
    Check.argument(k >= 1 && k <= MAX_K, "k must be from 1 to %s, got %s", MAX_K, k);
    this.k = (int) k;
  }

  @ResultType("array<struct<item,count:bigint>>")
  static SqlType resultType(List<SqlType> arguments) {
    return SqlType.array(
        SqlType.struct(
            Arrays.asList("item", "count"), Arrays.asList(arguments.get(0), SqlType.BIGINT)));
  }

  void add(Value x) {
    count(items.addValue(x), 1, 1);
    shrinkIfFull();
  }

  void merge(FrequentItems other) {
    for (int i = 0; i < other.items.size(); i++) {
      count(items.addFrom(other.items, i), other.counts.get(i), other.weights.get(i));
    }
    shrinkIfFull();
  }

  void result(ArrayOut<Object> out) {
    int[] ranked = items.sortedIndexes();
    long[] negatedCounts = new long[ranked.length];
    Arrays.setAll(negatedCounts, i -> -counts.get(ranked[i]));
    LongSorter.sort(negatedCounts, ranked, ranked.length);
    for (int i = 0; i < Math.min(k, ranked.length); i++) {
      StructOut entry = out.next().struct();
      items.copyTo(ranked[i], entry.field(0));
      entry.field(1).setLong(counts.get(ranked[i]));
    }
  }

  private void count(int index, long count, long weight) {
    counts.add(index, count);
    weights.add(index, weight);
  }

  /** Takes as much from every weight as leaves at most half of the table's items above zero. */
  private void shrinkIfFull() {
    int kept = Math.max(1000, 10 * k);
    if (items.size() <= 2 * kept) {
      return;
    }
    long cut = nthGreatestWeight(kept + 1);
    FrequentItems shrunk = new FrequentItems(k);
    shrunk.items.reserve(2 * kept);
    for (int i = 0; i < items.size(); i++) {
      // Some that fall to zero stay too, so that there are always k to show.
      if (weights.get(i) > cut || (weights.get(i) == cut && shrunk.items.size() < k)) {
        shrunk.count(shrunk.items.addFrom(items, i), counts.get(i), weights.get(i) - cut);
      }
    }
    items = shrunk.items;
    counts = shrunk.counts;
    weights = shrunk.weights;
  }

  private long nthGreatestWeight(int n) {
    long[] sorted = new long[items.size()];
    Arrays.setAll(sorted, weights::get);
    LongSorter.sort(sorted, sorted.length);
    return sorted[sorted.length - n];
  }
}
