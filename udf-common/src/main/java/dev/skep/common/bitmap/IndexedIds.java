package dev.skep.common.bitmap;

import static java.util.Objects.requireNonNull;

import dev.skep.api.BytesOut;
import dev.skep.api.state.NumberBlock;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.ArrayContainer;
import org.roaringbitmap.Container;

/**
 * A set of many ids. Crowded chunks have Roaring containers. The other ids share a hash set, where
 * a hashed 64-bit id costs a tenth of what its own bitmap would.
 */
final class IndexedIds {
  private static final int FEWEST_IDS_FOR_CONTAINER = 8;

  private final ScatteredIds scattered = new ScatteredIds();
  private @Nullable ChunkTable chunks;

  /** Whether some scattered ids may belong to a chunk that has since got a container. */
  private boolean overlapping;

  void add(long id) {
    if (chunks != null && chunks.tryAdd(id)) {
      return;
    }
    if (scattered.hasRoomFor(1)) {
      scattered.add(id);
    } else {
      reserve(1);
      add(id);
    }
  }

  /** Adds the first {@code count} ids. */
  void addAll(long[] ids, int count) {
    reserve(count);
    for (int i = 0; i < count; i++) {
      add(ids[i]);
    }
  }

  void addAll(StoredBitmap bitmap) {
    for (int chunk = 0; chunk < bitmap.chunkCount(); chunk++) {
      if (bitmap.cardinalityOf(chunk) < FEWEST_IDS_FOR_CONTAINER) {
        bitmap.forEachIn(chunk, this::add);
      } else {
        addChunk(bitmap.key(chunk), bitmap.container(chunk));
      }
    }
  }

  /** Adds another set, which must not be used afterwards. */
  void absorb(IndexedIds other) {
    ChunkTable theirs = other.chunks;
    if (theirs != null) {
      for (long key : theirs.sortedKeys()) {
        addChunk(key, theirs.get(key));
      }
    }
    addAll(other.scattered.toArray(), other.scattered.size());
  }

  /** Makes room for this many more scattered ids. */
  void reserve(int count) {
    if (scattered.hasRoomFor(count)) {
      return;
    }
    scattered.forEachCrowdedChunk(key -> addChunk(key, new ArrayContainer()));
    if (overlapping) {
      regroup(count);
    } else {
      scattered.makeRoomFor(count);
    }
  }

  long cardinality() {
    settle();
    return scattered.size() + (chunks == null ? 0 : chunks.cardinality());
  }

  void writeBitmap(BytesOut out) {
    settle();
    long[] ids = scattered.toArray();
    BitmapWriter.sortUnsigned(ids, scattered.size());
    writeWithChunks(ids, scattered.size(), BitmapWriter.ofResult(out));
  }

  /** Writes a {@link NumberBlock} of the scattered ids, and a bitmap of the rest or no bytes. */
  void ship(BytesOut out) {
    NumberBlock.write(scattered.toArray(), scattered.size(), out);
    BytesOut bitmap = new BytesOut();
    if (chunks != null) {
      writeWithChunks(new long[0], 0, BitmapWriter.ofState(bitmap));
    }
    bitmap.writeTo(out);
  }

  long memorySize() {
    return 24 + scattered.memorySize() + (chunks == null ? 0 : chunks.memorySize());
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

  /** Leaves each id in just one place. */
  private void settle() {
    if (overlapping) {
      regroup(0);
    }
  }

  private void regroup(int room) {
    scattered.handOver(requireNonNull(chunks)::tryAdd, room);
    overlapping = false;
  }
}
