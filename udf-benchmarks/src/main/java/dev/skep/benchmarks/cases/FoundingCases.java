package dev.skep.benchmarks.cases;

import static dev.skep.benchmarks.Data.orNull;
import static dev.skep.benchmarks.cases.TextInputs.LONG_BYTES;
import static dev.skep.benchmarks.cases.TextInputs.LONG_PAIRS;
import static dev.skep.benchmarks.cases.TextInputs.describe;
import static dev.skep.benchmarks.cases.TextInputs.growing;
import static dev.skep.benchmarks.cases.TextInputs.onPairs;
import static dev.skep.benchmarks.cases.TextInputs.onWords;
import static dev.skep.benchmarks.cases.TextInputs.shortAndLong;

import dev.skep.benchmarks.Case;
import dev.skep.benchmarks.Data;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.jspecify.annotations.Nullable;

/** The text and number functions that Skep began with. */
@SuppressWarnings("deprecation") // Users still write the old UDF base class.
public final class FoundingCases {
  private static final String PLAIN = "plain UDF";

  private FoundingCases() {}

  static List<Case> all() {
    List<Case> cases = new ArrayList<>(shortAndLong(30, LONG_BYTES, FoundingCases::removeSpaces));
    cases.addAll(shortAndLong(20, LONG_BYTES, FoundingCases::initialUpper));
    cases.addAll(shortAndLong(6, LONG_PAIRS, FoundingCases::explodeKv));
    cases.add(splitMap("2 pairs", random -> Data.pairs(random, 2, ",")));
    cases.add(growing(LONG_BYTES, FoundingCases::splitLongValues));
    Collections.addAll(
        cases,
        ranks("int columns", "int", number -> number)
            .peer(PLAIN, "f(r, p)", RankPosition.class)
            .peer("SQL", "if(p <= 0, r, (p - 1) * 10 + r)"),
        ranks("string columns", "string", String::valueOf)
            .peer(PLAIN, "f(r, p)", RankPositionOfText.class),
        Case.of("calc(a, b, '*')", "bigint columns")
            .column("a", "bigint", orNull(random -> random.nextLong(1_000_000)))
            .column("b", "bigint", random -> random.nextLong(1_000_000))
            .peer(PLAIN, "f(a, b, '*')", Calc.class),
        Case.of("zodiac(d)", "yyyy-MM-dd")
            .column(
                "d",
                "string",
                orNull(random -> LocalDate.ofEpochDay(random.nextInt(20_000)).toString()))
            .peer(PLAIN, "f(d)", Zodiac.class),
        Case.of("group_concat(s)", "256 words a group")
            .column("s", "string", orNull(Data::word))
            .peer("Hive", "collect_list(s)")
            .then("concat_ws(',', r)"));
    return cases;
  }

  private static Case removeSpaces(int bytes) {
    return onWords("remove_spaces(s)", bytes)
        .peer(PLAIN, "f(s)", RemoveSpaces.class)
        .peer("Hive", "replace(s, ' ', '')");
  }

  private static Case initialUpper(int bytes) {
    return onWords("initial_upper(s)", bytes).peer(PLAIN, "f(s)", InitialUpper.class);
  }

  private static Case explodeKv(int pairs) {
    return onPairs("explode_kv(s)", pairs).peer("Hive", "explode(str_to_map(s, ';', ':'))");
  }

  /** Further pairs would not be read, so it is the values that grow. */
  private static Case splitLongValues(int bytes) {
    return splitMap(
        "2 pairs, " + describe(bytes),
        random ->
            "key0:" + Data.words(random, bytes / 2) + ",key1:" + Data.words(random, bytes / 2));
  }

  private static Case splitMap(String input, Function<Random, @Nullable Object> text) {
    return Case.of("split_map(s)", input)
        .column("s", "string", text)
        .peer("Hive", "stack(1, str_to_map(s)['key0'], str_to_map(s)['key1'])");
  }

  private static Case ranks(String input, String type, Function<Integer, Object> spelling) {
    return Case.of("rank_position(r, p)", input)
        .column("r", type, orNull(random -> spelling.apply(random.nextInt(1, 11))))
        .column("p", type, random -> spelling.apply(random.nextInt(200)));
  }

  /** The quickest plain way. It knows only U+0020, which is all that these inputs hold. */
  public static final class RemoveSpaces extends UDF {
    public @Nullable String evaluate(@Nullable String text) {
      return text == null ? null : text.replace(" ", "");
    }
  }

  public static final class InitialUpper extends UDF {
    public @Nullable String evaluate(@Nullable String text) {
      return text == null || text.isEmpty()
          ? text
          : Character.toTitleCase(text.charAt(0)) + text.substring(1);
    }
  }

  public static final class RankPosition extends UDF {
    public @Nullable Long evaluate(@Nullable Integer rank, @Nullable Integer page) {
      if (rank == null || page == null) {
        return null;
      }
      return page <= 0 ? rank : (page - 1) * 10L + rank;
    }
  }

  public static final class RankPositionOfText extends UDF {
    public @Nullable Long evaluate(@Nullable String rank, @Nullable String page) {
      if (rank == null || page == null) {
        return null;
      }
      long pages = Long.parseLong(page.trim());
      return Long.parseLong(rank.trim()) + (pages <= 0 ? 0 : (pages - 1) * 10);
    }
  }

  public static final class Calc extends UDF {
    public @Nullable Long evaluate(@Nullable Long a, @Nullable Long b, String op) {
      if (a == null || b == null) {
        return null;
      }
      return switch (op) {
        case "+" -> a + b;
        case "-" -> a - b;
        case "*" -> a * b;
        default -> b == 0 ? null : (Long) (op.equals("/") ? a / b : a % b);
      };
    }
  }

  public static final class Zodiac extends UDF {
    private static final String[] SIGNS =
        "Capricorn Aquarius Pisces Aries Taurus Gemini Cancer Leo Virgo Libra Scorpio Sagittarius"
            .split(" ", -1);
    private static final int[] FIRST_DAYS = {20, 19, 21, 20, 21, 21, 23, 23, 23, 23, 22, 22};

    public @Nullable String evaluate(@Nullable String text) {
      if (text == null) {
        return null;
      }
      LocalDate date = LocalDate.parse(text);
      int month = date.getMonthValue();
      return SIGNS[date.getDayOfMonth() >= FIRST_DAYS[month - 1] ? month % 12 : month - 1];
    }
  }
}
