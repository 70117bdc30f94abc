package dev.skep.api;

import org.jspecify.annotations.Nullable;

/**
 * Receives one value, which is NULL until it is set. Everything set is copied. The methods besides
 * {@link #set} write a value piece by piece, and must suit {@link #type}.
 */
public interface Out<T> {
  SqlType type();

  /** Takes null, a view, or the plain Java form of the type, such as a String or a List. */
  void set(@Nullable T value);

  /** Sets one element of an array. It is quicker than {@link #set}: it seldom copies. */
  default void setFrom(ArrayIn<? extends T> source, int index) {
    set(source.get(index));
  }

  void setNull();

  void setBoolean(boolean value);

  /** Sets an integer of any width. One that does not fit is an error. */
  void setLong(long value);

  void setDouble(double value);

  /** Starts empty text. */
  Utf8Out text();

  /** Starts an empty binary value. */
  BytesOut bytes();

  /** Starts an empty array. */
  ArrayOut<Object> array();

  /** Starts an empty map. */
  MapOut<Object, Object> map();

  /** Starts a struct whose fields are all NULL. */
  StructOut struct();
}
