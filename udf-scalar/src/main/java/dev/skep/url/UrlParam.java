package dev.skep.url;

import dev.skep.api.Const;
import dev.skep.api.Default;
import dev.skep.api.Example;
import dev.skep.api.ScalarFunction;
import dev.skep.api.Utf8;
import dev.skep.api.Utf8Out;

@ScalarFunction(
    name = "url_param",
    doc = "The decoded value of a parameter in a URL's query.",
    details =
        "The query lies between the first ? and any #. Keys and values are decoded as in"
            + " url_unescape. The first of duplicates wins, a key without = has an empty value, and"
            + " a missing one gives NULL.")
@Example(args = "'https://example.com/s?q=%E5%8C%97%E4%BA%AC&q=2', 'q'", result = "'北京'")
@Example(args = "'/s?wd=%B1%B1%BE%A9#top', 'wd', 'GBK'", result = "'北京'")
@Example(args = "'/s?a=1#b=2', 'b'", result = "NULL")
final class UrlParam {
  private final QueryString query;

  UrlParam(@Const @Default("UTF-8") FormDecoder charset) {
    query = new QueryString(charset);
  }

  void apply(Utf8 url, Utf8 key, Utf8Out out) {
    query.start(url);
    if (query.advanceTo(key)) {
      query.appendValue(out);
    } else {
      out.setNull();
    }
  }
}
