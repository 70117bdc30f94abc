package dev.skep.api;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class BytesTest {
  @Provide
  Arbitrary<byte[]> edgeBytes() {
    return Samples.edgeBytes();
  }

  @Property(seed = "1", tries = 3000)
  void findsWhatStringFinds(@ForAll Random random) {
    // Few letters make the near misses on which a search must back up.
    String text = mostlyA(random, random.nextInt(120));
    String target = mostlyA(random, random.nextInt(30));
    int to = random.nextInt(text.length() + 1);
    int from = random.nextInt(to + 1);

    assertThat(Samples.inMiddle(text).indexOf(Samples.inMiddle(target), from, to))
        .isEqualTo(text.substring(0, to).indexOf(target, from));
  }

  private static String mostlyA(Random random, int length) {
    return random.ints(length, 0, 12).mapToObj(n -> n == 0 ? "b" : "a").collect(joining());
  }

  @Test
  void findsALongTargetAmongMillionsOfNearMisses() {
    Utf8 text = Utf8.of("a".repeat(4_000_000) + "b");

    assertThat(text.indexOf(Utf8.of("a".repeat(1_000_000) + "b"), 0, text.byteLength()))
        .isEqualTo(3_000_000);
  }

  @Property(seed = "1")
  void comparesUnsigned(@ForAll("edgeBytes") byte[] a, @ForAll("edgeBytes") byte[] b) {
    assertThat(Integer.signum(Samples.inMiddle(a).compareTo(Bytes.of(b))))
        .isEqualTo(Integer.signum(Arrays.compareUnsigned(a, b)));
    assertThat(Samples.inMiddle(a).equals(Bytes.of(b))).isEqualTo(Arrays.equals(a, b));
    assertThat((Bytes) Samples.inMiddle(a)).isEqualTo(Bytes.of(a)).hasSameHashCodeAs(Bytes.of(a));
  }

  @Property(seed = "1")
  void tellsApartValuesThatDifferInOneByte(@ForAll Random random) {
    byte[] a = new byte[random.nextInt(1, 40)];
    random.nextBytes(a);
    byte[] b = a.clone();
    b[random.nextInt(b.length)] ^= (byte) (1 << random.nextInt(8));

    assertThat((Bytes) Samples.inMiddle(a)).isNotEqualTo(Bytes.of(b));
    assertThat(Integer.signum(Samples.inMiddle(a).compareTo(Bytes.of(b))))
        .isEqualTo(Integer.signum(Arrays.compareUnsigned(a, b)));
    assertThat(Bytes.of(a).hashCode()).isNotEqualTo(Bytes.of(b).hashCode());
  }

  @Test
  void spreadsSimilarKeysOverTheLowBitsOfTheirHashes() {
    for (String format : new String[] {"%d", "user%04d", "%d.example.com", "2024-01-01 %08d"}) {
      IntStream slots =
          IntStream.range(0, 4096).map(i -> Utf8.of(format.formatted(i)).hashCode() & 4095);

      // Random numbers would fill 2589 slots, give or take 20.
      assertThat(slots.distinct().count()).as(format).isGreaterThan(2500);
    }
  }

  @Test
  void neverReadsANeighboursBytes() {
    Utf8 text = Samples.inMiddle("ab");

    assertThatThrownBy(() -> text.byteAt(2)).isInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> text.byteAt(-1)).isInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> text.indexOf((byte) 0x80, 0, 3))
        .isInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> new Utf8().wrap(text, 1, 3))
        .isInstanceOf(IndexOutOfBoundsException.class);
    assertThat(text.startsWith(Bytes.of(new byte[] {'b', (byte) 0x80}), 1)).isFalse();
  }
}
