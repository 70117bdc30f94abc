package dev.skep.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * A jar built with Skep's processor. Once installed, its file name tells which functions are its
 * library's, whatever their version.
 *
 * @param library the manifest's Implementation-Title, or else the file's name before its version
 * @param version the manifest's Implementation-Version, or else the one in the file's name, or 0
 * @param hash the first twelve hex digits of the file's SHA-256
 */
public record FunctionJar(
    Path file, String library, String version, String hash, List<FunctionEntry> functions) {
  private static final Pattern FILE_NAME = Pattern.compile("(.+?)(?:-(\\d.*?))?(?:\\.jar)?");
  private static final Pattern INSTALLED_NAME =
      Pattern.compile("(?:.*/)?([^/]+?)-(\\d[^/]*)-[0-9a-f]{12}\\.jar");

  /** Reads a jar's identity and the list of its functions. */
  public static FunctionJar read(Path file) {
    try (JarFile jar = new JarFile(file.toFile());
        InputStream bytes = Files.newInputStream(file)) {
      ZipEntry entry = jar.getEntry(FunctionEntry.MANIFEST);
      if (entry == null) {
        throw new IOException(
            "it has no " + FunctionEntry.MANIFEST + ". Build it with Skep's annotation processor.");
      }
      Matcher name = FILE_NAME.matcher(file.getFileName().toString());
      if (!name.matches()) {
        throw new IOException("its name is not one line of text.");
      }
      Attributes declared =
          requireNonNullElse(jar.getManifest(), new Manifest()).getMainAttributes();
      String library = requireNonNullElse(declared.getValue("Implementation-Title"), name.group(1));
      String version =
          requireNonNullElse(
              declared.getValue("Implementation-Version"), requireNonNullElse(name.group(2), "0"));
      // In an installed name, the first dash before a digit is where the version starts.
      return new FunctionJar(
          file,
          fitForFileName(library).replaceAll("-(?=\\d)", "_"),
          fitForFileName(version).replaceFirst("^(?!\\d)", "0-"),
          DigestUtils.sha256Hex(bytes).substring(0, 12),
          FunctionEntry.readAll(jar.getInputStream(entry)));
    } catch (NoSuchFileException e) {
      throw unreadable(file, "there is no such file. Check the path, or build the jar first.", e);
    } catch (ZipException e) {
      throw unreadable(file, "it is not a whole jar. Name the one that 'mvn package' built.", e);
    } catch (IOException e) {
      throw unreadable(file, Causes.explain(e), e);
    }
  }

  private static EmbeddedHiveException unreadable(Path file, String why, IOException cause) {
    return new EmbeddedHiveException("Cannot read the functions of " + file + ": " + why, cause);
  }

  /** Spells letters outside ASCII in hex, so that two Chinese titles stay two libraries. */
  private static String fitForFileName(String text) {
    return URLEncoder.encode(text, UTF_8).replaceAll("[^\\w.-]", "_");
  }

  /** Finds a function by its name. */
  public Optional<FunctionEntry> function(String name) {
    return functions.stream().filter(entry -> entry.name().equalsIgnoreCase(name)).findFirst();
  }

  /** Finds what a function of another version became: its class's entry, or else its name's. */
  public Optional<FunctionEntry> successor(String name, String className) {
    return functions.stream()
        .filter(entry -> entry.className().equals(className))
        .findFirst()
        .or(() -> function(name));
  }

  /** Returns the name to install it under: {@code library-version-hash.jar}. */
  public String installedName() {
    return library + "-" + version + "-" + hash + ".jar";
  }

  /** Returns the version of the installed jar at a URI, if that is one of this library. */
  public Optional<String> versionAt(String uri) {
    Matcher name = INSTALLED_NAME.matcher(uri);
    return name.matches() && name.group(1).equals(library)
        ? Optional.of(name.group(2))
        : Optional.empty();
  }
}
