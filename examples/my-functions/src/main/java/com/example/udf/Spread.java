package com.example.udf;

import dev.skep.api.AggregateFunction;
import dev.skep.api.Example;
import dev.skep.api.State;

@AggregateFunction(name = "spread", doc = "The greatest value less the least.")
@Example(
    columns = "n",
    rows = {"7", "2", "10"},
    args = "n",
    result = "8")
final class Spread {
  @State long least = Long.MAX_VALUE;
  @State long greatest = Long.MIN_VALUE;

  void add(long n) {
    least = Math.min(least, n);
    greatest = Math.max(greatest, n);
  }

  void merge(Spread other) {
    least = Math.min(least, other.least);
    greatest = Math.max(greatest, other.greatest);
  }

  long result() {
    return Math.subtractExact(greatest, least);
  }
}
