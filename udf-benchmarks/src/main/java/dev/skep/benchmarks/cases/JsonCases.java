package dev.skep.benchmarks.cases;

import static dev.skep.benchmarks.Data.orNull;
import static dev.skep.benchmarks.cases.TextInputs.describe;
import static dev.skep.benchmarks.cases.TextInputs.growing;
import static dev.skep.benchmarks.cases.TextInputs.shortAndLong;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.skep.benchmarks.Case;
import dev.skep.benchmarks.Data;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.jspecify.annotations.Nullable;

/** Reading and writing JSON. */
@SuppressWarnings("deprecation") // Users still write the old UDF base class.
public final class JsonCases {
  private static final String PLAIN = "plain UDF";
  private static final String EVENT_FIELDS =
      "id:int,event:string,ts:bigint,user:struct<name:string,city:string,vip:boolean>,tags:array<string>";
  private static final String ITEMS_FIELD =
      ",items:array<struct<sku:int,title:string,price:double>>";
  private static final String STRUCT =
      "struct<id:bigint,name:string,score:double,tags:array<string>>";
  private static final JsonFactory JSON = new JsonFactory();

  // Each of these makes about 10 KB.
  private static final int LONG_ITEMS = 150;
  private static final int LONG_STRINGS = 650;
  private static final int LONG_MEMBERS = 400;
  private static final int LONG_TAGS = 1200;

  private JsonCases() {}

  static List<Case> all() {
    List<Case> cases = new ArrayList<>();
    cases.add(get("$.user.city", 0));
    cases.add(get("$.items[*].sku", 14).rows(1024));
    cases.add(growing(LONG_ITEMS, items -> get("$.items[*].sku", items)));
    cases.add(get("$.user.city", 1500).rows(32));
    cases.addAll(shortAndLong(0, LONG_ITEMS, JsonCases::valid));
    cases.addAll(shortAndLong(10, LONG_STRINGS, JsonCases::arrayLength));
    cases.addAll(shortAndLong(10, LONG_STRINGS, JsonCases::toArray));
    cases.addAll(shortAndLong(8, LONG_MEMBERS, JsonCases::toMap));
    cases.addAll(shortAndLong(0, LONG_ITEMS, JsonCases::fromJson));
    cases.addAll(shortAndLong(3, LONG_TAGS, JsonCases::write));
    cases.addAll(shortAndLong(10, LONG_STRINGS, JsonCases::explodeArray));
    cases.addAll(shortAndLong(8, LONG_MEMBERS, JsonCases::each));
    cases.addAll(shortAndLong(0, LONG_ITEMS, JsonCases::columns));
    Collections.addAll(
        cases,
        events("json_collect(j)", 0)
            .peer("Hive and plain UDF", "collect_list(if(f(j), j, NULL))", Valid.class)
            .then("concat('[', concat_ws(',', r), ']')"),
        Case.of("json_array_agg(v)", "256 structs a group")
            .column("v", STRUCT, random -> struct(random, 3))
            .peer("Hive and Hivemall", "collect_list(f(v))", hivemall.tools.json.ToJsonUDF.class)
            .then("concat('[', concat_ws(',', r), ']')"),
        Case.of("json_object_agg(k, n)", "256 keys a group")
            .column("k", "string", random -> Data.word(random) + random.nextInt())
            .column("n", "int", Random::nextInt)
            .peer("SQL", "collect_list(concat('\"', k, '\":', n))")
            .then("concat('{', concat_ws(',', sort_array(r)), '}')"));
    return cases;
  }

  private static Case get(String path, int items) {
    return events("json_get(j, '" + path + "')", items)
        .peer("Hive", "get_json_object(j, '" + path + "')");
  }

  private static Case valid(int items) {
    return events("json_valid(j)", items).peer(PLAIN, "f(j)", Valid.class);
  }

  private static Case arrayLength(int strings) {
    return arrays("json_array_length(j)", strings).peer(PLAIN, "f(j)", ArrayLength.class);
  }

  private static Case toArray(int strings) {
    return arrays("json_to_array(j)", strings)
        .peer("Brickhouse", "f(j)", brickhouse.udf.json.JsonSplitUDF.class);
  }

