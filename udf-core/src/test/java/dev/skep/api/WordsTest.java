package dev.skep.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class WordsTest {
  @Property(seed = "1")
  void readsUpToTheEndOfAnyArray(@ForAll Random random) {
    byte[] bytes = new byte[random.nextInt(20)];
    random.nextBytes(bytes);
    int at = random.nextInt(bytes.length + 1);
    int count = random.nextInt(12);

    assertThat(Words.read(bytes, at)).isEqualTo(wordOf(Arrays.copyOfRange(bytes, at, at + 8)));
    assertThat(Words.read(bytes, at, count))
        .isEqualTo(wordOf(Arrays.copyOfRange(bytes, at, at + count)));
  }

  @Property(seed = "1", tries = 200)
  void movesTheSameBytesAsOnJava8(@ForAll long word) {
    byte[] whole = new byte[11];
    byte[] byBytes = new byte[11];
    Words.write(whole, 2, word);
    Words.writeByBytes(byBytes, 2, word);

    assertThat(whole).isEqualTo(byBytes);
    assertThat(Words.readByBytes(whole, 2)).isEqualTo(word);
    assertThat(Words.ARE_NATIVE).isTrue();
  }

  @Property(seed = "1", tries = 5000)
  void findsWhatALoopFinds(@ForAll Random random) {
    // Neighbouring values are the ones that a carry between bytes would confuse.
    int target = random.nextBoolean() ? random.nextInt(256) : '0' + 9 * random.nextInt(2);
    byte[] bytes = new byte[8];
    byte[] replaced = new byte[8];
    for (int i = 0; i < 8; i++) {
      bytes[i] = (byte) (target + random.nextInt(-2, 3) + (random.nextInt(6) == 0 ? 128 : 0));
      replaced[i] = bytes[i] == (byte) target ? (byte) 0xa5 : bytes[i];
    }
    long word = wordOf(bytes);
    int limit = Math.min(target, 128);

    assertThat(Words.firstMarked(Words.find(word, (byte) target)))
        .isEqualTo(first(bytes, each -> each == target));
    assertThat(Words.firstMarked(Words.findBelow(word, limit)))
        .isEqualTo(first(bytes, each -> each < limit));
    assertThat(Words.firstMarked(Words.findNonDigit(word)))
        .isEqualTo(first(bytes, each -> each < '0' || each > '9'));
    assertThat(Words.replace(word, (byte) target, (byte) 0xa5)).isEqualTo(wordOf(replaced));
  }

  private static int first(byte[] bytes, IntPredicate wanted) {
    return IntStream.range(0, 8).filter(i -> wanted.test(bytes[i] & 0xff)).findFirst().orElse(8);
  }

  private static long wordOf(byte[] bytes) {
    return ByteBuffer.wrap(Arrays.copyOf(bytes, 8)).order(ByteOrder.LITTLE_ENDIAN).getLong();
  }
}
