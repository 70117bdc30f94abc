package dev.skep.table.date;

import dev.skep.api.Check;
import dev.skep.api.DateTime;
import dev.skep.api.Default;
import dev.skep.api.Example;
import dev.skep.api.TableFunction;
import dev.skep.common.date.DateUnit;

@TableFunction(
    name = "date_series",
    doc = "Emits the dates from one to another, both included, in the type and spelling of from.",
    details =
        "Row pos holds dt_add(from, pos * step, unit), so months do not drift after a short one."
            + " A negative step counts down, a step away from to gives no rows, and step 0 is an"
            + " error. If a step needs a time of day, text has one on every row; for a date or a"
            + " yyyyMMdd integer that is an error. A series has at most 2147483647 rows.")
@Example(
    args = "'20240228', '20240301'",
    result = {"0, '20240228'", "1, '20240229'", "2, '20240301'"})
@Example(
    args = "'2024-01-31', '2024-04-15', 1, 'month'",
    result = {"0, '2024-01-31'", "1, '2024-02-29'", "2, '2024-03-31'"})
@Example(
    args = "CAST('2024-01-08' AS date), '2024-01-01', -1, 'week'",
    result = {"0, CAST('2024-01-08' AS date)", "1, CAST('2024-01-01' AS date)"})
final class DateSeries {
  interface Row {
    void emit(int pos, DateTime dt);
  }

  private final DateTime first = new DateTime();
  private final DateTime current = new DateTime();

  void apply(
      DateTime from, DateTime to, @Default("1") long step, @Default("day") DateUnit unit, Row out) {
    Check.argument(step != 0, "step must not be 0");
    long last = (unit.indexOf(to) - unit.indexOf(from)) / step;
    Check.argument(last < Integer.MAX_VALUE, "a series has at most %s rows", Integer.MAX_VALUE);
    spellForEveryRow(from, step, unit);
    for (int pos = 0; pos <= last; pos++) {
      if (pos > 0 && unit.hasFixedLength()) {
        // A short step seldom needs the calendar.
        unit.add(current, step);
      } else {
        current.set(first);
        unit.add(current, pos * step);
      }
      // The last date shares a unit with to, and may lie on either side of it.
      if (pos < last || Integer.signum(current.compareTo(to)) != Long.signum(step)) {
        out.emit(pos, current);
      }
    }
  }

  /** In a series of hours, midnight must not be the one row that shows no time. */
  private void spellForEveryRow(DateTime from, long step, DateUnit unit) {
    first.set(from);
    current.set(from);
    // A multiple of 86,400 of any unit is a number of whole days.
    unit.add(current, step % DateTime.SECONDS_PER_DAY);
    first.widenSpellingFor(current);
  }
}
