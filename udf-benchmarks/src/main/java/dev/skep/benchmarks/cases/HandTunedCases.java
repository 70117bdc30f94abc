package dev.skep.benchmarks.cases;

import static dev.skep.benchmarks.Data.orNull;

import dev.skep.api.CodePointSet;
import dev.skep.api.Utf8;
import dev.skep.api.Utf8Out;
import dev.skep.benchmarks.Case;
import dev.skep.benchmarks.Data;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.ArgumentType;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.InputExpressionType;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedExpressions;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.IntObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * Generated code beside the same logic wired to Hive by hand. The twins take only the benchmark's
 * types and check no argument, so they are as quick as such wiring can be.
 */
public final class HandTunedCases {
  private static final String BY_HAND = "by hand";

  private HandTunedCases() {}

  public static List<Case> all() {
    return List.of(
        Case.of("rank_position(r, p)", "int columns")
            .column("r", "int", orNull(random -> random.nextInt(1, 11)))
            .column("p", "int", random -> random.nextInt(200))
            .peer(BY_HAND, "f(r, p)", RankPosition.class),
        removeSpaces("30 B", 30, 4096),
        removeSpaces("10 KB", 10_000, 64));
  }

  private static Case removeSpaces(String input, int bytes, int rows) {
    return Case.of("remove_spaces(s)", input)
        .column("s", "string", orNull(random -> Data.words(random, bytes)))
        .rows(rows)
        .peer(BY_HAND, "f(s)", RemoveSpaces.class);
  }

  private static long position(long rank, long page) {
    return page <= 0 ? rank : Math.addExact(Math.multiplyExact(page - 1, 10L), rank);
  }

  @VectorizedExpressions(RankPositionOfColumns.class)
  public static final class RankPosition extends Scalar {
    private final LongWritable result = new LongWritable();
    private final IntObjectInspector[] inspectors = new IntObjectInspector[2];

    @Override
    public ObjectInspector initialize(ObjectInspector[] arguments) {
      Arrays.setAll(inspectors, i -> (IntObjectInspector) arguments[i]);
      return PrimitiveObjectInspectorFactory.writableLongObjectInspector;
    }

    @Override
    public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
      Object rank = arguments[0].get();
      Object page = rank == null ? null : arguments[1].get();
      if (page == null) {
        return null;
      }
      result.set(position(inspectors[0].get(rank), inspectors[1].get(page)));
      return result;
    }
  }

  public static final class RankPositionOfColumns extends OfColumns {
    private static final long serialVersionUID = 1L;

    public RankPositionOfColumns() {
      this(-1, -1, -1);
    }

    public RankPositionOfColumns(int rank, int page, int output) {
      super(ArgumentType.INT_FAMILY, output, rank, page);
    }

    @Override
    public void evaluate(VectorizedRowBatch batch) {
      LongColumnVector ranks = (LongColumnVector) batch.cols[inputColumnNum[0]];
      LongColumnVector pages = (LongColumnVector) batch.cols[inputColumnNum[1]];
      LongColumnVector results = (LongColumnVector) batch.cols[outputColumnNum];
      results.isRepeating = false;
      results.noNulls = ranks.noNulls && pages.noNulls;
      for (int i = 0; i < batch.size; i++) {
        int row = batch.selectedInUse ? batch.selected[i] : i;
        int rank = ranks.isRepeating ? 0 : row;
        int page = pages.isRepeating ? 0 : row;
        results.isNull[row] = isNull(ranks, rank) || isNull(pages, page);
        if (!results.isNull[row]) {
          results.vector[row] = position(ranks.vector[rank], pages.vector[page]);
        }
      }
    }
  }

  @VectorizedExpressions(RemoveSpacesOfColumn.class)
  public static final class RemoveSpaces extends Scalar {
    private final Utf8 view = new Utf8();
    private final Utf8Out out = new Utf8Out();
    private final Text result = new Text();
    private StringObjectInspector inspector =
        PrimitiveObjectInspectorFactory.writableStringObjectInspector;

    @Override
    public ObjectInspector initialize(ObjectInspector[] arguments) {
      inspector = (StringObjectInspector) arguments[0];
      return PrimitiveObjectInspectorFactory.writableStringObjectInspector;
    }

    @Override
    public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
      Text text = inspector.getPrimitiveWritableObject(arguments[0].get());
      if (text == null) {
        return null;
      }
      view.wrap(text.getBytes(), 0, text.getLength());
      out.clear();
      CodePointSet.WHITE_SPACE.removeFrom(view, out);
      result.set(out.array(), 0, out.byteLength());
      return result;
    }
  }

  public static final class RemoveSpacesOfColumn extends OfColumns {
    private static final long serialVersionUID = 1L;

    private final transient Utf8 view = new Utf8();
    private final transient Utf8Out out = new Utf8Out();

    public RemoveSpacesOfColumn() {
      this(-1, -1);
    }

    public RemoveSpacesOfColumn(int text, int output) {
      super(ArgumentType.STRING, output, text);
    }

    @Override
    public void evaluate(VectorizedRowBatch batch) {
      BytesColumnVector texts = (BytesColumnVector) batch.cols[inputColumnNum[0]];
      BytesColumnVector results = (BytesColumnVector) batch.cols[outputColumnNum];
      results.isRepeating = false;
      results.noNulls = texts.noNulls;
      out.rewind();
      for (int i = 0; i < batch.size; i++) {
        int row = batch.selectedInUse ? batch.selected[i] : i;
        int text = texts.isRepeating ? 0 : row;
        results.isNull[row] = isNull(texts, text);
        if (!results.isNull[row]) {
          view.wrap(texts.vector[text], texts.start[text], texts.length[text]);
          CodePointSet.WHITE_SPACE.removeFrom(view, out);
          results.setRef(row, out.array(), out.offset(), out.byteLength());
          out.startNext();
        }
      }
    }
  }

  abstract static class Scalar extends GenericUDF {
    @Override
    public String getDisplayString(String[] arguments) {
      return getStandardDisplayString(getClass().getSimpleName(), arguments);
    }
  }

  abstract static class OfColumns extends VectorExpression {
    private static final long serialVersionUID = 1L;

    private final ArgumentType type;
    private final int count;

    OfColumns(ArgumentType type, int output, int... columns) {
      super(columns, output);
      this.type = type;
      this.count = columns.length;
    }

    static boolean isNull(ColumnVector column, int index) {
      return !column.noNulls && column.isNull[index];
    }

    @Override
    public VectorExpressionDescriptor.Descriptor getDescriptor() {
      VectorExpressionDescriptor.Builder descriptor =
          new VectorExpressionDescriptor.Builder().setNumArguments(count);
      for (int i = 0; i < count; i++) {
        descriptor.setArgumentType(i, type).setInputExpressionType(i, InputExpressionType.COLUMN);
      }
      return descriptor.build();
    }

    @Override
    public String vectorExpressionParameters() {
      return Arrays.toString(inputColumnNum);
    }
  }
}
