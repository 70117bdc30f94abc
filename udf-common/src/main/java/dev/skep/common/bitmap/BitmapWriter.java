package dev.skep.common.bitmap;

import dev.skep.api.BytesOut;
import dev.skep.api.Check;
import dev.skep.api.state.LongSorter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.roaringbitmap.ArrayContainer;
import org.roaringbitmap.Container;
import org.roaringbitmap.RoaringBitmap;

/** Writes one bitmap in the stored format. The same ids always give the same bytes. */
public final class BitmapWriter {
  /** The engine copies a value several times on its way out. */
  private static final long MAX_RESULT_BYTES = Runtime.getRuntime().maxMemory() / 10;

  private final BytesOut out;
  private final long maxBytes;
  private final int origin;
  private RoaringBitmap bucket = new RoaringBitmap();
  private int bucketKey;
  private long bucketCount;
  private ByteBuffer buffer;

  /** A writer of a function's result. */
  static BitmapWriter ofResult(BytesOut out) {
    return new BitmapWriter(out, MAX_RESULT_BYTES);
  }

  /** A writer of an aggregate's state, whose size the runtime limits. */
  static BitmapWriter ofState(BytesOut out) {
    return new BitmapWriter(out, Long.MAX_VALUE);
  }

  private BitmapWriter(BytesOut out, long maxBytes) {
    this.maxBytes = maxBytes;
    this.out = out;
    origin = out.byteLength();
    out.writeFixed(0, Long.BYTES);
    buffer = ByteBuffer.wrap(out.array()).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Writes the first {@code count} ids, which may repeat. It reorders them. */
  public static void write(long[] ids, int count, BytesOut out) {
    sortUnsigned(ids, count);
    BitmapWriter writer = ofResult(out);
    writer.addSorted(ids, 0, count, Long.MAX_VALUE);
    writer.finish();
  }

  static void sortUnsigned(long[] ids, int count) {
    flipSigns(ids, count);
    LongSorter.sort(ids, count);
    flipSigns(ids, count);
  }

  private static void flipSigns(long[] ids, int count) {
    for (int i = 0; i < count; i++) {
      ids[i] ^= Long.MIN_VALUE;
    }
  }

  /** Adds sorted ids until their chunk's key reaches a limit, and returns the index reached. */
  int addSorted(long[] ids, int from, int to, long keyLimit) {
    while (from < to && Chunks.keyOf(ids[from]) < keyLimit) {
      long key = Chunks.keyOf(ids[from]);
      int start = from;
      while (from < to && Chunks.keyOf(ids[from]) == key) {
        from++;
      }
      add(key, containerOf(ids, start, from));
    }
    return from;
  }

  private static Container containerOf(long[] sortedIds, int from, int to) {
    char[] lows = new char[Math.min(to - from, 1 << Character.SIZE)];
    int last = 0;
    lows[0] = (char) sortedIds[from];
    for (int i = from + 1; i < to; i++) {
      last += Long.signum(sortedIds[i] - sortedIds[i - 1]);
      lows[last] = (char) sortedIds[i];
    }
    return new ArrayContainer(last + 1, lows);
  }

  /** Adds a chunk after those with lower keys. The container is not changed. */
  void add(long key, Container container) {
    if (container.isEmpty()) {
      return;
    }
    if (Chunks.bucketOf(key) != bucketKey) {
      endBucket();
      bucketKey = Chunks.bucketOf(key);
    }
    bucket.append((char) key, Chunks.canonical(container));
  }

  void finish() {
    endBucket();
    buffer.putLong(out.offset() + origin, bucketCount);
  }

  private void endBucket() {
    if (bucket.isEmpty()) {
      return;
    }
    int size = Integer.BYTES + bucket.serializedSizeInBytes();
    Check.argument(
        (long) out.byteLength() + size <= maxBytes,
        "a bitmap outgrew the limit of %s MiB, which is 1/10 of the heap; give tasks more memory,"
            + " or number the ids densely",
        maxBytes >> 20);
    if (out.reserve(size) != buffer.array()) {
      buffer = ByteBuffer.wrap(out.array()).order(ByteOrder.LITTLE_ENDIAN);
    }
    buffer.position(out.offset() + out.byteLength());
    bucket.serialize(buffer.putInt(bucketKey));
    out.setByteLength(out.byteLength() + size);
    bucketCount++;
    bucket = new RoaringBitmap();
  }
}
