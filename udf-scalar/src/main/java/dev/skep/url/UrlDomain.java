package dev.skep.url;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.InternetDomainName;
import dev.skep.api.Example;
import dev.skep.api.ScalarFunction;
import dev.skep.api.Utf8;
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

  private static final int SLOT_SIZE = 128;
  private static final int LENGTHS = 2;

  private final UrlHost hosts = new UrlHost();
  private final Utf8 view = new Utf8();

  /**
   * Logs repeat their hosts, and the look-up costs far more than finding the host does. Each slot
   * holds the lengths of a host and of its domain, then their bytes.
   */
  private final byte[] recent = new byte[REMEMBERED_HOSTS * SLOT_SIZE];

  @Nullable Utf8 apply(Utf8 url) {
    Utf8 host = hosts.of(url);
    if (host.byteLength() > LONGEST_HOST) {
      return null;
    }
    int slot = (host.hashCode() & (REMEMBERED_HOSTS - 1)) * SLOT_SIZE;
    view.wrap(recent, slot + LENGTHS, recent[slot]);
    if (view.equals(host)) {
      view.wrap(recent, slot + LENGTHS + recent[slot], recent[slot + 1]);
    } else {
      byte[] domain = lookUp(host.toString()).getBytes(UTF_8);
      remember(slot, host, domain);
      view.wrap(domain, 0, domain.length);
    }
    return view.isEmpty() ? null : view;
  }

  private void remember(int slot, Utf8 host, byte[] domain) {
    int length = host.byteLength();
    if (LENGTHS + length + domain.length <= SLOT_SIZE) {
      recent[slot] = (byte) length;
      recent[slot + 1] = (byte) domain.length;
      System.arraycopy(host.array(), host.offset(), recent, slot + LENGTHS, length);
      System.arraycopy(domain, 0, recent, slot + LENGTHS + length, domain.length);
    }
  }

  /** The domain, or an empty string if there is none. */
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
