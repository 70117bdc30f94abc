package com.example.udf;

import dev.skep.api.Example;
import dev.skep.api.ScalarFunction;

final class Rescale {
  // A long also takes a string of digits. For other text, and for NULL, the result is NULL.
  @ScalarFunction(name = "rescale", doc = "Gives n / 20 if n is above 100, or else n + 1.")
  @Example(args = "'250'", result = "12")
  @Example(args = "'100'", result = "101")
  static long rescale(long n) {
    return n > 100 ? n / 20 : n + 1;
  }

  private Rescale() {}
}
