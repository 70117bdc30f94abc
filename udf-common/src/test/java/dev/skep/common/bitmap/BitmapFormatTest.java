package dev.skep.common.bitmap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.Resources;
import dev.skep.api.Bytes;
import dev.skep.api.BytesOut;
import dev.skep.api.FunctionException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BitmapFormatTest {
  private static final String CORRUPT = "not a bitmap in the portable 64-bit Roaring format";
  private static final String ONE_BUCKET = "0100000000000000 00000000";

  /** Users hold such bytes in their tables. If this fails, change the code and not the file. */
  @Test
  void keepsTheBytesOfTheCheckedInSample() throws IOException {
    long[] ids =
        Stream.of(
                LongStream.of(1, 5, 9, Long.MAX_VALUE, Long.MIN_VALUE, -2, -1),
                LongStream.range(0, 5000).map(i -> 65_536 + 2 * i),
                LongStream.range(200_000, 300_000),
                LongStream.of(7, 8, 9).map(i -> (1L << 32) + i),
                LongStream.of(7, 8, 9, 10).map(i -> (2L << 32) + i))
            .flatMapToLong(part -> part)
            .sorted()
            .toArray();
    byte[] sample = Resources.toByteArray(getClass().getResource("sample.bin"));

    assertThat(Samples.written(ids)).isEqualTo(sample);
    assertThat(Samples.read(sample)).isEqualTo(ids);
    assertThat(Samples.readByLibrary(sample)).isEqualTo(ids);
  }

  @Property(seed = "1", tries = 100)
  void exchangesBitmapsWithTheLibrary(@ForAll Random random) throws IOException {
    long[] ids = Samples.ids(random);
    assertThat(Samples.readByLibrary(Samples.written(ids))).isEqualTo(ids);
    assertThat(Samples.read(Samples.writtenByLibrary(ids, random.nextBoolean()))).isEqualTo(ids);
  }

  @Property(seed = "2", tries = 100)
  void countsAndFindsIds(@ForAll Random random) {
    long[] ids = Samples.ids(random);
    StoredBitmap bitmap = Samples.loaded(Samples.written(ids));
    assertThat(bitmap.cardinality()).isEqualTo(ids.length);
    LongStream probes = LongStream.of(ids).flatMap(id -> LongStream.of(id - 1, id, id + 1));
    assertThat(probes.filter(id -> bitmap.contains(id) != (Arrays.binarySearch(ids, id) >= 0)))
        .isEmpty();
  }

  @Property(seed = "3", tries = 150)
  void combinesToTheBytesOfThePlainResult(@ForAll Random random) throws IOException {
    long[] a = Samples.ids(random);
    long[] b = Samples.ids(random);
    byte[] left = Samples.writtenByLibrary(a, random.nextBoolean());
    byte[] right = Samples.writtenByLibrary(b, random.nextBoolean());
    LongPredicate inB = id -> Arrays.binarySearch(b, id) >= 0;

    assertThat(apply(SetOperation.and(), left, right))
        .isEqualTo(Samples.written(LongStream.of(a).filter(inB).toArray()));
    assertThat(apply(SetOperation.andNot(), left, right))
        .isEqualTo(Samples.written(LongStream.of(a).filter(inB.negate()).toArray()));
    assertThat(apply(SetOperation.or(), left, right))
        .isEqualTo(
            Samples.written(LongStream.concat(LongStream.of(a), LongStream.of(b)).toArray()));
  }

  @Test
  void rewritesWhatOtherWritersMaySpellDifferently() {
    byte[] emptyBucket = hex(ONE_BUCKET + "3a300000 00000000");
    byte[] touchingRuns = hex(ONE_BUCKET + "3b300000 01 0000 0900 0200 0000 0400 0500 0400");
    byte[] runAsLargeAsArray = hex(ONE_BUCKET + "3b300000 01 0000 0200 0100 0700 0200");

    assertThat(apply(SetOperation.or(), emptyBucket, emptyBucket)).isEqualTo(Samples.written());
    assertThat(apply(SetOperation.or(), touchingRuns, emptyBucket))
        .isEqualTo(Samples.written(LongStream.range(0, 10).toArray()));
    assertThat(apply(SetOperation.or(), runAsLargeAsArray, emptyBucket))
        .isEqualTo(Samples.written(7, 8, 9));
  }

  @Test
  void namesWhatIsCorrupt() {
    String array = ONE_BUCKET + "3a300000 01000000 0000 0100";
    String runs = ONE_BUCKET + "3b300000 01 0000";
    assertCorrupt("", "cut off");
    assertCorrupt("ffffffffffffff7f", "more buckets than bytes");
    assertCorrupt("0000000000000000 00", "bytes follow its end");
    assertCorrupt(ONE_BUCKET + "00000000", "cookie");
    assertCorrupt(ONE_BUCKET + "3a300000 ffffff7f", "too many containers");
    assertCorrupt(ONE_BUCKET + "3a300000 00000100", "cut off");
    assertCorrupt(
        "0200000000000000" + "01000000 3a300000 00000000".repeat(2), "buckets are out of order");
    assertCorrupt(
        ONE_BUCKET + "3a300000 02000000 01000000 01000000 18000000 1a000000 0100 0200",
        "containers are out of order");
    assertCorrupt(array + "11000000 0100 0200", "not at its offset");
    assertCorrupt(array + "10000000 0200 0200", "ids are out of order");
    assertCorrupt(runs + "0300 0200 0000 0100 0100 0100", "runs overlap");
    assertCorrupt(runs + "0100 0100 ffff 0100", "leaves its container");
    assertCorrupt(runs + "0500 0100 0000 0100", "do not match their count");
    assertCorrupt(
        ONE_BUCKET + "3a300000 01000000 0000 0020 10000000" + "00".repeat(8192),
        "do not match their count");
  }

  @Property(seed = "4", tries = 60)
  void refusesDamageOrReadsItAsTheLibraryDoes(@ForAll Random random) throws IOException {
    byte[] whole = Samples.written(Samples.ids(random));
    assertThatThrownBy(() -> Samples.loaded(Arrays.copyOf(whole, random.nextInt(whole.length))))
        .hasMessageStartingWith(CORRUPT);
    for (int i = 0; i < 20; i++) {
      byte[] damaged = whole.clone();
      damaged[random.nextInt(Math.min(damaged.length, 64))] ^= (byte) (1 << random.nextInt(8));
      try {
        assertThat(Samples.read(damaged)).isEqualTo(Samples.readByLibrary(damaged));
      } catch (FunctionException refusal) {
        assertThat(refusal).hasMessageStartingWith(CORRUPT);
      }
    }
  }

  @Property(seed = "5", tries = 300)
  void findsAnIdOutOfOrderAnywhere(@ForAll Random random) {
    long[] ids =
        Samples.sortedDistinct(random.longs(random.nextInt(3, 30), 0, 1 << 15).map(i -> 2 * i));
    byte[] bitmap = Samples.written(ids);
    int at = random.nextInt(1, ids.length);
    long repeatedOrLess = random.nextBoolean() ? ids[at - 1] : random.nextLong(ids[at - 1] + 1);
    ByteBuffer.wrap(bitmap)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putChar(bitmap.length - Character.BYTES * (ids.length - at), (char) repeatedOrLess);
    assertThatThrownBy(() -> Samples.loaded(bitmap)).hasMessageContaining("ids are out of order");
  }

  private static void assertCorrupt(String hex, String problem) {
    assertThatThrownBy(() -> Samples.loaded(hex(hex)))
        .hasMessageStartingWith(CORRUPT)
        .hasMessageContaining(problem);
  }

  private static byte[] hex(String spaced) {
    return HexFormat.of().parseHex(spaced.replace(" ", ""));
  }

  private static byte[] apply(SetOperation operation, byte[] a, byte[] b) {
    BytesOut out = new BytesOut();
    operation.apply(Bytes.of(a), Bytes.of(b), out);
    return Samples.bytesOf(out);
  }
}
