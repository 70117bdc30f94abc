package dev.skep.common.bitmap;

import static java.util.Objects.requireNonNull;

import dev.skep.api.Bytes;
import dev.skep.api.BytesIn;
import dev.skep.api.BytesOut;
import dev.skep.api.StateField;
import dev.skep.api.state.NumberBlock;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.ArrayContainer;
import org.roaringbitmap.Container;

/**
 * A growing set of ids, for an aggregate's state. Crowded chunks have Roaring containers. The other
 * ids share a hash set, where a hashed 64-bit id costs a tenth of what its own bitmap would.
 */
public final class IdSet implements StateField {
  private static final int FEWEST_IDS_FOR_CONTAINER = 8;

  private static final long[] NONE = {};

  private final ScatteredIds scattered = new ScatteredIds();
  private @Nullable ChunkTable chunks;

  /** Whether some scattered ids may belong to a chunk that has since got a container. */
  private boolean overlapping;

  /** The ids of a partial result, which are not hashed until it is known into which set. */
  private long[] shipped = NONE;

  public void add(long id) {
    if (chunks != null && chunks.tryAdd(id)) {
      return;
    }
    if (scattered.hasRoomFor(1)) {
      scattered.add(id);
    } else {
      makeRoomFor(1);
      add(id);
    }
  }

  public void addAll(StoredBitmap bitmap) {
    for (int chunk = 0; chunk < bitmap.chunkCount(); chunk++) {
      if (bitmap.cardinalityOf(chunk) < FEWEST_IDS_FOR_CONTAINER) {
        bitmap.forEachIn(chunk, this::add);
      } else {
        addChunk(bitmap.key(chunk), bitmap.container(chunk));
      }
    }
  }

  /** Adds another set, which must not be used afterwards. */
  public void absorb(IdSet other) {
    ChunkTable theirs = other.chunks;
    if (theirs != null) {
      for (long key : theirs.sortedKeys()) {
        addChunk(key, theirs.get(key));
      }
    }
    reserve(shipped.length + other.shipped.length);
    addShipped();
    addEach(other.shipped, other.shipped.length);
    addEach(other.scattered.toArray(), other.scattered.size());
  }

  public long cardinality() {
    settle();
    return scattered.size() + (chunks == null ? 0 : chunks.cardinality());
  }

  /** Writes the set in the stored format. */
  public void writeBitmap(BytesOut out) {
    settle();
    long[] ids = scattered.toArray();
    BitmapWriter.sortUnsigned(ids, scattered.size());
    writeWithChunks(ids, scattered.size(), BitmapWriter.ofResult(out));
  }

  private void writeWithChunks(long[] sortedIds, int count, BitmapWriter writer) {
    int next = 0;
    if (chunks != null) {
      for (long key : chunks.sortedKeys()) {
        next = writer.addSorted(sortedIds, next, count, key);
        writer.add(key, chunks.get(key));
      }
    }
    writer.addSorted(sortedIds, next, count, Long.MAX_VALUE);
    writer.finish();
  }

  private void addChunk(long key, Container container) {
    if (chunks == null) {
      chunks = new ChunkTable();
    }
    overlapping |= chunks.addAll(key, container) && scattered.size() > 0;
  }

  private void addEach(long[] ids, int count) {
    for (int i = 0; i < count; i++) {
      add(ids[i]);
    }
  }

  private void addShipped() {
    reserve(shipped.length);
    addEach(shipped, shipped.length);
    shipped = NONE;
  }

  private void reserve(int count) {
    if (!scattered.hasRoomFor(count)) {
      makeRoomFor(count);
    }
  }

  private void makeRoomFor(int count) {
    scattered.forEachCrowdedChunk(key -> addChunk(key, new ArrayContainer()));
    if (overlapping) {
      regroup(count);
    } else {
      scattered.makeRoomFor(count);
    }
  }

  /** Leaves each id in just one place. */
  private void settle() {
    addShipped();
    if (overlapping) {
      regroup(0);
    }
  }

  private void regroup(int room) {
    scattered.handOver(requireNonNull(chunks)::tryAdd, room);
    overlapping = false;
  }

  @Override
  public void writeTo(BytesOut out) {
    addShipped();
    NumberBlock.write(scattered.toArray(), scattered.size(), out);
    BytesOut bitmap = new BytesOut();
    if (chunks != null) {
      writeWithChunks(NONE, 0, BitmapWriter.ofState(bitmap));
    }
    bitmap.writeTo(out);
  }

  @Override
  public void readFrom(BytesIn in) {
    shipped = NumberBlock.read(in);
    Bytes bitmap = in.read(in.readInt());
    if (!bitmap.isEmpty()) {
      addAll(new StoredBitmap().load(bitmap));
    }
  }

  @Override
  public long memorySize() {
    return 32
        + 8L * shipped.length
        + scattered.memorySize()
        + (chunks == null ? 0 : chunks.memorySize());
  }
}
