package dev.skep.api;

import static dev.skep.api.Sample.toHive;
import static dev.skep.api.Sample.value;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PackerTest {
  @ParameterizedTest
  @MethodSource("dev.skep.api.Sample#all")
  <T> void bytesCompareAsValuesDoAndComeBack(Sample<T> sample) {
    Random random = new Random(1);
    Unpacker unpacker = new Unpacker(sample.type());
    for (int i = 0; i < 400; i++) {
      T a = sample.next(random);
      T b = sample.next(random);
      Value left = value(sample.type(), a);
      Value right = value(sample.type(), b);
      int expected = Integer.signum(sample.nullFirst().compare(a, b));
      assertThat(Integer.signum(Packer.packed(left).compareTo(Packer.packed(right))))
          .as("%s against %s", a, b)
          .isEqualTo(expected);
      assertThat(Integer.signum(descending(left).compareTo(descending(right))))
          .isEqualTo(-expected);

      BytesOut both = new BytesOut();
      Packer.pack(left, both);
      Packer.pack(right, both);
      BytesIn in = new BytesIn().start(both.viewIn(new Bytes()));
      assertThat(toHive(sample.type(), unpacker.unpack(in))).isEqualTo(toHive(sample.type(), a));
      assertThat(toHive(sample.type(), unpacker.unpack(in))).isEqualTo(toHive(sample.type(), b));
      assertThat(in.hasMore()).isFalse();
    }
  }

  @Test
  void onlyKeysLoseTheSignOfZero() {
    Value zero = value(SqlType.DOUBLE, 0.0);
    Value negative = value(SqlType.DOUBLE, -0.0);
    assertThat(Packer.packedKey(negative)).isEqualTo(Packer.packedKey(zero));
    assertThat(Packer.packed(negative)).isLessThan(Packer.packed(zero));
  }

  @Test
  void aMapPacksAlikeInAnyOrderAndComesBackInsideAStruct() {
    SqlType type =
        SqlType.numberedStruct(List.of(SqlType.map(SqlType.STRING, SqlType.INT), SqlType.BINARY));
    Map<String, Integer> ascending = new TreeMap<>(Map.of("a", 2, "b", 1));
    ascending.put("c", null);
    Map<String, Integer> descending = new TreeMap<String, Integer>(ascending).descendingMap();
    byte[] bytes = {0, 1, -1};
    Bytes packed = Packer.packed(value(type, List.of(descending, bytes)));
    assertThat(packed).isEqualTo(Packer.packed(value(type, List.of(ascending, bytes))));
    assertThat(toHive(type, new Unpacker(type).unpack(packed)))
        .isEqualTo(toHive(type, List.of(ascending, bytes)));
  }

  private static Bytes descending(Value value) {
    BytesOut out = new BytesOut();
    Packer.packSortKey(value, Order.DESC, out);
    Bytes key = out.viewIn(new Bytes());
    if (value != null) {
      assertThat(Packer.packedSortKey(value, Order.DESC)).isEqualTo(key);
    }
    return key;
  }
}
