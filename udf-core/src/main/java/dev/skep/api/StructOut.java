package dev.skep.api;

/** Builds a struct whose fields are known only from the call. */
public interface StructOut {
  int size();

  Out<Object> field(int index);

  /** Sets a field to an array's element, as {@link Out#setFrom} does. */
  default void setFrom(int field, ArrayIn<?> source, int index) {
    field(field).setFrom(source, index);
  }
}
