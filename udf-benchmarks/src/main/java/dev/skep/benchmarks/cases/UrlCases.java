package dev.skep.benchmarks.cases;

import static dev.skep.benchmarks.Data.orNull;
import static dev.skep.benchmarks.cases.TextInputs.LONG_BYTES;
import static dev.skep.benchmarks.cases.TextInputs.describe;
import static dev.skep.benchmarks.cases.TextInputs.growing;
import static dev.skep.benchmarks.cases.TextInputs.onWords;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.InetAddresses;
import com.google.common.net.InternetDomainName;
import dev.skep.benchmarks.Case;
import dev.skep.benchmarks.Data;
import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.jspecify.annotations.Nullable;

/** URLs and IP addresses. */
@SuppressWarnings("deprecation") // Users still write the old UDF base class.
public final class UrlCases {
  private static final String PLAIN = "plain UDF";
  private static final List<String> SUFFIXES = List.of("com", "cn", "com.cn", "co.uk", "org");

  /** This many parameters make about 10 KB. */
  private static final int LONG_QUERY = 500;

  private UrlCases() {}

  static List<Case> all() {
    return List.of(
        encode(40),
        growing(LONG_BYTES, UrlCases::encode),
        unescape("UTF-8", 40),
        unescape("GBK", 40),
        growing(LONG_BYTES, bytes -> unescape("UTF-8", bytes)),
        param(5),
        growing(LONG_QUERY, UrlCases::param),
        params(5),
        growing(LONG_QUERY, UrlCases::params),
        domain("500 hosts", 500, 4096),
        domain("no host repeats", Integer.MAX_VALUE, 32_768),
        Case.of("ip_to_long(s)", "IPv4")
            .column("s", "string", orNull(UrlCases::ip))
            .peer(PLAIN, "f(s)", ToLong.class),
        Case.of("long_to_ip(n)", "IPv4")
            .column("n", "bigint", orNull(random -> random.nextLong(1L << 32)))
            .peer(PLAIN, "f(n)", ToIp.class),
        Case.of("ip_in_cidr(s, '64.0.0.0/3')", "IPv4")
            .column("s", "string", orNull(UrlCases::ip))
            .peer(PLAIN, "f(s, '64.0.0.0/3')", InCidr.class));
  }

  private static Case encode(int bytes) {
    return onWords("url_encode(s)", bytes).peer(PLAIN, "f(s)", Encode.class);
  }

  private static Case unescape(String charset, int bytes) {
    return Case.of("url_unescape(s, '" + charset + "')", describe(bytes) + " of " + charset)
        .column(
            "s",
            "string",
            orNull(
                random -> URLEncoder.encode(Data.words(random, bytes), Charset.forName(charset))))
        .peer(PLAIN, "f(s, '" + charset + "')", Decode.class);
  }

  private static Case param(int parameters) {
    return onQueries("url_param(u, 'q')", parameters)
        .peer(PLAIN, "f(u, 'q')", Param.class)
        .peer("Hive", "f(parse_url(u, 'QUERY', 'q'), 'UTF-8')", Decode.class);
  }

  private static Case params(int parameters) {
    return onQueries("url_params(u)", parameters).peer(PLAIN, "f(u)", Params.class);
  }

  private static Case onQueries(String call, int parameters) {
    return Case.of(call, parameters + " parameters")
        .column("u", "string", random -> url(random, 1000, parameters));
  }

  private static Case domain(String input, int hosts, int rows) {
    return Case.of("url_domain(u)", input)
        .column("u", "string", random -> url(random, hosts, 5))
        .rows(rows)
        .peer(PLAIN, "f(u)", Domain.class);
  }

  /** Any parameters beyond five come first. */
  private static String url(Random random, int hosts, int parameters) {
    StringBuilder more = new StringBuilder();
    for (int i = 5; i < parameters; i++) {
      more.append("p" + i + "=" + URLEncoder.encode(Data.words(random, 8), UTF_8) + "&");
    }
    int host = random.nextInt(hosts);
    return "https://www.site%s.%s/%s?%sfrom=%s&page=%s&q=%s&uid=%s&ref=%s"
        .formatted(
            host,
            SUFFIXES.get(host % SUFFIXES.size()),
            Data.word(random),
            more,
            Data.word(random),
            random.nextInt(50),
            URLEncoder.encode(Data.words(random, 16), UTF_8),
            random.nextInt(1 << 30),
            Data.word(random));
  }

  private static String ip(Random random) {
    return InetAddresses.fromInteger(random.nextInt()).getHostAddress();
  }

  private static long number(String ip) {
    long number = 0;
    for (String part : ip.split("\\.", -1)) {
      number = number << 8 | Integer.parseInt(part);
    }
    return number;
  }

  private static String[] pairs(String url) {
    return url.substring(url.indexOf('?') + 1).split("&", -1);
  }

  public static final class Encode extends UDF {
    public @Nullable String evaluate(@Nullable String text) {
      return text == null ? null : URLEncoder.encode(text, UTF_8);
    }
  }

  public static final class Decode extends UDF {
    public @Nullable String evaluate(@Nullable String text, String charset) throws IOException {
      return text == null ? null : URLDecoder.decode(text, charset);
    }
  }

  public static final class Param extends UDF {
    public @Nullable String evaluate(String url, String key) {
      for (String pair : pairs(url)) {
        if (pair.startsWith(key) && pair.startsWith("=", key.length())) {
          return URLDecoder.decode(pair.substring(key.length() + 1), UTF_8);
        }
      }
      return null;
    }
  }

  public static final class Params extends UDF {
    public Map<String, String> evaluate(String url) {
      Map<String, String> params = new LinkedHashMap<>();
      for (String pair : pairs(url)) {
        String[] parts = pair.split("=", 2);
        params.putIfAbsent(URLDecoder.decode(parts[0], UTF_8), URLDecoder.decode(parts[1], UTF_8));
      }
      return params;
    }
  }

  public static final class Domain extends UDF {
    public String evaluate(String url) {
      return InternetDomainName.from(URI.create(url).getHost()).topPrivateDomain().toString();
    }
  }

  public static final class ToLong extends UDF {
    public @Nullable Long evaluate(@Nullable String ip) {
      return ip == null ? null : number(ip);
    }
  }

  public static final class ToIp extends UDF {
    public @Nullable String evaluate(@Nullable Long n) {
      return n == null
          ? null
          : (n >> 24) + "." + (n >> 16 & 255) + "." + (n >> 8 & 255) + "." + (n & 255);
    }
  }

  public static final class InCidr extends UDF {
    public @Nullable Boolean evaluate(@Nullable String ip, String cidr) {
      String[] parts = cidr.split("/", 2);
      return ip == null
          ? null
          : (number(ip) ^ number(parts[0])) >> (32 - Integer.parseInt(parts[1])) == 0;
    }
  }
}
