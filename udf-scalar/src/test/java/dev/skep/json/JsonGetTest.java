package dev.skep.json;

import static dev.skep.testkit.HiveAssertions.column;
import static dev.skep.testkit.HiveAssertions.constant;
import static dev.skep.testkit.HiveAssertions.row;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.testkit.driver.Call;
import dev.skep.testkit.driver.UdfDriver;
import java.nio.charset.Charset;
import java.util.List;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Where json_get differs from get_json_object on purpose, and the functions that share its paths.
 */
class JsonGetTest {
  private static final Charset GBK = Charset.forName("GBK");

  private static Object get(Object json, String path) throws HiveException {
    return UdfDriver.of(JsonGetUDF.class, "string", "string").evaluate(json, path);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {"a": [1.50, 1e2, -0]}          | $.a            | [1.50,1e2,-0]
          {"a": 0.1234567890123456789012} | $.a            | 0.1234567890123456789012
          {"a": 1} x                      | $.a            |
          {"a": 1}{"a": 2}                | $.a            |
          \uFEFF{"a": 1}                  | $.a            | 1
          {"o": {"a": 1, "a": 2}}         | $.o            | {"a":1,"a":2}
          {"a": 1, "a$b": 2}              | $.a$b          | 2
          {"\\u540d": 1}                  | $.名           | 1
          {"a.b": {"*": {"": 1}}}         | $['a.b']['*'][""] | 1
          {"it's": 1}                     | $['it\\'s']    | 1
          {"a": [1]}                      | $.a[99999999999999999999] |
          """)
  void differsFromHive(String json, String path, String expected) throws HiveException {
    assertThat(get(json, path)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "a", "$a", "$.", "$..a", "$.*", "$.a[-1]", "$.a[0", "$['a]", "$.a[0]x"})
  void malformedPathIsAnErrorOnlyAsAConstant(String path) throws HiveException {
    assertThat(get("{\"a\":[1]}", path)).isNull();
    Call call = Call.of(JsonGetUDF.class, column("string"), constant("string", path));
    assertThatThrownBy(() -> UdfDriver.of(call))
        .hasMessageStartingWith("json_get: argument 2 (path) is malformed: '" + path + "'");
  }

  @Test
  void passesGbkThrough() throws HiveException {
    // The second bytes of 皗 and 癩 are { and ], and that of 昞 is a backslash.
    byte[] json = "{\"a\": \"北京皗癩\\n\", \"键\": [\"上海\"], \"b\": \"昞x\", \"n\": 1}".getBytes(GBK);
    assertThat(get(json, "$.a")).isEqualTo("北京皗癩\n".getBytes(GBK));
    assertThat(get(json, "$.b")).isEqualTo("昞x".getBytes(GBK));
    assertThat(get(json, "$.n")).isEqualTo("1");
    assertThat(get("{\"o\": {\"键\": [ \"上海\" ]}}".getBytes(GBK), "$.o"))
        .isEqualTo("{\"键\":[\"上海\"]}".getBytes(GBK));
  }

  @Test
  void takesASecondByteOfGbkForAnEscapeWhereItCouldBeOne() throws HiveException {
    byte[] json = "[\"閈n\"]".getBytes(GBK);
    assertThat(json).isEqualTo("[\"é\\n\"]".getBytes(ISO_8859_1));
    assertThat(get(json, "$[0]")).isEqualTo("é\n".getBytes(ISO_8859_1));
    assertThat(get("[\"昞\"]".getBytes(GBK), "$[0]")).isNull();
  }

  @Test
  void followsLongPathsThroughLargeDocuments() throws HiveException {
    int depth = 50_000;
    assertThat(get("{\"a\":".repeat(depth) + 7 + "}".repeat(depth), "$" + ".a".repeat(depth)))
        .isEqualTo("7");
    assertThat(get("[" + "{\"a\":1},".repeat(200_000) + "0]", "$[*].a"))
        .isEqualTo("[" + "1,".repeat(199_999) + "1]");
  }

  @Test
  void wildcardGivesAnArrayHoweverManyMatch() throws HiveException {
    UdfDriver toArray = UdfDriver.of(JsonToArrayUDF.class, "string", "string");
    assertThat(toArray.evaluate("[{\"id\":7}]", "$[*].id")).isEqualTo(row("7"));
    assertThat(toArray.evaluate("[[1,2]]", "$[*]")).isEqualTo(row("[1,2]"));
    assertThat(toArray.evaluate("[[1,2],[3]]", "$[*]")).isEqualTo(row("[1,2]", "[3]"));
    assertThat(toArray.evaluate("[[1,2]]", "$[0]")).isEqualTo(row("1", "2"));
    assertThat(toArray.evaluate("[]", "$")).isEqualTo(List.of());
    assertThat(toArray.evaluate("[7]", "$[0]")).isNull();
  }

  @Test
  void validIsStricterThanGet() throws HiveException {
    UdfDriver valid = UdfDriver.of(JsonValidUDF.class, "string");
    assertThat(get("[\"a\tb\\'\"]", "$[0]")).isEqualTo("a\tb'");
    assertThat(valid.evaluate("[\"a\tb\"]")).isEqualTo(false);
    assertThat(valid.evaluate("[\"a\\'\"]")).isEqualTo(false);
    assertThat(valid.evaluate((Object) "[\"北京\"]".getBytes(GBK))).isEqualTo(true);
  }
}
