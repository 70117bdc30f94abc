package dev.skep.benchmarks.cases;

import static dev.skep.benchmarks.Data.orNull;
import static dev.skep.benchmarks.cases.TextInputs.LONG_BYTES;
import static dev.skep.benchmarks.cases.TextInputs.LONG_PAIRS;
import static dev.skep.benchmarks.cases.TextInputs.describe;
import static dev.skep.benchmarks.cases.TextInputs.onPairs;
import static dev.skep.benchmarks.cases.TextInputs.onWords;
import static dev.skep.benchmarks.cases.TextInputs.shortAndLong;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.benchmarks.Case;
import dev.skep.benchmarks.Data;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.MurmurHash3;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.jspecify.annotations.Nullable;

/** Functions that search, split, compare and hash text. */
@SuppressWarnings("deprecation") // Users still write the old UDF base class.
public final class TextCases {
  private static final String PLAIN = "plain UDF";
  private static final List<String> KEYWORDS = keywords();

  private TextCases() {}

  static List<Case> all() {
    List<Case> cases = new ArrayList<>(shortAndLong(100, LONG_BYTES, TextCases::extractAll));
    cases.addAll(shortAndLong(60, LONG_BYTES, TextCases::splitPart));
    cases.addAll(shortAndLong(6, LONG_PAIRS, TextCases::keyvalue));
    cases.addAll(shortAndLong(30, LONG_BYTES, TextCases::normalize));
    cases.addAll(shortAndLong(200, LONG_BYTES, TextCases::findKeywords));
    // The peer takes quadratic time, so longer text would say little.
    cases.addAll(shortAndLong(30, 1000, TextCases::jaroWinkler));
    cases.add(
        Case.of("version_compare(v, '8.10.2')", "3 parts")
            .column("v", "string", orNull(TextCases::version))
            .peer(PLAIN, "f(v, '8.10.2')", Versions.class));
    cases.addAll(shortAndLong(30, LONG_BYTES, TextCases::murmur));
    cases.addAll(shortAndLong(60, LONG_BYTES, TextCases::explodeSplit));
    cases.addAll(shortAndLong(6, LONG_PAIRS, TextCases::kvColumns));
    cases.addAll(shortAndLong(60, LONG_BYTES, TextCases::transArray));
    return cases;
  }

  private static Case extractAll(int bytes) {
    return onWords("regexp_extract_all(s, '([a-f][a-z]+) ')", bytes)
        .peer(PLAIN, "f(s, '([a-f][a-z]+) ')", ExtractAll.class);
  }

  /** The part lies about a third of the way in. */
  private static Case splitPart(int bytes) {
    int part = bytes / 20;
    return onWords("split_part(s, ' ', " + part + ")", bytes)
        .peer("Hive", "split(s, ' ')[" + (part - 1) + "]");
  }

  private static Case keyvalue(int pairs) {
    String key = "'key" + (pairs - 2) + "'";
    return onPairs("keyvalue(s, " + key + ")", pairs)
        .peer("Hive", "str_to_map(s, ';', ':')[" + key + "]");
  }

  private static Case normalize(int bytes) {
    return onWords("normalize_query(s)", bytes).peer(PLAIN, "f(s)", Normalize.class);
  }

  private static Case findKeywords(int bytes) {
    String keywords = "'" + String.join(",", KEYWORDS) + "'";
    return Case.of("find_keywords(s, " + keywords + ")", describe(bytes) + ", 200 keywords")
        .column(
            "s",
            "string",
            orNull(random -> Data.words(random, bytes) + KEYWORDS.get(random.nextInt(200))))
        .comparing(Data.ignoringOrder())
        .peer(PLAIN, "f(s)", Keywords.class);
  }

  private static Case jaroWinkler(int bytes) {
    return onWords("jaro_winkler_similarity(s, t)", bytes)
        .column("t", "string", random -> Data.words(random, bytes))
        .peer(PLAIN, "f(s, t)", JaroWinkler.class);
  }

  private static String version(Random random) {
    return random.nextInt(7, 10) + "." + random.nextInt(20) + "." + random.nextInt(99);
  }

  private static Case murmur(int bytes) {
    return onWords("murmur3_32(s)", bytes).peer(PLAIN, "f(s)", Murmur.class);
  }

