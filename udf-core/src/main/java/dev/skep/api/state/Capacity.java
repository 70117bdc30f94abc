package dev.skep.api.state;

/** How the collections' arrays grow. */
final class Capacity {
  private static final int SMALLEST = 4;

  // Between these sizes an array grows fourfold. Smaller ones are too many, and larger ones too
  // large, to waste that much room.
  private static final int SMALL = 8;
  private static final int LARGE = 256;

  private Capacity() {}

  /** The new length of an array that holds {@code size} elements and must take more. */
  static int grown(int size, int more) {
    int factor = size > SMALL && size < LARGE ? 4 : 2;
    return Math.max(size + more, Math.max(SMALLEST, factor * size));
  }
}
