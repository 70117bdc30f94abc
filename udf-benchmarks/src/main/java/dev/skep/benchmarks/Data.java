package dev.skep.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Generators and normalizers that several cases use. */
public final class Data {
  private Data() {}

  /** Makes one value in twenty NULL. */
  public static Function<Random, @Nullable Object> orNull(Function<Random, Object> values) {
    return random -> random.nextInt(20) == 0 ? null : values.apply(random);
  }

  /** Two to nine lower-case letters. */
  public static String word(Random random) {
    return text(random.ints(random.nextInt(2, 10), 'a', 'z' + 1));
  }

  /** One to four Chinese characters. */
  public static String chineseWord(Random random) {
    return text(random.ints(random.nextInt(1, 5), 0x4e00, 0x9fa6));
  }

  /** About this many bytes of words between single spaces, a quarter of them Chinese. */
  public static String words(Random random, int bytes) {
    StringJoiner text = new StringJoiner(" ");
    for (int length = 0; length < bytes - 3; ) {
      String word = anyWord(random);
      text.add(word);
      length += word.getBytes(UTF_8).length + 1;
    }
    return text.toString();
  }

  /** Text such as {@code key0:word;key1:word}. */
  public static String pairs(Random random, int count, String separator) {
    return IntStream.range(0, count)
        .mapToObj(i -> "key" + i + ":" + anyWord(random))
        .collect(joining(separator));
  }

  private static String anyWord(Random random) {
    return random.nextInt(4) == 0 ? chineseWord(random) : word(random);
  }

  public static List<Object> list(Random random, int size, Function<Random, ?> elements) {
    return Stream.<Object>generate(() -> elements.apply(random)).limit(size).toList();
  }

  /** For arrays whose order is unspecified. */
  public static UnaryOperator<Object> ignoringOrder() {
    return list -> ((List<?>) list).stream().map(String::valueOf).sorted().toList();
  }

  private static String text(IntStream codePoints) {
    int[] all = codePoints.toArray();
    return new String(all, 0, all.length);
  }
}
