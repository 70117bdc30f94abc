package dev.skep.benchmarks.cases;

import dev.skep.benchmarks.Case;
import dev.skep.benchmarks.Data;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.LongStream;
import org.apache.hadoop.hive.common.io.NonSyncByteArrayInputStream;
import org.apache.hadoop.hive.common.io.NonSyncByteArrayOutputStream;
import org.apache.hadoop.hive.ql.exec.UDAF;
import org.apache.hadoop.hive.ql.exec.UDAFEvaluator;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.io.BytesWritable;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.longlong.Roaring64NavigableMap;

/**
 * The bitmap functions. The plain peers call the Roaring library's 64-bit bitmap, on streams that
 * take no lock for each byte.
 */
@SuppressWarnings("deprecation") // Users still write the old UDF and UDAF base classes.
public final class BitmapCases {
  private static final String PLAIN = "plain UDF";
  private static final String PLAIN_UDAF = "plain UDAF";
  private static final int SMALL = 20;
  private static final int MILLION = 1_000_000;
  private static final int ID_ROWS = 400_000;

  private BitmapCases() {}

  static List<Case> all() {
    List<IntFunction<Case>> onBitmaps =
        List.of(
            size -> bitmaps("bitmap_cardinality(a)", size).peer(PLAIN, "f(a)", Cardinality.class),
            size ->
                bitmaps("bitmap_contains(a, 77L)", size).peer(PLAIN, "f(a, 77L)", Contains.class),
            size -> bitmaps("bitmap_and(a, b)", size).peer(PLAIN, "f(a, b)", And.class),
            size -> bitmaps("bitmap_or(a, b)", size).peer(PLAIN, "f(a, b)", Or.class),
            size -> bitmaps("bitmap_andnot(a, b)", size).peer(PLAIN, "f(a, b)", AndNot.class),
            size -> bitmaps("bitmap_to_array(a)", size).peer(PLAIN, "f(a)", ToArray.class),
            size ->
                sets("bitmap_from_array(a)", size)
                    .column("a", "array<bigint>", random -> ids(random, size).boxed().toList())
                    .peer(PLAIN, "f(a)", FromArray.class),
            size ->
                bitmaps("bitmap_union(a)", size).groups(4).peer(PLAIN_UDAF, "f(a)", Union.class),
            size -> bitmaps("bitmap_intersect(a)", size).peer(PLAIN_UDAF, "f(a)", Intersect.class));
    List<Case> cases = new ArrayList<>();
    for (IntFunction<Case> ofSize : onBitmaps) {
      cases.add(ofSize.apply(SMALL));
      cases.add(Case.growing(5000, ofSize));
    }
    cases.add(agg(8));
    cases.add(Case.growing(40_000, BitmapCases::agg));
    cases.add(Case.growing(40_000, size -> countDistinct(size, "ids", MILLION, ID_ROWS)));
    cases.add(
        Case.growing(40_000, size -> countDistinct(size, "hashed ids", Long.MAX_VALUE, ID_ROWS)));
    cases.add(countDistinct(4, "ids", MILLION, 4 * MILLION));
    return cases;
  }

  private static Case agg(int perGroup) {
    return grouped("bitmap_agg(id)", perGroup, "ids", MILLION, Math.min(ID_ROWS, 2000 * perGroup))
        .peer(PLAIN_UDAF, "f(id)", Agg.class);
  }

  private static Case countDistinct(int perGroup, String what, long bound, int rows) {
    return grouped("bitmap_count_distinct(id)", perGroup, what, bound, rows)
        .peer("Hive", "collect_set(id)")
        .then("CAST(size(r) AS bigint)");
  }

  private static Case grouped(String call, int perGroup, String what, long bound, int rows) {
    int groups = rows / perGroup;
    return Case.of(call, String.format(Locale.ROOT, "%,d groups of %,d %s", groups, perGroup, what))
        .column("id", "bigint", Data.orNull(random -> random.nextLong(bound)))
        .rows(rows)
        .groups(groups);
  }

  private static Case sets(String call, int size) {
    return Case.of(call, String.format(Locale.ROOT, "%,d ids", size))
        .rows(size == SMALL ? 2048 : 64);
  }

  private static Case bitmaps(String call, int size) {
    Function<Random, @Nullable Object> bitmap =
        random -> write(Roaring64NavigableMap.bitmapOf(ids(random, size).toArray()));
    return sets(call, size).column("a", "binary", bitmap).column("b", "binary", bitmap);
  }

