package dev.skep.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/**
 * A function as the manifest of its jar describes it.
 *
 * @param kind scalar, aggregate or table
 */
public record FunctionEntry(
    String name,
    String kind,
    String className,
    String family,
    String doc,
    String details,
    List<String> traits,
    List<Signature> signatures,
    List<Example> examples) {
  static final String MANIFEST = "META-INF/skep/functions.jsonl";

  /**
   * One way to call a function.
   *
   * @param text how help shows it
   * @param isNative whether Hive runs it as a native vector expression
   */
  public record Signature(
      String text, String result, boolean isNative, List<Parameter> parameters) {}

  /** A parameter of a signature. */
  public record Parameter(String name, String type, boolean constant, boolean optional) {}

  /**
   * A call and its result. Rows, arguments and results are SQL expressions, and the arguments refer
   * to the rows by the columns' names.
   */
  public record Example(
      String call,
      List<String> columns,
      List<List<String>> rows,
      List<String> args,
      List<List<String>> result) {}

  /** Lists the functions that Skep's processor generated anywhere on a class path. */
  public static List<FunctionEntry> onClassPath(ClassLoader loader) throws IOException {
    List<FunctionEntry> entries = new ArrayList<>();
    for (URL manifest : Collections.list(loader.getResources(MANIFEST))) {
      entries.addAll(readAll(manifest.openStream()));
    }
    return entries;
  }

  static List<FunctionEntry> readAll(InputStream manifest) throws IOException {
    try (manifest) {
      return new String(manifest.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.isBlank())
          .map(line -> parse(JsonParser.parseString(line).getAsJsonObject()))
          .toList();
    } catch (JsonParseException | IllegalStateException e) {
      throw new IOException(MANIFEST + " is damaged", e);
    }
  }

  private static FunctionEntry parse(JsonObject json) {
    return new FunctionEntry(
        field(json, "name").getAsString(),
        field(json, "kind").getAsString(),
        field(json, "class").getAsString(),
        field(json, "family").getAsString(),
        field(json, "doc").getAsString(),
        field(json, "details").getAsString(),
        strings(field(json, "traits")),
        list(field(json, "signatures"), FunctionEntry::signature),
        list(field(json, "examples"), FunctionEntry::example));
  }

  private static Signature signature(JsonElement json) {
    return new Signature(
        field(json, "text").getAsString(),
        field(json, "result").getAsString(),
        field(json, "native").getAsBoolean(),
        list(field(json, "parameters"), FunctionEntry::parameter));
  }

  private static Parameter parameter(JsonElement json) {
    return new Parameter(
        field(json, "name").getAsString(),
        field(json, "type").getAsString(),
        field(json, "constant").getAsBoolean(),
        field(json, "optional").getAsBoolean());
  }

  private static Example example(JsonElement json) {
    return new Example(
        field(json, "call").getAsString(),
        strings(field(json, "columns")),
        list(field(json, "rows"), FunctionEntry::strings),
        strings(field(json, "args")),
        list(field(json, "result"), FunctionEntry::strings));
  }

  private static JsonElement field(JsonElement json, String name) {
    JsonElement value = json.getAsJsonObject().get(name);
    if (value == null) {
      throw new JsonParseException("an entry of " + MANIFEST + " has no " + name);
    }
    return value;
  }

  private static List<String> strings(JsonElement json) {
    return list(json, JsonElement::getAsString);
  }

  private static <T> List<T> list(JsonElement json, Function<JsonElement, T> element) {
    JsonArray array = json.getAsJsonArray();
    return array.asList().stream().map(element).toList();
  }
}
