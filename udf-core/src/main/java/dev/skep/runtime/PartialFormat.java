package dev.skep.runtime;

import dev.skep.api.Bytes;
import dev.skep.api.BytesIn;
import dev.skep.api.BytesOut;
import dev.skep.api.Packer;
import dev.skep.api.SqlType;
import dev.skep.api.Unpacker;
import dev.skep.api.Value;
import dev.skep.runtime.io.HiveTypes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BinaryObjectInspector;
import org.apache.hadoop.io.BytesWritable;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate's partial result: {@code struct<stateN:binary,types:struct<arg0:A,arg1:B,...>>}. The
 * stages that merge see only this, so it says all that they need. N is the overload. The bytes are
 * the packed constants and then the state. The second field is always NULL, since Hive is slow at
 * every value that it ships: it is there for its type, and is left out if there are no arguments.
 */
final class PartialFormat {
  private static final String STATE = "state";

  private PartialFormat() {}

  static ObjectInspector inspectorFor(BoundCall<?> call) {
    List<String> names = new ArrayList<>(Collections.singletonList(STATE + call.overloadIndex()));
    List<SqlType> types = new ArrayList<>(Collections.singletonList(SqlType.BINARY));
    if (call.given() > 0) {
      String[] arguments = new String[call.given()];
      Arrays.setAll(arguments, i -> "arg" + i);
      names.add("types");
      types.add(
          SqlType.struct(
              Arrays.asList(arguments), call.argumentTypes().subList(0, arguments.length)));
    }
    return HiveTypes.inspector(SqlType.struct(names, types));
  }

  /** Writes the partial results of a call whose constants are known. */
  static final class Output {
    private final BytesOut bytes = new BytesOut();
    private final int constantsLength;
    private final @Nullable Object[] fields;

    Output(BoundCall<?> call) {
      for (int i = 0; i < call.given(); i++) {
        if (call.parameter(i).isConstant()) {
          Packer.pack(call.constant(i), bytes);
        }
      }
      constantsLength = bytes.byteLength();
      fields = new Object[call.given() > 0 ? 2 : 1];
    }

    /** A partial result, in objects that the next one reuses. */
    <S> Object write(AggregateBody<S> body, S state) {
      bytes.setByteLength(constantsLength);
      body.write(state, bytes);
      fields[0] = new BytesWritable(bytes.array(), bytes.byteLength());
      return fields;
    }
  }

  /** Reads partial results, and binds the overload that wrote them. */
  static final class Input {
    final BoundCall<AggregateBody<?>> call;

    private final StructObjectInspector inspector;
    private final StructField stateField;
    private final BinaryObjectInspector stateInspector;
    private final List<SqlType> types;
    private final Bytes bytes = new Bytes();
    private final BytesIn in = new BytesIn();

    /** The packed constants that the call has accepted, which need not be unpacked again. */
    private @Nullable Bytes accepted;

    Input(StructObjectInspector inspector, Definition<AggregateBody<?>> definition)
        throws UDFArgumentException {
      List<? extends StructField> fields = inspector.getAllStructFieldRefs();
      this.inspector = inspector;
      stateField = fields.get(0);
      stateInspector = (BinaryObjectInspector) stateField.getFieldObjectInspector();
      types =
          fields.size() == 1
              ? Collections.emptyList()
              : HiveTypes.of(fields.get(1).getFieldObjectInspector()).children();
      List<Argument> columns = new ArrayList<>();
      types.forEach(type -> columns.add(Argument.column(HiveTypes.inspector(type))));
      int overload = Integer.parseInt(stateField.getFieldName().substring(STATE.length()));
      call = new Resolver<>(definition, columns).bind(overload);
    }

    /** The state's bytes, or null if there is none or a constant is NULL. */
    @Nullable BytesIn state(@Nullable Object partial) {
      Object field = partial == null ? null : inspector.getStructFieldData(partial, stateField);
      if (field == null) {
        return null;
      }
      BytesWritable writable = stateInspector.getPrimitiveWritableObject(field);
      bytes.wrap(writable.getBytes(), 0, writable.getLength());
      in.start(bytes);
      if (accepted != null && bytes.startsWith(accepted, 0)) {
        in.read(accepted.byteLength());
        return in;
      }
      return readConstants() ? in : null;
    }

    private boolean readConstants() {
      @Nullable Object[] row = new Object[types.size()];
      BytesOut packed = new BytesOut();
      for (int i = 0; i < row.length; i++) {
        if (call.parameter(i).isConstant()) {
          Value constant = new Unpacker(types.get(i)).unpack(in);
          row[i] = Argument.copyOf(types.get(i), constant).value;
          Packer.pack(constant, packed);
        }
      }
      if (call.readConstants(row) == null) {
        return false;
      }
      accepted = packed.viewIn(new Bytes());
      return true;
    }
  }
}
