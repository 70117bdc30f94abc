package dev.skep.common.bitmap;

import dev.skep.api.Bytes;
import dev.skep.api.Check;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.LongConsumer;
import org.roaringbitmap.ArrayContainer;
import org.roaringbitmap.BitmapContainer;
import org.roaringbitmap.Container;
import org.roaringbitmap.RunContainer;

/**
 * A reusable view of a stored bitmap. Loading checks every byte and indexes the chunks, but builds
 * no container: the library's reader trusts its input, and most calls need few containers or none.
 *
 * <p>The format is little-endian: a count of buckets, then for each its high 32 bits and a 32-bit
 * bitmap. See https://github.com/RoaringBitmap/RoaringFormatSpec.
 */
public final class StoredBitmap {
  private static final int COOKIE_WITHOUT_RUNS = 12346;
  private static final int COOKIE_WITH_RUNS = 12347;
  private static final int FEWEST_CHUNKS_WITH_OFFSETS = 4;
  private static final int MOST_CHUNKS = 1 << Character.SIZE;

  private byte[] array = {};
  private ByteBuffer data = ByteBuffer.wrap(array);
  private int position;
  private int end;

  // By chunk.
  private long[] keys = {};
  private int[] starts = {};
  private int[] cardinalities = {};
  private boolean[] holdsRuns = {};

  private int chunkCount;
  private long cardinality;

  /** Points this view at a bitmap, and returns it. A corrupt one fails the query. */
  public StoredBitmap load(Bytes bytes) {
    if (array != bytes.array()) {
      array = bytes.array();
      data = ByteBuffer.wrap(array).order(ByteOrder.LITTLE_ENDIAN);
    }
    position = bytes.offset();
    end = position + bytes.byteLength();
    chunkCount = 0;
    cardinality = 0;
    long buckets = data.getLong(take(Long.BYTES));
    require(buckets >= 0 && buckets <= end - position, "it has more buckets than bytes");
    for (long i = 0, previous = -1; i < buckets; i++) {
      long bucket = Integer.toUnsignedLong(data.getInt(take(Integer.BYTES)));
      require(bucket > previous, "its buckets are out of order");
      loadBucket(bucket);
      previous = bucket;
    }
    require(position == end, "bytes follow its end");
    return this;
  }

  private void loadBucket(long bucket) {
    int origin = take(Integer.BYTES);
    int cookie = data.getInt(origin);
    boolean hasRuns = (char) cookie == COOKIE_WITH_RUNS;
    require(hasRuns || cookie == COOKIE_WITHOUT_RUNS, "a bucket lacks the Roaring cookie");
    int count = hasRuns ? (cookie >>> Character.SIZE) + 1 : data.getInt(take(Integer.BYTES));
    require(count >= 0 && count <= MOST_CHUNKS, "a bucket has too many containers");
    boolean hasOffsets = !hasRuns || count >= FEWEST_CHUNKS_WITH_OFFSETS;
    int runFlags = take(hasRuns ? (count + 7) / 8 : 0);
    int headers = take(Integer.BYTES * count);
    int offsets = take(hasOffsets ? Integer.BYTES * count : 0);
    reserve(count);
    for (int i = 0; i < count; i++) {
      int chunk = chunkCount++;
      keys[chunk] = bucket << Character.SIZE | charAt(headers, 2 * i);
      cardinalities[chunk] = charAt(headers, 2 * i + 1) + 1;
      holdsRuns[chunk] = hasRuns && (data.get(runFlags + i / 8) >> (i % 8) & 1) != 0;
      starts[chunk] = position;
      require(i == 0 || keys[chunk] > keys[chunk - 1], "its containers are out of order");
      require(
          !hasOffsets || data.getInt(offsets + Integer.BYTES * i) == position - origin,
          "a container is not at its offset");
      int found =
          holdsRuns[chunk]
              ? takeRuns()
              : cardinalities[chunk] > Chunks.LARGEST_ARRAY
                  ? takeBits()
                  : takeArray(cardinalities[chunk]);
      require(found == cardinalities[chunk], "a container's ids do not match their count");
      cardinality += found;
    }
  }

  private int takeArray(int size) {
    int start = take(Character.BYTES * size);
    int descents = 0;
    for (int i = 0, previous = -1; i < size; i++) {
      int low = charAt(start, i);
      descents |= low - previous - 1;
      previous = low;
    }
    require(descents >= 0, "a container's ids are out of order");
    return size;
  }

  private int takeBits() {
    int start = take(Long.BYTES * Chunks.WORDS);
    int found = 0;
    for (int i = 0; i < Chunks.WORDS; i++) {
      found += Long.bitCount(data.getLong(start + Long.BYTES * i));
    }
    return found;
  }

