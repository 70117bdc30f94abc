package dev.skep.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class Utf8Test {
  @Provide
  Arbitrary<byte[]> edgeBytes() {
    return Samples.edgeBytes();
  }

  @Property(seed = "1", tries = 3000)
  void decodesWhatTheJdkDecodes(@ForAll("edgeBytes") byte[] bytes) {
    Utf8 text = Samples.inMiddle(bytes);
    for (int i = 0; i < bytes.length; i++) {
      assertThat(text.codePointAt(i)).as("byte %s", i).isEqualTo(decodeStrictly(bytes, i));
    }
  }

  private static int decodeStrictly(byte[] bytes, int at) {
    CharBuffer chars = CharBuffer.allocate(2);
    UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes, at, bytes.length - at), chars, true);
    return chars.flip().codePoints().findFirst().orElse(Utf8.INVALID);
  }

  @Test
  void writesAndReadsEveryCodePoint() {
    int[] all =
        IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
            .filter(each -> Character.getType(each) != Character.SURROGATE)
            .toArray();
    Utf8Out out = new Utf8Out();
    Arrays.stream(all).forEach(out::appendCodePoint);
    Utf8 text = out.viewIn(new Utf8());

    assertThat(Arrays.mismatch(text.toByteArray(), new String(all, 0, all.length).getBytes(UTF_8)))
        .isEqualTo(-1);
    int[] read =
        IntStream.iterate(0, i -> i < text.byteLength(), text::next)
            .map(text::codePointAt)
            .toArray();
    assertThat(Arrays.mismatch(read, all)).isEqualTo(-1);
  }

  @Property(seed = "1")
  void trimsAsStringDoes(@ForAll("edgeBytes") byte[] bytes) {
    Utf8 trimmed = new Utf8();
    trimmed.wrapTrimmed(Samples.inMiddle(bytes));

    assertThat(new String(trimmed.toByteArray(), ISO_8859_1))
        .isEqualTo(new String(bytes, ISO_8859_1).trim());
  }

  @Property(seed = "1")
  void padsNumbers(@ForAll long value, @ForAll @IntRange(min = 1, max = 4) int digits) {
    Utf8Out out = new Utf8Out();
    out.appendNumber(value, digits);

    int width = digits + (value < 0 ? 1 : 0);
    assertThat(out).hasToString(String.format(Locale.ROOT, "%0" + width + "d", value));
  }

  @Property(seed = "1", tries = 5000)
  void padsNumbersOfEveryLength(@ForAll long bits, @ForAll Random random) {
    long value = bits >> random.nextInt(64);
    int minDigits = random.nextInt(-1, 30);
    String digits = Long.toString(value).replace("-", "");
    Utf8Out out = new Utf8Out();

    out.appendNumber(value, minDigits);

    assertThat(out.toString())
        .isEqualTo(
            (value < 0 ? "-" : "") + "0".repeat(Math.max(0, minDigits - digits.length())) + digits);
  }
}
