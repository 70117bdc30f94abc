package dev.skep.json;

import static dev.skep.common.json.JsonDocument.NONE;

import dev.skep.api.ArrayOut;
import dev.skep.api.Check;
import dev.skep.api.MapOut;
import dev.skep.api.Out;
import dev.skep.api.SqlType;
import dev.skep.api.StructOut;
import dev.skep.api.Utf8;
import dev.skep.common.json.JsonDocument;
import dev.skep.common.json.JsonType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Builds the {@link Decoder} of a type from those of its parts. */
final class Decoders {
  private final JsonDocument document;
  private final PrimitiveDecoders primitives;

  Decoders(JsonDocument document) {
    this.document = document;
    this.primitives = new PrimitiveDecoders(document);
  }

  /** For a whole document, where a lone object may stand for an array of one struct. */
  Decoder ofDocument(SqlType type) {
    if (type.kind() != SqlType.Kind.ARRAY || type.child(0).kind() != SqlType.Kind.STRUCT) {
      return of(type);
    }
    Decoder struct = of(type.child(0));
    Decoder array = array(struct);
    return (value, out) ->
        is(value, JsonType.OBJECT)
            ? struct.decode(value, out.array().next())
            : array.decode(value, out);
  }

  private Decoder of(SqlType type) {
    switch (type.kind()) {
      case ARRAY:
        return array(of(type.child(0)));
      case MAP:
        Check.argument(
            type.child(0).equals(SqlType.STRING), "map keys must be strings, but got %s", type);
        return map(of(type.child(1)));
      case STRUCT:
        return struct(type);
      default:
        return primitives.of(type);
    }
  }

  private Decoder array(Decoder element) {
    return (value, out) -> {
      if (!is(value, JsonType.ARRAY)) {
        return false;
      }
      ArrayOut<Object> array = out.array();
      for (int at = document.first(value); at != NONE; at = document.next(value, at)) {
        Out<Object> next = array.next();
        if (!is(at, JsonType.NULL) && !element.decode(at, next)) {
          return false;
        }
      }
      return true;
    };
  }

  private Decoder map(Decoder member) {
    return (value, out) -> {
      if (!is(value, JsonType.OBJECT)) {
        return false;
      }
      MapOut<Object, Object> map = out.map();
      for (int at = document.first(value); at != NONE; at = document.next(value, at)) {
        map.nextKey().set(document.key(at));
        if (!is(at, JsonType.NULL) && !member.decode(at, map.value())) {
          return false;
        }
      }
      return true;
    };
  }

  private Decoder struct(SqlType type) {
    Decoder[] fields = type.children().stream().map(this::of).toArray(Decoder[]::new);
    FieldNames names = new FieldNames(type.fieldNames());
    return (value, out) -> {
      if (!is(value, JsonType.OBJECT)) {
        return false;
      }
      StructOut struct = out.struct();
      int expected = 0;
      for (int at = document.first(value); at != NONE; at = document.next(value, at)) {
        int index = names.indexOf(document.key(at), expected);
        if (index >= 0) {
          expected = index + 1;
          if (is(at, JsonType.NULL) || !fields[index].decode(at, struct.field(index))) {
            struct.field(index).setNull();
          }
        }
      }
      return true;
    };
  }

  private boolean is(int value, JsonType type) {
    return document.type(value) == type;
  }

  private static final class FieldNames {
    private final Utf8[] names;
    private final Map<Utf8, Integer> indexes = new HashMap<>();

    FieldNames(List<String> fields) {
      names = fields.stream().map(Utf8::of).toArray(Utf8[]::new);
      for (int i = 0; i < names.length; i++) {
        indexes.put(names[i], i);
      }
    }

    /**
     * The field with this name, or -1. Keys mostly come in the type's order, which spares a hash.
     */
    int indexOf(Utf8 key, int expected) {
      return expected < names.length && names[expected].equals(key)
          ? expected
          : indexes.getOrDefault(key, -1);
    }
  }
}
