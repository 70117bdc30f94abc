package dev.skep.api.state;

import dev.skep.api.Bytes;
import dev.skep.api.BytesIn;
import dev.skep.api.BytesOut;
import dev.skep.api.Out;
import dev.skep.api.StateField;
import dev.skep.api.Unpacker;
import dev.skep.api.Value;
import dev.skep.api.Words;
import org.jspecify.annotations.Nullable;

/** A copy of one value of any type, which starts as NULL. In comparisons NULL is least. */
public final class PackedValue implements StateField {
  private static final byte[] NO_TAIL = {};

  private final boolean isKey;
  private long head = Heads.NULL;
  private byte[] tail = NO_TAIL;
  private int tailLength;

  private PackedValue(boolean isKey) {
    this.isKey = isKey;
  }

  /** Keeps a value exactly, so -0.0 is less than 0.0. */
  public static PackedValue exact() {
    return new PackedValue(false);
  }

  /** Takes -0.0 for 0.0. */
  public static PackedValue key() {
    return new PackedValue(true);
  }

  public boolean isNull() {
    return head == Heads.NULL && tailLength == 0;
  }

  public void set(@Nullable Value value) {
    Bytes bytes = Heads.bytesOf(value, isKey);
    set(Heads.of(value, bytes, isKey), bytes);
  }

  public void setFrom(PackedValue other) {
    set(other.head, other.tail());
  }

  private void set(long newHead, Bytes bytes) {
    head = newHead;
    tailLength = 0;
    if (Heads.isTail(bytes)) {
      tailLength = bytes.byteLength();
      tail = tailLength > tail.length ? new byte[tailLength] : tail;
      System.arraycopy(bytes.array(), bytes.offset(), tail, 0, tailLength);
    }
  }

  /** Negative if this is less than the value, and positive if it is greater. */
  public int compareWith(@Nullable Value value) {
    Bytes bytes = Heads.bytesOf(value, isKey);
    return compare(Heads.of(value, bytes, isKey), bytes);
  }

  /** As {@link #compareWith}, for another copy. */
  public int compareWithCopy(PackedValue other) {
    return compare(other.head, other.tail());
  }

  private int compare(long otherHead, Bytes bytes) {
    return head != otherHead ? Long.compare(head, otherHead) : Heads.compareTails(tail(), bytes);
  }

  public void copyTo(Out<?> out) {
    if (!Heads.tryCopy(head, tail(), out)) {
      new Unpacker(out.type()).unpack(Heads.join(head, tail()), out);
    }
  }

  private Bytes tail() {
    Bytes view = new Bytes();
    view.wrap(tail, 0, tailLength);
    return view;
  }

  @Override
  public void writeTo(BytesOut out) {
    Words.write(out.reserve(Words.SIZE), out.offset() + out.byteLength(), head);
    out.setByteLength(out.byteLength() + Words.SIZE);
    out.writeLong(tailLength);
    out.append(tail, 0, tailLength);
  }

  @Override
  public void readFrom(BytesIn in) {
    Bytes word = in.read(Words.SIZE);
    set(Words.read(word.array(), word.offset()), in.read(in.readInt()));
  }

  @Override
  public long memorySize() {
    return 40L + tail.length;
  }
}
