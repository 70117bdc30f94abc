package dev.skep.aggregate.rank;

import dev.skep.api.AggregateFunction;
import dev.skep.api.Example;
import dev.skep.api.Value;

@AggregateFunction(
    name = "min_by",
    doc = "Gives the value from the row with the least key.",
    details =
        "As in Spark, rows with a NULL key are skipped and a NULL value can win. Where Spark picks"
            + " any of the rows with an equal key, this picks the least value, NULL being least.")
@Example(
    columns = "name, age",
    rows = {"'Li', 30", "'张三', 25", "'Wang', 41", "'Zhao', CAST(NULL AS int)"},
    args = "name, age",
    result = "'张三'")
final class MinBy<T extends Value> extends BestRow<T> {
  @Override
  boolean loses(int comparison) {
    return comparison > 0;
  }
}
