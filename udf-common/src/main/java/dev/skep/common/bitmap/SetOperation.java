package dev.skep.common.bitmap;

import dev.skep.api.Bytes;
import dev.skep.api.BytesOut;
import java.util.Arrays;
import java.util.function.BinaryOperator;
import org.roaringbitmap.ArrayContainer;
import org.roaringbitmap.Container;

/** Combines two stored bitmaps, chunk by chunk. */
public final class SetOperation {
  /** Fewer ids than this are left to the library. */
  private static final int FEW = 64;

  private final BinaryOperator<Container> onContainers;
  private final boolean keepsLeftOnly;
  private final boolean keepsRightOnly;
  private final StoredBitmap left = new StoredBitmap();
  private final StoredBitmap right = new StoredBitmap();

  /** A bit for each id of a chunk. All are clear between uses. */
  private long[] marks = {};

  private SetOperation(
      BinaryOperator<Container> onContainers, boolean keepsLeftOnly, boolean keepsRightOnly) {
    this.onContainers = onContainers;
    this.keepsLeftOnly = keepsLeftOnly;
    this.keepsRightOnly = keepsRightOnly;
  }

  public static SetOperation and() {
    return new SetOperation(Container::iand, false, false);
  }

  public static SetOperation or() {
    return new SetOperation(Container::ior, true, true);
  }

  public static SetOperation andNot() {
    return new SetOperation(Container::iandNot, true, false);
  }

  public void apply(Bytes a, Bytes b, BytesOut out) {
    left.load(a);
    right.load(b);
    BitmapWriter writer = BitmapWriter.ofResult(out);
    for (int i = 0, j = 0; i < left.chunkCount() || j < right.chunkCount(); ) {
      long leftKey = i < left.chunkCount() ? left.key(i) : Long.MAX_VALUE;
      long rightKey = j < right.chunkCount() ? right.key(j) : Long.MAX_VALUE;
      if (leftKey == rightKey) {
        writer.add(leftKey, combine(i++, j++));
      } else if (leftKey < rightKey) {
        if (keepsLeftOnly) {
          writer.add(leftKey, left.container(i));
        }
        i++;
      } else {
        if (keepsRightOnly) {
          writer.add(rightKey, right.container(j));
        }
        j++;
      }
    }
    writer.finish();
  }

  /** The library compares two arrays with a branch for each id, which is mispredicted. */
  private Container combine(int leftChunk, int rightChunk) {
    boolean areArrays = left.isArray(leftChunk) && right.isArray(rightChunk);
    if (!areArrays || left.cardinalityOf(leftChunk) + right.cardinalityOf(rightChunk) < FEW) {
      return onContainers.apply(left.container(leftChunk), right.container(rightChunk));
    }
    char[] a = left.lows(leftChunk);
    char[] b = right.lows(rightChunk);
    return keepsRightOnly ? union(a, b) : filter(a, b);
  }

  private static Container union(char[] a, char[] b) {
    char[] union = new char[a.length + b.length];
    int i = 0;
    int j = 0;
    int size = 0;
    while (i < a.length && j < b.length) {
      int difference = a[i] - b[j];
      union[size++] = (char) (b[j] + (difference & (difference >> 31)));
      i += (difference - 1) >>> 31;
      j += ~difference >>> 31;
    }
    System.arraycopy(a, i, union, size, a.length - i);
    System.arraycopy(b, j, union, size, b.length - j);
    return new ArrayContainer(size + a.length - i + b.length - j, union);
  }

  /** The ids of {@code a} that are in {@code b}, or those that are not. */
  private Container filter(char[] a, char[] b) {
    if (marks.length == 0) {
      marks = new long[Chunks.WORDS];
    }
    long[] words = marks;
    for (char low : b) {
      words[low / Long.SIZE] |= 1L << low;
    }
    int unmarkedStay = keepsLeftOnly ? 1 : 0;
    int size = 0;
    for (char low : a) {
      a[size] = low;
      size += ((int) (words[low / Long.SIZE] >>> low) & 1) ^ unmarkedStay;
    }
    Arrays.fill(words, b[0] / Long.SIZE, b[b.length - 1] / Long.SIZE + 1, 0);
    return new ArrayContainer(size, a);
  }
}
