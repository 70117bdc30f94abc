package dev.skep.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class BytesOutTest {
  @Property(seed = "1", tries = 300)
  void readsBackWhatWasWritten(
      @ForAll List<Long> numbers, @ForAll double fraction, @ForAll byte[] bytes) {
    BytesOut out = new BytesOut();
    for (long number : numbers) {
      out.writeLong(number);
      out.writeFixed(number, 3);
    }
    out.writeDouble(fraction);
    out.append(Samples.inMiddle(bytes));

    BytesIn in = new BytesIn().start(Samples.inMiddle(out.viewIn(new Bytes()).toByteArray()));
    for (long number : numbers) {
      assertThat(in.readLong()).isEqualTo(number);
      assertThat(in.readFixed(3)).isEqualTo(number & 0xffffff);
    }
    assertThat(in.readDouble()).isEqualTo(fraction);
    assertThat(in.read(bytes.length).toByteArray()).isEqualTo(bytes);
    assertThat(in.hasMore()).isFalse();
    assertThatThrownBy(in::readByte).isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Property(seed = "1", tries = 200)
  void leavesEarlierValuesIntactAsItGrows(@ForAll @Size(max = 20) List<byte[]> values) {
    BytesOut out = new BytesOut();
    List<Bytes> views = new ArrayList<>();
    for (byte[] value : values) {
      out.append(value, 0, value.length / 2);
      out.append(Bytes.of(value), value.length / 2, value.length);
      views.add(out.viewIn(new Bytes()));
      out.startNext();
    }

    assertThat(views).isEqualTo(values.stream().map(Bytes::of).toList());
  }

  @Property(seed = "1", tries = 300)
  void appendsExactlyThePartsThatItIsGiven(@ForAll Random random) {
    byte[] source = new byte[40];
    random.nextBytes(source);
    BytesOut out = new BytesOut();
    ByteArrayOutputStream expected = new ByteArrayOutputStream();
    for (int i = 0; i < 20; i++) {
      int length = random.nextInt(20);
      int offset = random.nextInt(source.length - length + 1);
      out.append(source, offset, length);
      expected.write(source, offset, length);
    }

    assertThat(out.viewIn(new Bytes()).toByteArray()).isEqualTo(expected.toByteArray());
    assertThatThrownBy(() -> out.append(source, -1, 4))
        .isInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> out.append(source, 0, -1))
        .isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Property(seed = "1", tries = 100)
  void travelsAsState(@ForAll byte[] bytes) {
    BytesOut state = new BytesOut();
    state.append(Bytes.of(bytes));
    BytesOut partial = new BytesOut();
    state.writeTo(partial);

    BytesOut copy = new BytesOut();
    copy.readFrom(new BytesIn().start(partial.viewIn(new Bytes())));

    assertThat(copy.viewIn(new Bytes()).toByteArray()).isEqualTo(bytes);
  }

  @Test
  void refusesAValuePastItsLimit() {
    BytesOut out = new BytesOut();
    out.append((byte) 1);

    assertThatThrownBy(() -> out.reserve(BytesOut.MAX_LENGTH))
        .isInstanceOf(FunctionException.class)
        .hasMessageContaining("limit of 1073741824 bytes");
  }
}
