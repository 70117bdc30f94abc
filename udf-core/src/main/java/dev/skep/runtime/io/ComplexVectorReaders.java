package dev.skep.runtime.io;

import dev.skep.api.SqlType;
import dev.skep.signature.ArgType;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.jspecify.annotations.Nullable;

/** Reads arrays, maps and structs from column vectors, which Hive has since version 3. */
final class ComplexVectorReaders {
  private ComplexVectorReaders() {}

  /** {@code lendsBytes} tells whether the column's bytes stay in place for the whole batch. */
  static Reader of(
      SqlType given, SqlType type, ArgType wanted, Readers readers, boolean lendsBytes) {
    IntFunction<ColumnParts> parts =
        child -> {
          SqlType part = given.child(child);
          ArgType wantedPart = ComplexReaders.partOf(wanted, child);
          return new ColumnParts(
              wantedPart,
              () -> readers.ofVector(part, type.child(child), wantedPart, lendsBytes),
              Columns.canCopy(part, lendsBytes) ? Parts.formOf(part) : Parts.NOT_LENDABLE);
        };
    switch (given.kind()) {
      case ARRAY:
        return new ListReader(type, () -> parts.apply(0));
      case MAP:
        Reader rawKey = readers.ofVector(given.child(0), given.child(0), ArgType.ANY, false);
        return new MapReader(type, new ColumnMap(parts.apply(0), parts.apply(1), rawKey));
      default:
        return new StructReader(
            type,
            new Fields(
                i -> readers.ofVector(given.child(i), type.child(i), ArgType.ANY, lendsBytes)));
    }
  }

  private static final class ListReader extends Reader {
    private final Supplier<ColumnParts> newView;
    private ColumnParts elements;

    ListReader(SqlType type, Supplier<ColumnParts> newView) {
      super(type);
      this.newView = newView;
      objectValue = elements = newView.get();
    }

    /** A literal array comes as a repeating column. It gets a view for this batch alone. */
    @Override
    public void startBatch(ColumnVector column) {
      if (column.isRepeating || elements.isFixed()) {
        objectValue = elements = newView.get();
      }
      if (column.isRepeating) {
        elements.markFixed();
      }
    }

    @Override
    public boolean read(Object data, int row) {
      int index = Columns.index((ColumnVector) data, row);
      if (index >= 0) {
        ListColumnVector list = (ListColumnVector) data;
        elements.show(list.child, (int) list.offsets[index], (int) list.lengths[index]);
      }
      return index >= 0;
    }
  }

  private static final class MapReader extends Reader {
    private final ColumnMap view;

    MapReader(SqlType type, ColumnMap view) {
      super(type);
      objectValue = this.view = view;
    }

    @Override
    public boolean read(Object data, int row) {
      int index = Columns.index((ColumnVector) data, row);
      if (index >= 0) {
        view.show((MapColumnVector) data, index);
      }
      return index >= 0;
    }
  }

  private static final class StructReader extends Reader {
    private final Fields view;

    StructReader(SqlType type, Fields view) {
      super(type);
      objectValue = this.view = view;
      view.size = type.children().size();
    }

    @Override
    public boolean read(Object data, int row) {
      view.columns = ((StructColumnVector) data).fields;
      view.row = Columns.index((ColumnVector) data, row);
      return view.row >= 0;
    }
  }

  /** One row of a struct's columns. */
  private static final class Fields extends Parts {
    ColumnVector[] columns = {};
    int row;

    Fields(IntFunction<Reader> newReader) {
      super(ArgType.ANY, newReader, NOT_LENDABLE);
    }

    @Override
    public boolean isNull(int index) {
      return Columns.index(columns[index], row) < 0;
    }

    @Override
    public @Nullable Reader peek(int index) {
      return keep(index);
    }

    @Override
    boolean read(Reader reader, int index) {
      return VectorReaders.read(reader, columns[index], row);
    }

    @Override
    ColumnVector holder(int index) {
      return columns[index];
    }

    @Override
    int rowOf(int index) {
      return row;
    }
  }
}
