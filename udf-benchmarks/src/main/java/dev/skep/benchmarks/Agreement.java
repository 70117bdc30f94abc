package dev.skep.benchmarks;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils.ObjectInspectorCopyOption;
import org.jspecify.annotations.Nullable;

/** Checks that a case's sides give the same results, since only then do their times compare. */
final class Agreement {
  private Agreement() {}

  /** Returns the number of results. */
  static int check(Case benchmark, Rows rows) throws HiveException {
    List<@Nullable Object> expected =
        results(benchmark, benchmark.sides.get(0), Workload.Mode.ROW, rows);
    if (expected.stream().allMatch(Objects::isNull)) {
      throw new IllegalStateException(benchmark + " gives no result but NULL");
    }
    for (Workload.Mode mode : Workload.modesOf(benchmark)) {
      for (Case.Side side : benchmark.sides) {
        List<@Nullable Object> actual = results(benchmark, side, mode, rows);
        for (int i = 0; i < Math.max(expected.size(), actual.size()); i++) {
          Object left = i < expected.size() ? expected.get(i) : "no more";
          Object right = i < actual.size() ? actual.get(i) : "no more";
          if (!same(left, right, benchmark.tolerance)) {
            throw new IllegalStateException(
                "%s, result %d: Skep gives %.300s, but %s in %s mode gives %.300s"
                    .formatted(benchmark, i, left, side.label(), mode, right));
          }
        }
      }
    }
    return expected.size();
  }

  private static List<@Nullable Object> results(
      Case benchmark, Case.Side side, Workload.Mode mode, Rows rows) throws HiveException {
    List<@Nullable Object> results = new ArrayList<>();
    Workload.of(benchmark, side, mode, rows)
        .run(
            new Workload.Sink() {
              @Override
              public void accept(@Nullable Object value, ObjectInspector inspector) {
                Object plain =
                    plain(
                        ObjectInspectorUtils.copyToStandardObject(
                            value, inspector, ObjectInspectorCopyOption.JAVA));
                results.add(plain == null ? null : benchmark.normalizer.apply(plain));
              }

              @Override
              public boolean wantsValues() {
                return true;
              }
            });
    return results;
  }

  /** Lists, maps with sorted text keys, numbers, and text for all else. */
  private static @Nullable Object plain(@Nullable Object value) {
    if (value instanceof List<?> list) {
      return list.stream().map(Agreement::plain).toList();
    }
    if (value instanceof Map<?, ?> map) {
      Map<String, @Nullable Object> sorted = new TreeMap<>();
      map.forEach((key, each) -> sorted.put(String.valueOf(key), plain(each)));
      return sorted;
    }
    if (value instanceof byte[] bytes) {
      return HexFormat.of().formatHex(bytes);
    }
    if (value instanceof HiveDecimal decimal) {
      return decimal.doubleValue();
    }
    return value == null || value instanceof Number ? value : value.toString();
  }

  private static boolean same(@Nullable Object left, @Nullable Object right, double tolerance) {
    if (left instanceof Number a && right instanceof Number b) {
      double scale = Math.max(Math.abs(a.doubleValue()), Math.abs(b.doubleValue()));
      return a.equals(b) || Math.abs(a.doubleValue() - b.doubleValue()) <= tolerance * scale;
    }
    if (left instanceof List<?> a && right instanceof List<?> b) {
      return a.size() == b.size()
          && IntStream.range(0, a.size()).allMatch(i -> same(a.get(i), b.get(i), tolerance));
    }
    if (left instanceof Map<?, ?> a && right instanceof Map<?, ?> b) {
      return a.keySet().equals(b.keySet())
          && a.keySet().stream().allMatch(key -> same(a.get(key), b.get(key), tolerance));
    }
    return Objects.equals(left, right);
  }
}