  private static Case explodeSplit(int bytes) {
    return onWords("explode_split(s, ' ')", bytes).peer("Hive", "posexplode(split(s, ' '))");
  }

  private static Case kvColumns(int pairs) {
    String key = "'key" + (pairs - 2) + "'";
    return onPairs("kv_columns(s, ';', ':', 'key1', " + key + ")", pairs)
        .peer(
            "Hive",
            "stack(1, str_to_map(s, ';', ':')['key1'], str_to_map(s, ';', ':')[" + key + "])");
  }

  private static Case transArray(int bytes) {
    return Case.of("trans_array(0, ' ', s)", describe(bytes))
        .column("s", "string", random -> Data.words(random, bytes))
        .peer("Hive", "explode(split(s, ' '))");
  }

  private static List<String> keywords() {
    Random random = new Random(0);
    return Stream.generate(
            () -> random.nextBoolean() ? Data.word(random) : Data.chineseWord(random))
        .distinct()
        .limit(200)
        .toList();
  }

  public static final class ExtractAll extends UDF {
    private @Nullable Pattern pattern;

    public @Nullable List<String> evaluate(@Nullable String text, String regex) {
      if (text == null) {
        return null;
      }
      if (pattern == null) {
        pattern = Pattern.compile(regex);
      }
      List<String> found = new ArrayList<>();
      for (Matcher matcher = pattern.matcher(text); matcher.find(); ) {
        found.add(matcher.group(1));
      }
      return found;
    }
  }

  public static final class Normalize extends UDF {
    private static final Pattern SPACES = Pattern.compile("\\s+");

    public @Nullable String evaluate(@Nullable String text) {
      if (text == null) {
        return null;
      }
      String lower = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
      return SPACES.matcher(lower).replaceAll(" ").trim();
    }
  }

  public static final class Keywords extends UDF {
    public @Nullable List<String> evaluate(@Nullable String text) {
      return text == null ? null : KEYWORDS.stream().filter(text::contains).toList();
    }
  }

  /** The textbook algorithm. */
  public static final class JaroWinkler extends UDF {
    public @Nullable Double evaluate(@Nullable String a, @Nullable String b) {
      if (a == null || b == null) {
        return null;
      }
      int reach = Math.max(0, Math.max(a.length(), b.length()) / 2 - 1);
      boolean[] taken = new boolean[b.length()];
      char[] matched = new char[a.length()];
      int count = 0;
      for (int i = 0; i < a.length(); i++) {
        for (int j = Math.max(0, i - reach); j < Math.min(b.length(), i + reach + 1); j++) {
          if (!taken[j] && a.charAt(i) == b.charAt(j)) {
            taken[j] = true;
            matched[count++] = a.charAt(i);
            break;
          }
        }
      }
      double swaps = 0;
      for (int j = 0, i = 0; j < b.length(); j++) {
        swaps += taken[j] && matched[i++] != b.charAt(j) ? 0.5 : 0;
      }
      int prefix = 0;
      while (prefix < 4 && a.regionMatches(0, b, 0, prefix + 1)) {
        prefix++;
      }
      double m = count;
      double jaro = count == 0 ? 0 : (m / a.length() + m / b.length() + (m - swaps) / m) / 3;
      return jaro + 0.1 * prefix * (1 - jaro);
    }
  }

  public static final class Versions extends UDF {
    public @Nullable Integer evaluate(@Nullable String a, @Nullable String b) {
      if (a == null || b == null) {
        return null;
      }
      String[] left = a.split("\\.", -1);
      String[] right = b.split("\\.", -1);
      int order = 0;
      for (int i = 0; order == 0 && i < Math.max(left.length, right.length); i++) {
        order =
            Long.compare(
                i < left.length ? Long.parseLong(left[i]) : 0,
                i < right.length ? Long.parseLong(right[i]) : 0);
      }
      return order;
    }
  }

  public static final class Murmur extends UDF {
    public @Nullable Integer evaluate(@Nullable String text) {
      if (text == null) {
        return null;
      }
      byte[] bytes = text.getBytes(UTF_8);
      return MurmurHash3.hash32x86(bytes);
    }
  }
}
