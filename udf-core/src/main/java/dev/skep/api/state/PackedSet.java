package dev.skep.api.state;

import dev.skep.api.ArrayOut;
import dev.skep.api.Bytes;
import dev.skep.api.BytesIn;
import dev.skep.api.BytesOut;
import dev.skep.api.Out;
import dev.skep.api.StateField;
import dev.skep.api.Value;
import org.jspecify.annotations.Nullable;

/**
 * A hash set that numbers its keys from 0 in the order of their arrival. The keys are either all
 * byte strings or all values of one type, among which -0.0 becomes 0.0.
 */
public final class PackedSet implements StateField {
  private static final int[] NO_TABLE = {};

  /** Fewer keys than this are searched one by one, without a table. */
  private static final int FEW = 10;

  /** For fewer keys than this the table grows fourfold, and for more twofold. */
  private static final int MANY = 1 << 13;

  /** From this many keys, the tables of a task's groups seldom fit in the processor's cache. */
  private static final int UNCACHED = 1024;

  private static final int BATCH = 64;

  private final Column keys = new Column();

  /**
   * Open addressing, at most half full. A slot is 0, or a key's index plus one under the high bits
   * of its hash. A set that is only read, to be merged into another, never builds the table.
   */
  private int[] table = NO_TABLE;

  /** The heads that were {@link #offer offered} and are not yet in the table. */
  private long[] waiting = NumberBlock.NONE;

  private int waitingSize;

  public int size() {
    settle();
    return keys.size();
  }

  /** Adds a copy of the key unless it is present, and returns its index. */
  public int add(Bytes key) {
    return add(Heads.of(key, 0), key);
  }

  /** Adds a copy of the value unless it is present, and returns its index. */
  public int addValue(@Nullable Value key) {
    Bytes bytes = Heads.bytesOf(key, true);
    return add(Heads.of(key, bytes, true), bytes);
  }

  /** As {@link #addValue}, but quicker in a large set, where the value may get a later index. */
  public void offer(@Nullable Value key) {
    Bytes bytes = Heads.bytesOf(key, true);
    long head = Heads.of(key, bytes, true);
    if (keys.size() < UNCACHED || Heads.isTail(bytes)) {
      add(head, bytes);
      return;
    }
    if (waitingSize == waiting.length) {
      addWaiting();
    }
    waiting[waitingSize++] = head;
  }

  /** Adds one of another set's keys unless it is present, and returns its index here. */
  public int addFrom(PackedSet other, int index) {
    return add(other.keys.head(index), other.keys.tail(index, new Bytes()));
  }

  public void addAll(PackedSet other) {
    reserve(other.size());
    for (int i = 0; i < other.size(); i++) {
      addFrom(other, i);
    }
  }

  /** Makes room for more keys at once, which is quicker than growing step by step. */
  public void reserve(int count) {
    int size = size() + count;
    if (size > FEW && size > table.length / 2) {
      buildTable(4 * Integer.highestOneBit(size - 1));
    }
  }

  /** Points {@code view} at a key that is a byte string, and returns it. */
  public <B extends Bytes> B get(int index, B view) {
    return keys.bytes(index, view);
  }

  /** Sets a result to a key that is a value. */
  public void copyTo(int index, Out<?> out) {
    keys.copyTo(index, out);
  }

  /** Adds keys that are values to an array, in the order of their arrival. */
  public void addTo(ArrayOut<?> out) {
    keys.addTo(out, BytesSorter.indexes(size()), size());
  }

  /** Adds keys that are values to an array, in ascending order with NULL first. */
  public void addSortedTo(ArrayOut<?> out) {
    keys.addTo(out, sortedIndexes(), size());
  }

  /** The indexes, ordered by key. */
  public int[] sortedIndexes() {
    settle();
    return keys.sortedIndexes();
  }

  private int add(long head, Bytes bytes) {
    int size = keys.size();
    if (size >= table.length / 2) {
      if (size < FEW) {
        return addToFew(head, bytes);
      }
      buildTable(Integer.highestOneBit(size) * (size < MANY ? 8 : 4));
    }
    int[] slots = table;
    int mask = slots.length - 1;
    int hash = hash(head, bytes);
    int slot = hash & mask;
    for (int entry; (entry = slots[slot]) != 0; slot = (slot + 1) & mask) {
      int index = (entry & mask) - 1;
      if (((entry ^ hash) & ~mask) == 0 && keys.holds(index, head, bytes)) {
        return index;
      }
    }
    keys.add(head, bytes);
    slots[slot] = (hash & ~mask) | (size + 1);
    return size;
  }

  private void settle() {
    if (waitingSize > 0) {
      addWaiting();
    }
  }

  /** Looks at all the slots first, so that the processor waits for their memory only once. */
  private void addWaiting() {
    int count = waitingSize;
    waitingSize = 0;
    if (waiting.length == 0) {
      waiting = new long[BATCH];
    }
    reserve(count);
    int occupied = 0;
    for (int i = 0; i < count; i++) {
      occupied += Integer.signum(table[hash(waiting[i], Heads.NO_BYTES) & (table.length - 1)]) & 1;
    }
    keys.reserve(count - occupied);
    for (int i = 0; i < count; i++) {
      add(waiting[i], Heads.NO_BYTES);
    }
  }

  private int addToFew(long head, Bytes bytes) {
    int size = keys.size();
    for (int index = 0; index < size; index++) {
      if (keys.holds(index, head, bytes)) {
        return index;
      }
    }
    keys.add(head, bytes);
    return size;
  }

  private static int hash(long head, Bytes bytes) {
    long mixed = (Heads.isTail(bytes) ? bytes.hashCode() : head) * 0x9e3779b97f4a7c15L;
    return (int) (((mixed ^ (mixed >>> 32)) * 0xd6e8feb86659fd93L) >>> 32);
  }

  private void buildTable(int capacity) {
    int[] slots = new int[capacity];
    int mask = capacity - 1;
    Bytes view = new Bytes();
    for (int index = 0; index < keys.size(); index++) {
      int hash = hash(keys.head(index), keys.tail(index, view));
      int slot = hash & mask;
      while (slots[slot] != 0) {
        slot = (slot + 1) & mask;
      }
      slots[slot] = (hash & ~mask) | (index + 1);
    }
    table = slots;
  }

  @Override
  public void writeTo(BytesOut out) {
    settle();
    keys.writeTo(out);
  }

  @Override
  public void readFrom(BytesIn in) {
    keys.readFrom(in);
  }

  @Override
  public long memorySize() {
    return 32 + 8L * waiting.length + keys.memorySize() + 4L * table.length;
  }
}
