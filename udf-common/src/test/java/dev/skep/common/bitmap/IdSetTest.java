package dev.skep.common.bitmap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.api.Bytes;
import dev.skep.api.BytesIn;
import dev.skep.api.BytesOut;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class IdSetTest {
  @Property(seed = "1", tries = 120)
  void givesTheSameBytesHoweverTheIdsArrive(@ForAll Random random) throws IOException {
    IdSet total = new IdSet();
    long[] expected = {};
    for (int parts = random.nextInt(1, 5); parts > 0; parts--) {
      long[] ids = Samples.ids(random);
      IdSet part = random.nextBoolean() ? total : new IdSet();
      if (random.nextBoolean()) {
        part.addAll(Samples.loaded(Samples.writtenByLibrary(ids, random.nextBoolean())));
      } else {
        List<Long> shuffled = new ArrayList<>(LongStream.of(ids).boxed().toList());
        Collections.shuffle(shuffled, random);
        shuffled.forEach(part::add);
      }
      IdSet shipped = shipped(part);
      if (random.nextBoolean()) {
        total.absorb(shipped);
      } else {
        shipped.absorb(shipped(total));
        total = shipped;
      }
      expected =
          Samples.sortedDistinct(LongStream.concat(LongStream.of(expected), LongStream.of(ids)));
      if (random.nextBoolean()) {
        assertThat(total.cardinality()).isEqualTo(expected.length);
      }
    }
    BytesOut out = new BytesOut();
    total.writeBitmap(out);
    assertThat(Samples.bytesOf(out)).isEqualTo(Samples.written(expected));
    assertThat(total.cardinality()).isEqualTo(expected.length);
  }

  @Property(seed = "2", tries = 200)
  void countsRepeatsOnceWhileSmall(@ForAll Random random) {
    IdSet total = new IdSet();
    Set<Long> expected = new HashSet<>();
    for (int parts = random.nextInt(12); parts > 0; parts--) {
      IdSet part = random.nextBoolean() ? total : new IdSet();
      for (long id : random.longs(random.nextInt(14), -20, 20).toArray()) {
        part.add(id);
        expected.add(id);
      }
      total.absorb(shipped(part));
      total = random.nextBoolean() ? shipped(total) : total;

      BytesOut out = new BytesOut();
      total.writeBitmap(out);
      assertThat(Samples.read(Samples.bytesOf(out)))
          .isEqualTo(expected.stream().mapToLong(id -> id).sorted().toArray());
      assertThat(total.cardinality()).isEqualTo(expected.size());
    }
  }

  @Test
  void staysSmallForDenseAndForHashedIds() {
    IdSet dense = new IdSet();
    new Random(1).longs(2_000_000, 0, 4_000_000).forEach(dense::add);
    assertThat(dense.memorySize()).isBetween(500_000L, 600_000L);

    IdSet hashed = new IdSet();
    new Random(1).longs(100_000).forEach(hashed::add);
    assertThat(hashed.memorySize()).isBetween(800_000L, 2_200_000L);
  }

  private static IdSet shipped(IdSet ids) {
    BytesOut out = new BytesOut();
    ids.writeTo(out);
    IdSet copy = new IdSet();
    copy.readFrom(new BytesIn().start(out.viewIn(new Bytes())));
    return copy;
  }
}
