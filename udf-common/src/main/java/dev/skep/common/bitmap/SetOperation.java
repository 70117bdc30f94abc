package dev.skep.common.bitmap;

import dev.skep.api.Bytes;
import dev.skep.api.BytesOut;
import java.util.function.BinaryOperator;
import org.roaringbitmap.ArrayContainer;
import org.roaringbitmap.Container;

/** Combines two stored bitmaps, chunk by chunk. */
public final class SetOperation {
  /** After so many ids, {@link #marks} has paid for itself. */
  private static final int IDS_TO_REPAY_MARKS = 128;

  private final BinaryOperator<Container> onContainers;
  private final boolean keepsLeftOnly;
  private final boolean keepsRightOnly;
  private final StoredBitmap left = new StoredBitmap();
  private final StoredBitmap right = new StoredBitmap();

  /** A bit for each id of a chunk. All are clear between uses. */
  private long[] marks = {};

  private long idsSeen;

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

  private Container combine(int leftChunk, int rightChunk) {
    if (!keepsRightOnly && left.isArray(leftChunk) && right.isArray(rightChunk)) {
      idsSeen += left.cardinalityOf(leftChunk) + right.cardinalityOf(rightChunk);
      if (idsSeen >= IDS_TO_REPAY_MARKS) {
        return filter(left.lows(leftChunk), right.lows(rightChunk));
      }
    }
    return onContainers.apply(left.container(leftChunk), right.container(rightChunk));
  }

  /**
   * The ids of {@code a} that are in {@code b}, or those that are not. The library would mispredict
   * a branch for each.
   */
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
    for (char low : b) {
      words[low / Long.SIZE] = 0;
    }
    return new ArrayContainer(size, a);
  }
}
