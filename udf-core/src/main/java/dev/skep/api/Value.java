package dev.skep.api;

import static java.util.Objects.requireNonNull;

import dev.skep.api.SqlType.Kind;
import java.math.BigDecimal;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A view of a value of any Hive type, valid for one call. NULL is Java's null. Declare a type
 * variable {@code T extends Value} for a generic function; arguments that share it widen to one
 * type.
 *
 * <p>Values of one type are equal and ordered as in SQL: text by code point, {@code 0.0} equal to
 * {@code -0.0}, NaN equal to itself and above all numbers, arrays and structs by their parts with
 * NULL first, and maps by their entries in key order.
 */
public abstract class Value implements Comparable<Value> {
  /** An integer, or 0 or 1 for a boolean. */
  protected long longValue;

  protected double doubleValue;

  /** Any other value, in the class that its {@code as} method returns. */
  protected @Nullable Object objectValue;

  private final SqlType type;
  final boolean holdsLong;
  final boolean holdsDouble;
  private @Nullable BytesOut scratch;
  private @Nullable Bytes scratchView;

  protected Value(SqlType type) {
    this.type = type;
    this.holdsLong = type.kind().isInteger() || type.kind() == Kind.BOOLEAN;
    this.holdsDouble = type.kind().isFloating();
  }

  public final SqlType type() {
    return type;
  }

  public final boolean asBoolean() {
    return asLong() != 0;
  }

  /** An integer of any width. */
  public final long asLong() {
    if (!holdsLong) {
      throw new IllegalStateException(type + " is not an integer");
    }
    return longValue;
  }

  /** A {@code float} or {@code double}. */
  public final double asDouble() {
    if (!holdsDouble) {
      throw new IllegalStateException(type + " is not a float or double");
    }
    return doubleValue;
  }

  /** A {@code decimal}. Engines differ on trailing zeros, so do not rely on its scale. */
  public final BigDecimal asDecimal() {
    return (BigDecimal) requireNonNull(objectValue);
  }

  /** A {@code string}, a {@code varchar}, or a {@code char} without its padding. */
  public final Utf8 asText() {
    return (Utf8) requireNonNull(objectValue);
  }

  /** A {@code binary}, or text. */
  public final Bytes asBytes() {
    return (Bytes) requireNonNull(objectValue);
  }

  /** A {@code date} or {@code timestamp}. */
  public final DateTime asDateTime() {
    return (DateTime) requireNonNull(objectValue);
  }

  /** An array's elements or a struct's fields. */
  @SuppressWarnings("unchecked")
  public final ArrayIn<Value> asArray() {
    return (ArrayIn<Value>) requireNonNull(objectValue);
  }

  @SuppressWarnings("unchecked")
  public final MapIn<Value, Value> asMap() {
    return (MapIn<Value, Value>) requireNonNull(objectValue);
  }

  @Override
  public final int compareTo(Value other) {
    if (holdsLong) {
      return Long.compare(longValue, other.asLong());
    }
    if (holdsDouble) {
      // Adding zero turns -0.0 into 0.0.
      return Double.compare(doubleValue + 0.0, other.asDouble() + 0.0);
    }
    return identity().compareTo(other.identity());
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    if (!(other instanceof Value)) {
      return false;
    }
    Value that = (Value) other;
    if (holdsLong || holdsDouble) {
      return holdsLong == that.holdsLong && holdsDouble == that.holdsDouble && compareTo(that) == 0;
    }
    return identity().equals(that.identity());
  }

  @Override
  public final int hashCode() {
    if (holdsLong) {
      return Long.hashCode(longValue);
    }
    return holdsDouble ? Double.hashCode(doubleValue + 0.0) : identity().hashCode();
  }

  /** Bytes that are equal and ordered as this value is. */
  final Bytes identity() {
    return objectValue instanceof Bytes ? (Bytes) objectValue : Packer.packedKey(this);
  }

  /** Packs this value into space of its own, which the next call reuses. */
  final Bytes packed(BiConsumer<Value, BytesOut> packer) {
    if (scratch == null || scratchView == null) {
      scratch = new BytesOut();
      scratchView = new Bytes();
    }
    scratch.clear();
    packer.accept(this, scratch);
    return scratch.viewIn(scratchView);
  }

  /**
   * Appends a primitive as a cast to {@code string} would, except that a decimal has no trailing
   * zeros: engines disagree on those.
   */
  public final void appendTo(Utf8Out out) {
    Kind kind = type.kind();
    if (kind.isInteger()) {
      out.appendNumber(longValue);
    } else if (objectValue instanceof Bytes) {
      out.append(asBytes());
    } else if (kind == Kind.TIMESTAMP) {
      asDateTime().appendAsTimestamp(out);
    } else if (kind == Kind.DATE) {
      asDateTime().appendTo(out);
    } else if (kind == Kind.DECIMAL) {
      out.append(asDecimal().stripTrailingZeros().toPlainString());
    } else if (holdsDouble) {
      out.append(FloatingText.of(doubleValue, kind == Kind.FLOAT));
    } else {
      out.append(String.valueOf(kind == Kind.BOOLEAN ? asBoolean() : objectValue));
    }
  }

  @Override
  public final String toString() {
    Utf8Out text = new Utf8Out();
    appendTo(text);
    return text.toString();
  }
}
