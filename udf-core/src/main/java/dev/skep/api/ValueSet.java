package dev.skep.api;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A reusable set of values of one type, NULL included, numbered from 0 in the order of their
 * arrival. It copies what it keeps, and has no object per value.
 */
public final class ValueSet {
  public static final int ABSENT = -1;

  /** Bytes up to this length fit in a value's two words, and are not kept apart. */
  private static final int LONGEST_INLINE = 2 * Long.BYTES;

  private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

  private final boolean nanEqualsItself;

  /** Open addressing. Each slot is 0, or one more than a value's number. */
  private int[] slots = {};

  private int mask;

  // By number. A longer value's words are its hash and where it starts in the spilled bytes.
  private long[] firstWords = {};
  private long[] secondWords = {};
  private int[] lengths = {};

  private final BytesOut spilled = new BytesOut();
  private final Bytes view = new Bytes();
  private int size;
  private int numberOfNull = ABSENT;
  private @Nullable ArrayIn<?> fixedHeld;

  private ValueSet(boolean nanEqualsItself) {
    this.nanEqualsItself = nanEqualsItself;
    clear(0);
  }

  /** A set that compares as {@link Value} does. */
  public static ValueSet create() {
    return new ValueSet(true);
  }

  /** A set in which a NaN equals nothing, as in Hive 4's array functions. */
  public static ValueSet withUnequalNans() {
    return new ValueSet(false);
  }

  /** Empties the set for at most {@code capacity} values, in time proportional to that. */
  public void clear(int capacity) {
    // Small tables are sparser: a collision costs more than clearing a few slots does.
    int room = Integer.highestOneBit(Math.max(capacity, 1)) << 1;
    int slotCount = Math.max(2 * room, 4 * Math.min(room, 1024));
    if (room > lengths.length) {
      slots = new int[slotCount];
      firstWords = new long[room];
      secondWords = new long[room];
      lengths = new int[room];
    } else {
      Arrays.fill(slots, 0, slotCount, 0);
    }
    mask = slotCount - 1;
    spilled.clear();
    size = 0;
    numberOfNull = ABSENT;
    fixedHeld = null;
  }

  /** Makes the set hold an array's elements. For a fixed view, later calls cost nothing. */
  @SuppressWarnings("ReferenceEquality")
  public void setTo(ArrayIn<?> array) {
    if (array != fixedHeld) {
      clear(array.size());
      addAll(array);
      fixedHeld = array.isFixed() ? array : null;
    }
  }

  public int size() {
    return size;
  }

  /** Adds a value, and returns whether it is new. */
  public boolean add(@Nullable Value value) {
    int next = size;
    return find(value, true) == next;
  }

  public void addAll(ArrayIn<?> array) {
    for (int i = 0, count = array.size(); i < count; i++) {
      find(array.peek(i), true);
    }
  }

  /** The value's number, after adding it if it is new. */
  public int intern(@Nullable Value value) {
    return find(value, true);
  }

  /** The value's number, or {@link #ABSENT}. */
  public int numberOf(@Nullable Value value) {
    return find(value, false);
  }

  public boolean contains(@Nullable Value value) {
    return find(value, false) != ABSENT;
  }

  private int find(@Nullable Value value, boolean adds) {
    if (value == null) {
      if (adds && numberOfNull == ABSENT) {
        numberOfNull = size++;
      }
      return numberOfNull;
    }
    if (value.holdsLong) {
      return findWords(value.longValue, 0, 0, adds);
    }
    return value.holdsDouble
        ? findDouble(value.doubleValue, adds)
        : findBytes(value.identity(), adds);
  }

  private int findDouble(double value, boolean adds) {
    if (!nanEqualsItself && Double.isNaN(value)) {
      return adds ? size++ : ABSENT;
    }
    // Adding zero turns -0.0 into 0.0.
    return findWords(Double.doubleToLongBits(value + 0.0), 0, 0, adds);
  }

  private int findBytes(Bytes bytes, boolean adds) {
    int length = bytes.length;
    if (length > LONGEST_INLINE) {
      return findSpilled(bytes, adds);
    }
    int inFirst = Math.min(length, Words.SIZE);
    long first = Words.read(bytes.array, bytes.offset, inFirst);
    long second = Words.read(bytes.array, bytes.offset + inFirst, length - inFirst);
    return findWords(first, second, length, adds);
  }

  private int findWords(long first, long second, int length, boolean adds) {
    int slot = slotOf(first + Long.rotateLeft(second * GOLDEN_RATIO, 29) + length);
    for (; slots[slot] != 0; slot = (slot + 1) & mask) {
      int number = slots[slot] - 1;
      if (firstWords[number] == first
          && secondWords[number] == second
          && lengths[number] == length) {
        return number;
      }
    }
    return adds ? store(slot, first, second, length) : ABSENT;
  }

  private int findSpilled(Bytes bytes, boolean adds) {
    int hash = bytes.hashCode();
    int length = bytes.byteLength();
    int slot = slotOf(hash);
    for (; slots[slot] != 0; slot = (slot + 1) & mask) {
      int number = slots[slot] - 1;
      if (firstWords[number] == hash
          && lengths[number] == length
          && spilled.viewIn(view).startsWith(bytes, (int) secondWords[number])) {
        return number;
      }
    }
    if (!adds) {
      return ABSENT;
    }
    int start = spilled.byteLength();
    spilled.append(bytes);
    return store(slot, hash, start, length);
  }

  private int slotOf(long code) {
    // Two rounds keep evenly spaced ids from clustering.
    long mixed = code * GOLDEN_RATIO;
    return (int) (((mixed ^ mixed >>> 32) * GOLDEN_RATIO) >>> Long.numberOfLeadingZeros(mask));
  }

  private int store(int slot, long first, long second, int length) {
    firstWords[size] = first;
    secondWords[size] = second;
    lengths[size] = length;
    slots[slot] = size + 1;
    return size++;
  }
}