  /** A run is its first id and the number of ids after that one. */
  private int takeRuns() {
    int runs = data.getChar(take(Character.BYTES));
    int start = take(2 * Character.BYTES * runs);
    int found = 0;
    for (int i = 0, last = -1; i < runs; i++) {
      int first = charAt(start, 2 * i);
      require(first > last, "a container's runs overlap");
      last = first + charAt(start, 2 * i + 1);
      require(last <= Character.MAX_VALUE, "a run leaves its container");
      found += last - first + 1;
    }
    return found;
  }

  /** Moves past some bytes, and returns where they start. */
  private int take(int length) {
    require(length <= end - position, "it is cut off");
    position += length;
    return position - length;
  }

  private char charAt(int start, int index) {
    return data.getChar(start + Character.BYTES * index);
  }

  private void reserve(int more) {
    if (chunkCount + more > keys.length) {
      int capacity = Math.max(chunkCount + more, 2 * keys.length);
      keys = Arrays.copyOf(keys, capacity);
      starts = Arrays.copyOf(starts, capacity);
      cardinalities = Arrays.copyOf(cardinalities, capacity);
      holdsRuns = Arrays.copyOf(holdsRuns, capacity);
    }
  }

  private static void require(boolean holds, String problem) {
    Check.argument(holds, "not a bitmap in the portable 64-bit Roaring format: %s", problem);
  }

  public long cardinality() {
    return cardinality;
  }

  public boolean contains(long id) {
    int chunk = Arrays.binarySearch(keys, 0, chunkCount, Chunks.keyOf(id));
    if (chunk < 0) {
      return false;
    }
    int low = (char) id;
    int start = starts[chunk];
    if (holdsRuns[chunk]) {
      int runs = start + Character.BYTES;
      int run = floorIndex(runs, data.getChar(start), 2, low);
      return run >= 0 && low <= charAt(runs, run) + charAt(runs, run + 1);
    }
    if (cardinalities[chunk] > Chunks.LARGEST_ARRAY) {
      return (data.get(start + low / 8) >> (low % 8) & 1) != 0;
    }
    int index = floorIndex(start, cardinalities[chunk], 1, low);
    return index >= 0 && charAt(start, index) == low;
  }

  /** Among every {@code stride}th char, the index of the last one up to {@code low}; or below 0. */
  private int floorIndex(int start, int count, int stride, int low) {
    int from = 0;
    for (int to = count; from < to; ) {
      int middle = (from + to) >>> 1;
      if (charAt(start, stride * middle) <= low) {
        from = middle + 1;
      } else {
        to = middle;
      }
    }
    return stride * (from - 1);
  }

  /** Passes on the ids in ascending order, negative ones first. */
  public void forEach(LongConsumer action) {
    int found = Arrays.binarySearch(keys, 0, chunkCount, Chunks.keyOf(Long.MIN_VALUE));
    int firstNegative = found < 0 ? ~found : found;
    for (int i = 0; i < chunkCount; i++) {
      forEachIn((firstNegative + i) % chunkCount, action);
    }
  }

  void forEachIn(int chunk, LongConsumer action) {
    long key = keys[chunk];
    if (!isArray(chunk)) {
      container(chunk).forEach((char) 0, low -> action.accept(Chunks.idOf(key, low)));
    } else {
      for (int i = 0, start = starts[chunk], size = cardinalities[chunk]; i < size; i++) {
        action.accept(Chunks.idOf(key, charAt(start, i)));
      }
    }
  }

  int chunkCount() {
    return chunkCount;
  }

  long key(int chunk) {
    return keys[chunk];
  }

  int cardinalityOf(int chunk) {
    return cardinalities[chunk];
  }

  /** A copy of a chunk's ids, which the caller may change. */
  Container container(int chunk) {
    if (holdsRuns[chunk]) {
      return runsAt(starts[chunk]);
    }
    if (isArray(chunk)) {
      return new ArrayContainer(lows(chunk));
    }
    long[] words = new long[Chunks.WORDS];
    data.position(starts[chunk]);
    data.asLongBuffer().get(words);
    return new BitmapContainer(words, cardinalities[chunk]);
  }

  boolean isArray(int chunk) {
    return !holdsRuns[chunk] && cardinalities[chunk] <= Chunks.LARGEST_ARRAY;
  }

  /** A copy of the ids in a chunk that is an array. */
  char[] lows(int chunk) {
    char[] lows = new char[cardinalities[chunk]];
    data.position(starts[chunk]);
    data.asCharBuffer().get(lows);
    return lows;
  }

  /** Joins runs that touch: the format allows them, but the library assumes there are none. */
  private Container runsAt(int start) {
    char[] runs = new char[2 * data.getChar(start)];
    int size = 0;
    for (int i = 0; i < runs.length; i += 2) {
      char first = charAt(start, i + 1);
      char more = charAt(start, i + 2);
      if (size > 0 && runs[size - 2] + runs[size - 1] + 1 == first) {
        runs[size - 1] = (char) (runs[size - 1] + 1 + more);
      } else {
        runs[size++] = first;
        runs[size++] = more;
      }
    }
    return new RunContainer(runs, size / 2);
  }
}
