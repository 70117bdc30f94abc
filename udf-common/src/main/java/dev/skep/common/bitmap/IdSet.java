package dev.skep.common.bitmap;

import dev.skep.api.Bytes;
import dev.skep.api.BytesIn;
import dev.skep.api.BytesOut;
import dev.skep.api.StateField;
import dev.skep.api.state.LongSorter;
import dev.skep.api.state.NumberBlock;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A growing set of ids, for an aggregate's state. A small one is just a list. */
public final class IdSet implements StateField {
  private static final int FEW = 32;
  private static final int LARGEST_BATCH = 256;
  private static final long[] NONE = {};

  /**
   * Ids that may repeat: the latest few, or those of a partial result, which are not indexed until
   * it is known into which set.
   */
  private long[] listed = NONE;

  private int listedCount;
  private @Nullable IndexedIds indexed;

  public void add(long id) {
    if (listedCount == listed.length) {
      if (listedCount >= batchSize()) {
        index(0);
      }
      makeRoomInList(1);
    }
    listed[listedCount++] = id;
  }

  public void addAll(StoredBitmap bitmap) {
    index(0).addAll(bitmap);
  }

  /** Adds another set, which must not be used afterwards. */
  public void absorb(IdSet other) {
    if (other.indexed == null && isListWithRoomFor(other.listedCount)) {
      makeRoomInList(other.listedCount);
      System.arraycopy(other.listed, 0, listed, listedCount, other.listedCount);
      listedCount += other.listedCount;
      return;
    }
    IndexedIds all = index(other.listedCount);
    if (other.indexed != null) {
      all.absorb(other.indexed);
    }
    all.addAll(other.listed, other.listedCount);
  }

  public long cardinality() {
    if (!isListWithRoomFor(0)) {
      return index(0).cardinality();
    }
    LongSorter.sort(listed, listedCount);
    int distinct = 0;
    for (int i = 0; i < listedCount; i++) {
      distinct += i > 0 && listed[i] == listed[i - 1] ? 0 : 1;
    }
    return distinct;
  }

  /** Writes the set in the stored format. */
  public void writeBitmap(BytesOut out) {
    if (indexed == null) {
      BitmapWriter.write(listed, listedCount, out);
    } else {
      index(0).writeBitmap(out);
    }
  }

  /**
   * Ids are indexed in batches, so that the processor waits for the memory of several at once. A
   * batch takes at most an eighth of the index's memory.
   */
  private long batchSize() {
    long affordable = indexed == null ? 0 : indexed.memorySize() / (8 * Long.BYTES);
    return Math.max(FEW, Math.min(affordable, LARGEST_BATCH));
  }

  private boolean isListWithRoomFor(int count) {
    return indexed == null && listedCount + count <= FEW;
  }

  private void makeRoomInList(int count) {
    if (listedCount + count > listed.length) {
      listed = Arrays.copyOf(listed, Math.max(listedCount + count, Math.max(4, 2 * listedCount)));
    }
  }

  /** Moves the listed ids into the index, with room for more, and returns it. */
  private IndexedIds index(int more) {
    if (indexed == null) {
      indexed = new IndexedIds();
    }
    if (listedCount > 0) {
      indexed.reserve(listedCount + more);
      indexed.addAll(listed, listedCount);
      listed = listed.length <= 2 * LARGEST_BATCH ? listed : NONE;
      listedCount = 0;
    }
    return indexed;
  }

  @Override
  public void writeTo(BytesOut out) {
    if (indexed == null) {
      NumberBlock.write(listed, listedCount, out);
      out.writeLong(0); // The length of no bitmap.
    } else {
      index(0).ship(out);
    }
  }

  @Override
  public void readFrom(BytesIn in) {
    long[] scattered = NumberBlock.read(in);
    Bytes bitmap = in.read(in.readInt());
    if (!bitmap.isEmpty()) {
      addAll(new StoredBitmap().load(bitmap));
    }
    listed = scattered;
    listedCount = scattered.length;
  }

  @Override
  public long memorySize() {
    return 40 + 8L * listed.length + (indexed == null ? 0 : indexed.memorySize());
  }
}