  /** One id in 200 is in a set, and a tenth of those are in every set. */
  private static LongStream ids(Random random, int size) {
    long bound = 200L * size;
    return LongStream.concat(
        new Random(0).longs(size / 10, 0, bound), random.longs(size - size / 10, 0, bound));
  }

  private static Roaring64NavigableMap read(BytesWritable bytes) {
    Roaring64NavigableMap bitmap = new Roaring64NavigableMap();
    try {
      bitmap.deserializePortable(
          new DataInputStream(
              new NonSyncByteArrayInputStream(bytes.getBytes(), 0, bytes.getLength())));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bitmap;
  }

  private static byte[] write(Roaring64NavigableMap bitmap) {
    ByteArrayOutputStream bytes = new NonSyncByteArrayOutputStream();
    bitmap.runOptimize();
    try {
      bitmap.serializePortable(new DataOutputStream(bytes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static BytesWritable combine(
      BytesWritable a,
      BytesWritable b,
      BiConsumer<Roaring64NavigableMap, Roaring64NavigableMap> operation) {
    Roaring64NavigableMap result = read(a);
    operation.accept(result, read(b));
    return new BytesWritable(write(result));
  }

  public static final class Cardinality extends UDF {
    public Long evaluate(BytesWritable bitmap) {
      return read(bitmap).getLongCardinality();
    }
  }

  public static final class Contains extends UDF {
    public Boolean evaluate(BytesWritable bitmap, Long id) {
      return read(bitmap).contains(id);
    }
  }

  public static final class And extends UDF {
    public BytesWritable evaluate(BytesWritable a, BytesWritable b) {
      return combine(a, b, (left, right) -> left.and(right));
    }
  }

  public static final class Or extends UDF {
    public BytesWritable evaluate(BytesWritable a, BytesWritable b) {
      return combine(a, b, (left, right) -> left.or(right));
    }
  }

  public static final class AndNot extends UDF {
    public BytesWritable evaluate(BytesWritable a, BytesWritable b) {
      return combine(a, b, (left, right) -> left.andNot(right));
    }
  }

  public static final class ToArray extends UDF {
    public List<Long> evaluate(BytesWritable bitmap) {
      List<Long> ids = new ArrayList<>();
      read(bitmap).forEach(ids::add);
      return ids;
    }
  }

  public static final class FromArray extends UDF {
    public BytesWritable evaluate(List<Long> ids) {
      Roaring64NavigableMap bitmap = new Roaring64NavigableMap();
      ids.forEach(bitmap::addLong);
      return new BytesWritable(write(bitmap));
    }
  }

  /** What the plain aggregates share. */
  public abstract static class Collecting {
    @Nullable Roaring64NavigableMap ids;

    void combine(Roaring64NavigableMap soFar, Roaring64NavigableMap more) {
      soFar.or(more);
    }

    public void init() {
      ids = null;
    }

    public boolean merge(@Nullable BytesWritable bitmap) {
      if (bitmap != null && ids != null) {
        combine(ids, read(bitmap));
      } else if (bitmap != null) {
        ids = read(bitmap);
      }
      return true;
    }

    public @Nullable BytesWritable terminatePartial() {
      return terminate();
    }

    public @Nullable BytesWritable terminate() {
      return ids == null ? null : new BytesWritable(write(ids));
    }
  }

  public static final class Agg extends UDAF {
    public static final class Evaluator extends Collecting implements UDAFEvaluator {
      public boolean iterate(@Nullable Long id) {
        if (id != null) {
          ids = ids == null ? new Roaring64NavigableMap() : ids;
          ids.addLong(id);
        }
        return true;
      }
    }
  }

  public static final class Union extends UDAF {
    public static final class Evaluator extends Collecting implements UDAFEvaluator {
      public boolean iterate(BytesWritable bitmap) {
        return merge(bitmap);
      }
    }
  }

  public static final class Intersect extends UDAF {
    public static final class Evaluator extends Collecting implements UDAFEvaluator {
      @Override
      void combine(Roaring64NavigableMap soFar, Roaring64NavigableMap more) {
        soFar.and(more);
      }

      public boolean iterate(BytesWritable bitmap) {
        return merge(bitmap);
      }
    }
  }
}
