package dev.skep.api.state;

/** How the collections' arrays grow. */
final class Capacity {
  private static final int SMALLEST = 4;

  /** From here, wasted room matters more than the time to copy. */
  private static final int LARGE = 256;

  private Capacity() {}

  /** The new length of an array that holds {@code size} elements and must take more. */
  static int grown(int size, int more) {
    return Math.max(
        size + more, Math.max(SMALLEST, size > 8 && size < LARGE ? 4 * size : 2 * size));
  }
}
