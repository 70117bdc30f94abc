package dev.skep.url;

import com.google.common.net.InternetDomainName;
import dev.skep.api.Example;
import dev.skep.api.ScalarFunction;
import dev.skep.api.Utf8;
import dev.skep.api.Utf8Out;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

@ScalarFunction(
    name = "url_domain",
    doc = "The registrable domain of a URL's host, in lower case.",
    details =
        "That is a public suffix and one more label, by the Public Suffix List in this release's"
            + " Guava, private suffixes such as github.io included. The scheme may be left out. An"
            + " IP address, a bare suffix, a suffix that is not listed and a malformed host give"
            + " NULL. Punycode is not converted.")
@Example(args = "'https://news.sina.com.cn/x'", result = "'sina.com.cn'")
@Example(args = "'WWW.Example.CO.UK:8080?q=1'", result = "'example.co.uk'")
@Example(args = "'http://192.0.2.1/'", result = "NULL")
final class UrlDomain {
  /** DNS allows 253 characters and a final dot, and each takes at most four bytes. */
  private static final int LONGEST_HOST = 4 * 254;

  private static final int REMEMBERED_HOSTS = 4096;

  /** A host and its domain, which is empty if there is none, in space that the next host reuses. */
  private static final class Answer {
    final Utf8Out hostAndDomain = new Utf8Out();
    int hostLength;
  }

  private final UrlHost hosts = new UrlHost();
  private final Utf8 view = new Utf8();

  // Logs repeat their hosts, and the look-up costs far more than finding the host does.
  private final @Nullable Answer[] recent = new Answer[REMEMBERED_HOSTS];

  @Nullable Utf8 apply(Utf8 url) {
    Utf8 host = hosts.of(url);
    if (host.byteLength() > LONGEST_HOST) {
      return null;
    }
    int slot = host.hashCode() & (REMEMBERED_HOSTS - 1);
    Answer answer = recent[slot];
    if (answer == null) {
      answer = new Answer();
      recent[slot] = answer;
    }
    Utf8Out text = answer.hostAndDomain;
    if (answer.hostLength != host.byteLength() || !text.viewIn(view).startsWith(host, 0)) {
      answer.hostLength = host.byteLength();
      text.clear();
      text.append(host);
      text.append(lookUp(host.toString()));
    }
    view.wrap(text.viewIn(view), answer.hostLength, text.byteLength());
    return view.isEmpty() ? null : view;
  }

  private static String lookUp(String host) {
    // Guava would take the mark of a byte that is not UTF-8 for a letter.
    if (host.indexOf('\uFFFD') >= 0) {
      return "";
    }
    try {
      InternetDomainName name = InternetDomainName.from(host.toLowerCase(Locale.ROOT));
      return name.isUnderPublicSuffix() ? name.topPrivateDomain().toString() : "";
    } catch (IllegalArgumentException malformed) {
      return "";
    }
  }
}
