package dev.skep.json;

import dev.skep.api.Example;
import dev.skep.api.ScalarFunction;
import dev.skep.api.Utf8;
import dev.skep.common.json.JsonDocument;

@ScalarFunction(
    name = "json_valid",
    doc = "Whether text is exactly one JSON value, by the grammar of RFC 8259.",
    details =
        "A leading byte order mark is ignored, and the charset within strings is not checked. Raw"
            + " control characters and unknown escapes are invalid, though json_get reads them."
            + " More than 10 million keys and values are an error."
            + JsonDocument.BACKSLASH_LIMIT)
@Example(args = "'{\"a\": [1, null]}'", result = "true")
@Example(args = "'12.5'", result = "true")
@Example(args = "'{\"a\": 1,}'", result = "false")
final class JsonValid {
  private final JsonDocument document = new JsonDocument();

  boolean apply(Utf8 text) {
    return document.readStrictly(text);
  }
}
