package dev.skep.url;

import static dev.skep.testkit.HiveAssertions.column;
import static dev.skep.testkit.HiveAssertions.constant;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.api.Utf8;
import dev.skep.api.Utf8Out;
import dev.skep.testkit.driver.Call;
import dev.skep.testkit.driver.UdfDriver;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UrlTest {
  private static final int[] ALPHABET = "ab1 +%&=#?/~*北京昞皗丂é😀".codePoints().toArray();

  private static UdfDriver driver(Class<?> function, String charset) throws HiveException {
    return UdfDriver.of(Call.of(function, column("string"), constant("string", charset)));
  }

  private static String text(Random random, int longest, Charset charset) {
    int[] picks =
        random.ints(random.nextInt(longest), 0, ALPHABET.length).map(i -> ALPHABET[i]).toArray();
    return new String(new String(picks, 0, picks.length).getBytes(charset), charset);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "gbk", "GB18030", "Big5", "Shift_JIS", "EUC-JP", "ISO-8859-1"})
  void undoesWhatTheJdkEncodes(String name) throws HiveException {
    Charset charset = Charset.forName(name);
    UdfDriver unescape = driver(UrlUnescapeUDF.class, name);
    UdfDriver encode = UdfDriver.of(UrlEncodeUDF.class, "string");
    Random random = new Random(1);
    for (int i = 0; i < 1000; i++) {
      String text = text(random, 60, charset);
      assertThat(encode.evaluate(text)).isEqualTo(URLEncoder.encode(text, UTF_8));
      assertThat(unescape.evaluate(URLEncoder.encode(text, charset))).isEqualTo(text);
      // This leaves a character's second byte unescaped where it is a letter, as browsers do.
      assertThat(unescape.evaluate(encode.evaluate((Object) text.getBytes(charset))))
          .isEqualTo(text);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "100%, UTF-8, 100%",
    "%4, UTF-8, %4",
    "%%41%zz%-1, UTF-8, %A%zz%-1",
    "%2541, UTF-8, %41",
    "%e5%8c%97%E4%BA, UTF-8, 北%E4%BA",
    "%B1%B1%BE%A9, UTF-8, %B1%B1%BE%A9",
    "%ED%A0%80%C0%AF, UTF-8, %ED%A0%80%C0%AF",
    "%B1%B1%BE, GBK, 北%BE",
    "%B1%B1%BE%A, GBK, 北%BE%A",
    "%FF%B1%B1+x, GBK, %FF北 x",
    "%B1京%B1%B1京, GBK, %B1京北京"
  })
  void keepsWhatDoesNotDecode(String text, String charset, String expected) throws HiveException {
    assertThat(driver(UrlUnescapeUDF.class, charset).evaluate(text)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"GBK", "GB18030", "Big5", "Shift_JIS", "windows-1252"})
  void decodesEveryTwoBytesAsTheJdkDoes(String name) {
    Charset charset = Charset.forName(name);
    FormDecoder decoder = FormDecoder.parse(Utf8.of(name));
    Utf8Out out = new Utf8Out();
    for (int pair = 0x8000; pair <= 0xffff; pair++) {
      String expected = new String(new byte[] {(byte) (pair >> 8), (byte) pair}, charset);
      String escaped = "%" + HexFormat.of().toHexDigits((byte) (pair >> 8));
      out.clear();
      decoder.decode(Utf8.of(escaped + "%" + HexFormat.of().toHexDigits((byte) pair)), out);
      if (expected.charAt(0) == '\uFFFD') {
        assertThat(out.toString()).startsWith(escaped);
      } else if (!expected.contains("\uFFFD")) {
        assertThat(out.toString()).isEqualTo(expected);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"GKB, expected a charset", "'', expected a charset", "UTF-16, not based on ASCII"})
  void refusesCharsets(String charset, String message) {
    assertThatThrownBy(() -> driver(UrlUnescapeUDF.class, charset)).hasMessageContaining(message);
  }

  @Test
  void findsTheParametersThatWereEncoded() throws HiveException {
    UdfDriver one = UdfDriver.of(UrlParamUDF.class, "string", "string");
    UdfDriver all = UdfDriver.of(UrlParamsUDF.class, "string");
    Random random = new Random(2);
    for (int i = 0; i < 2000; i++) {
      Map<String, String> expected = new HashMap<>();
      StringJoiner url =
          new StringJoiner(i % 9 == 0 ? "&&" : "&", "/a=b&c?", i % 2 == 0 ? "" : "#?a=f&b=g");
      for (int n = random.nextInt(8); n > 0; n--) {
        String key = text(random, 3, UTF_8);
        String value = text(random, 5, UTF_8);
        expected.putIfAbsent(key, value);
        String rest =
            value.isEmpty() && !key.isEmpty() ? "" : "=" + URLEncoder.encode(value, UTF_8);
        url.add(URLEncoder.encode(key, UTF_8) + rest);
      }
      String wanted = text(random, 2, UTF_8);
      assertThat(all.evaluate(url.toString())).isEqualTo(expected);
      assertThat(one.evaluate(url.toString(), wanted)).isEqualTo(expected.get(wanted));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "https://user:p@ss@A.B.Example.COM:443/x y|z, example.com",
    "//cdn.example.com.?u=http://other.org, example.com",
    "example.com/r?u=http://other.org, example.com",
    "http://example.com\\@other.org/, example.com",
    "' http://my_app.example.com#@other.org', example.com",
    "https://me.github.io/, me.github.io",
    "http://a.b.c.ck, b.c.ck",
    "http://a.www.ck, www.ck",
    "http://www.食狮.公司.cn, 食狮.公司.cn",
    "http://www.xn--85x722f.xn--55qx5d.cn, xn--85x722f.xn--55qx5d.cn",
    "http://com.cn,",
    "http://localhost:80,",
    "http://db.internal,",
    "http://[2001:db8::1]:80/,",
    "http://a..com,",
    "http://a b.com,",
    "/r?u=http://other.org,",
    "http://,",
    "'',"
  })
  void findsTheRegistrableDomain(String url, String domain) throws HiveException {
    assertThat(UdfDriver.of(UrlDomainUDF.class, "string").evaluate(url)).isEqualTo(domain);
  }

  @Test
  void neverGivesAnotherHostsDomain() throws HiveException {
    UdfDriver domain = UdfDriver.of(UrlDomainUDF.class, "string");
    for (int n : new Random(3).ints(20_000, 0, 10_000).toArray()) {
      assertThat(domain.evaluate("http://www.h" + n + (n % 3 == 0 ? ".nosuch" : ".cn")))
          .isEqualTo(n % 3 == 0 ? null : "h" + n + ".cn");
    }
    for (int length = 50; length <= 63; length++) {
      String name = "x".repeat(length) + ".cn";
      assertThat(domain.evaluate("www." + name)).isEqualTo(name);
      assertThat(domain.evaluate("www." + name)).isEqualTo(name);
    }
    assertThat(domain.evaluate((Object) "http://北京.cn".getBytes(Charset.forName("GBK")))).isNull();
  }
}
