package dev.skep.json;

import static java.util.Objects.requireNonNull;

import dev.skep.api.Check;
import dev.skep.api.NumberParser;
import dev.skep.api.Out;
import dev.skep.api.SqlType;
import dev.skep.api.Utf8;
import dev.skep.common.json.JsonDocument;
import dev.skep.common.json.JsonType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Base64;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@link Decoder}s of everything but arrays, maps and structs. */
final class PrimitiveDecoders {
  private static final Pattern NOT_FINITE = Pattern.compile("NaN|[+-]?Infinity|[+-]INF");
  private static final Utf8 MINUS_ZERO = Utf8.of("-0");

  /** Reading a decimal takes quadratic time, and no type holds more than 38 digits. */
  private static final int LONGEST_DECIMAL = 1000;

  private final JsonDocument document;
  private final NumberParser number = new NumberParser();
  private final IsoTime time = new IsoTime();

  PrimitiveDecoders(JsonDocument document) {
    this.document = document;
  }

  Decoder of(SqlType type) {
    switch (type.kind()) {
      case STRING:
        return this::string;
      case BOOLEAN:
        return this::bool;
      case TINYINT:
        return integer(Byte.MIN_VALUE, Byte.MAX_VALUE);
      case SMALLINT:
        return integer(Short.MIN_VALUE, Short.MAX_VALUE);
      case INT:
        return integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
      case BIGINT:
        return integer(Long.MIN_VALUE, Long.MAX_VALUE);
      case FLOAT:
      case DOUBLE:
        return this::floating;
      case DECIMAL:
        return this::decimal;
      case BINARY:
        return this::binary;
      case DATE:
        return (value, out) -> is(value, JsonType.STRING) && set(time.date(text(value)), out);
      case TIMESTAMP:
        return this::timestamp;
      default:
        throw Check.failure("JSON cannot be read as %s; use string", type);
    }
  }

  private boolean string(int value, Out<Object> out) {
    return set(document.text(value), out);
  }

  private boolean bool(int value, Out<Object> out) {
    boolean fits = is(value, JsonType.BOOLEAN);
    if (fits) {
      out.setBoolean(document.source(value).byteAt(0) == 't');
    }
    return fits;
  }

  private Decoder integer(long least, long most) {
    return (value, out) -> {
      boolean fits = isLong(value) && number.longValue() >= least && number.longValue() <= most;
      if (fits) {
        out.setLong(number.longValue());
      }
      return fits;
    };
  }

  private boolean floating(int value, Out<Object> out) {
    if (is(value, JsonType.STRING)) {
      String text = text(value).toString();
      return NOT_FINITE.matcher(text).matches()
          && set(Double.valueOf(text.replace("INF", "Infinity")), out);
    }
    if (!is(value, JsonType.NUMBER)) {
      return false;
    }
    Utf8 text = text(value);
    if (text.equals(MINUS_ZERO)) {
      // An integer, which has no negative zero.
      out.setDouble(0);
    } else if (out.type().kind() == SqlType.Kind.FLOAT) {
      // Going through a double would round twice.
      out.setDouble(Float.parseFloat(text.toString()));
    } else if (number.tryParseDouble(text)) {
      out.setDouble(number.doubleValue());
    }
    return true;
  }

  private boolean decimal(int value, Out<Object> out) {
    if (!is(value, JsonType.NUMBER) && !is(value, JsonType.STRING)) {
      return false;
    }
    Utf8 text = text(value);
    if (text.byteLength() > LONGEST_DECIMAL || !number.tryParseDouble(text)) {
      return false;
    }
    // The double rules out exponents that would take BigDecimal minutes to round away.
    double magnitude = Math.abs(number.doubleValue());
    if (!(magnitude < 1e39)) {
      return false;
    }
    BigDecimal exact = magnitude == 0 ? BigDecimal.ZERO : new BigDecimal(text.toString().trim());
    BigDecimal rounded = exact.setScale(out.type().scale(), RoundingMode.HALF_UP);
    return rounded.precision() <= out.type().precision() && set(rounded, out);
  }

  private boolean binary(int value, Out<Object> out) {
    if (!is(value, JsonType.STRING)) {
      return false;
    }
    byte[] encoded = text(value).toByteArray();
    try {
      // Without its padding, the text may have been cut off.
      return encoded.length % 4 == 0 && set(Base64.getDecoder().decode(encoded), out);
    } catch (IllegalArgumentException notBase64) {
      return false;
    }
  }

  private boolean timestamp(int value, Out<Object> out) {
    return is(value, JsonType.STRING)
        ? set(time.timestamp(text(value)), out)
        : isLong(value) && set(time.ofEpochSecond(number.longValue(), 0), out);
  }

  private boolean isLong(int value) {
    return is(value, JsonType.NUMBER) && number.tryParseLong(document.source(value));
  }

  private boolean is(int value, JsonType type) {
    return document.type(value) == type;
  }

  private Utf8 text(int value) {
    return requireNonNull(document.text(value));
  }

  private static boolean set(@Nullable Object value, Out<Object> out) {
    out.set(value);
    return value != null;
  }
}
