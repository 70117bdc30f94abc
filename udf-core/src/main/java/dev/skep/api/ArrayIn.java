package dev.skep.api;

import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A view of an array. It and each element's view are valid for one call.
 *
 * @param <T> any type that a parameter may have
 */
public abstract class ArrayIn<T> {
  public abstract int size();

  /** The element, or null for a NULL or malformed one. */
  public abstract @Nullable T get(int index);

  /**
   * The element as a {@link Value} that the next {@code peek} overwrites, or null for NULL. It is
   * the quickest way to scan: {@code peek(i).asLong()} boxes nothing, and no view is kept per
   * index.
   */
  public abstract @Nullable Value peek(int index);

  /** Whether the element is NULL, as opposed to present or malformed. */
  public boolean isNull(int index) {
    return peek(index) == null;
  }

  /** Whether this view shows the same elements on every row, so that work on them can be kept. */
  public boolean isConstant() {
    return false;
  }

  /**
   * Whether this view object never shows other elements. Unless it is {@link #isConstant}, a later
   * row may bring another view, so keep work on it only together with the view.
   */
  public boolean isFixed() {
    return isConstant();
  }

  /** The index of the first element that equals a value of the same type, or -1. */
  public int indexOf(Value value) {
    for (int i = 0, size = size(); i < size; i++) {
      if (value.equals(peek(i))) {
        return i;
      }
    }
    return -1;
  }

  /** Whether two elements are equal. Two NULLs are. */
  public final boolean sameAt(int first, int second) {
    return Objects.equals(get(first), get(second));
  }

  @Override
  public final String toString() {
    StringJoiner elements = new StringJoiner(", ", "[", "]");
    for (int i = 0; i < size(); i++) {
      elements.add(String.valueOf(get(i)));
    }
    return elements.toString();
  }
}