  private static Case toMap(int members) {
    return objects("json_to_map(j)", members)
        .peer("Hive", "json_read(j, 'map<string,string>')")
        .peer("Brickhouse", "f(j, 'string,string')", brickhouse.udf.json.JsonMapUDF.class);
  }

  /** Hivemall's from_json does not link against Hive 4. */
  private static Case fromJson(int items) {
    String type = "'struct<" + EVENT_FIELDS + (items == 0 ? "" : ITEMS_FIELD) + ">'";
    return events("from_json(j, " + type + ")", items).peer("Hive", "json_read(j, " + type + ")");
  }

  private static Case write(int tags) {
    return Case.of("json_write(v)", "struct of 4, " + tags + " tags")
        .column("v", STRUCT, random -> struct(random, tags))
        .peer("Hivemall", "f(v)", hivemall.tools.json.ToJsonUDF.class)
        .peer("Brickhouse", "f(v)", brickhouse.udf.json.ToJsonUDF.class);
  }

  private static Case explodeArray(int strings) {
    return arrays("explode_json_array(j)", strings)
        .peer("Hive", "posexplode(json_read(j, 'array<string>'))")
        .peer("Brickhouse", "posexplode(f(j))", brickhouse.udf.json.JsonSplitUDF.class);
  }

  private static Case each(int members) {
    return objects("json_each(j)", members)
        .peer("Hive", "explode(json_read(j, 'map<string,string>'))");
  }

  private static Case columns(int items) {
    return events("json_columns(j, '$.id', '$.event', '$.ts')", items)
        .peer("Hive", "json_tuple(j, 'id', 'event', 'ts')");
  }

  private static Case events(String call, int items) {
    return Case.of(call, describe(130 + 67 * items))
        .column("j", "string", orNull(random -> event(random, items)));
  }

  private static Case arrays(String call, int strings) {
    return Case.of(call, strings + " strings")
        .column("j", "string", random -> joined("[]", strings, i -> phrase(random)));
  }

  private static Case objects(String call, int members) {
    return Case.of(call, members + " members")
        .column(
            "j",
            "string",
            random -> joined("{}", members, i -> "\"key" + i + "\":" + phrase(random)));
  }

  private static String phrase(Random random) {
    return '"' + Data.words(random, 12) + '"';
  }

  private static String event(Random random, int items) {
    Function<Integer, String> item =
        i ->
            "{\"sku\":%s,\"title\":\"%s\",\"price\":%s}"
                .formatted(
                    random.nextInt(999_999),
                    Data.words(random, 24),
                    random.nextInt(99_999) / 100.0);
    return ("{\"id\":%s,\"event\":\"%s\",\"ts\":%s,\"user\":{\"name\":\"%s\",\"city\":\"%s\",\"vip\":%s},"
            + "\"tags\":%s%s}")
        .formatted(
            random.nextInt(1 << 30),
            Data.word(random),
            1_700_000_000_000L + random.nextInt(),
            Data.word(random),
            Data.chineseWord(random),
            random.nextBoolean(),
            joined("[]", random.nextInt(4), i -> '"' + Data.word(random) + '"'),
            items == 0 ? "" : ",\"items\":" + joined("[]", items, item));
  }

  private static String joined(String brackets, int count, Function<Integer, String> part) {
    return IntStream.range(0, count)
        .mapToObj(part::apply)
        .collect(joining(",", brackets.substring(0, 1), brackets.substring(1)));
  }

  private static List<Object> struct(Random random, int tags) {
    return List.of(
        random.nextLong(1L << 40),
        Data.words(random, 16),
        random.nextInt(99_999) / 100.0,
        Data.list(random, tags, Data::word));
  }

  public static final class Valid extends UDF {
    public @Nullable Boolean evaluate(@Nullable String json) {
      if (json == null) {
        return null;
      }
      try (JsonParser parser = JSON.createParser(json)) {
        return parser.nextToken() != null && parser.skipChildren().nextToken() == null;
      } catch (IOException malformed) {
        return false;
      }
    }
  }

  public static final class ArrayLength extends UDF {
    public @Nullable Integer evaluate(String json) {
      try (JsonParser parser = JSON.createParser(json)) {
        int length = 0;
        for (parser.nextToken(); !parser.nextToken().isStructEnd(); parser.skipChildren()) {
          length++;
        }
        return length;
      } catch (IOException malformed) {
        return null;
      }
    }
  }
}
