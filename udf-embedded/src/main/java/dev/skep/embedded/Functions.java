package dev.skep.embedded;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.hive.metastore.HMSHandler;
import org.apache.hadoop.hive.metastore.RawStore;
import org.apache.hadoop.hive.metastore.api.Function;
import org.apache.hadoop.hive.metastore.api.FunctionType;
import org.apache.hadoop.hive.metastore.api.PrincipalType;
import org.apache.hadoop.hive.metastore.api.ResourceType;
import org.apache.hadoop.hive.metastore.api.ResourceUri;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.thrift.TException;

/** Registers functions through Hive's own API, which is much quicker than a statement for each. */
final class Functions {
  static final String DATABASE = "default";

  private Functions() {}

  static void register(String name, Class<?> function) {
    if (FunctionRegistry.registerTemporaryUDF(name, function) == null) {
      throw new EmbeddedHiveException(
          function.getName()
              + " is not a Hive function. For one written with Skep, name the generated class.");
    }
  }

  static void registerGenerated() throws IOException, ClassNotFoundException {
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    List<FunctionEntry> entries = FunctionEntry.onClassPath(loader);
    if (entries.isEmpty()) {
      throw new EmbeddedHiveException(
          "The class path has no generated functions. Did Skep's annotation processor run?");
    }
    for (FunctionEntry entry : entries) {
      register(entry.name(), loader.loadClass(entry.className()));
    }
  }

  static void install(FunctionJar jar, Path folder) throws IOException, HiveException, TException {
    requireNoOtherVersionLoaded(jar);
    ResourceUri resource = new ResourceUri(ResourceType.JAR, copy(jar, folder).toUri().toString());
    Hive hive = Hive.get();
    List<Function> stored = hive.getAllFunctions();
    Set<String> taken = FunctionRegistry.getFunctionNames();

    RawStore store = HMSHandler.getMSForConf(hive.getConf());
    boolean committed = false;
    store.openTransaction();
    try {
      // All databases move together: one session cannot load two versions of a class.
      for (Function function : stored) {
        if (uris(function).anyMatch(uri -> jar.versionAt(uri).isPresent())
            && !function.getResourceUris().contains(resource)) {
          moveToVersion(store, function, jar, resource);
        }
      }
      for (FunctionEntry entry : jar.functions()) {
        if (!taken.contains(entry.name()) && !taken.contains(DATABASE + "." + entry.name())) {
          store.createFunction(permanent(entry, resource));
        }
      }
      committed = store.commitTransaction();
    } finally {
      if (!committed) {
        store.rollbackTransaction();
      }
    }
    hive.reloadFunctions();
    deleteOtherVersions(jar, folder);
  }

  /** Drops a function that the version lacks. The metastore cannot alter a function's jars. */
  private static void moveToVersion(
      RawStore store, Function function, FunctionJar jar, ResourceUri resource) throws TException {
    store.dropFunction(function.getCatName(), function.getDbName(), function.getFunctionName());
    Optional<String> className =
        function.getResourceUris().size() > 1
            ? Optional.of(function.getClassName()) // The user's own class, built on the library.
            : jar.successor(function.getFunctionName(), function.getClassName())
                .map(FunctionEntry::className);
    if (className.isPresent()) {
      function.setClassName(className.get());
      function
          .getResourceUris()
          .replaceAll(used -> jar.versionAt(used.getUri()).isPresent() ? resource : used);
      store.createFunction(function);
    }
  }

  private static Function permanent(FunctionEntry entry, ResourceUri resource) {
    return new Function(
        entry.name(),
        DATABASE,
        entry.className(),
        System.getProperty("user.name"),
        PrincipalType.USER,
        (int) Instant.now().getEpochSecond(),
        FunctionType.JAVA,
        List.of(resource));
  }

  private static void requireNoOtherVersionLoaded(FunctionJar jar) {
    Set<String> loaded = SessionState.get().list_resource(SessionState.ResourceType.JAR, null);
    for (String path : loaded == null ? Set.<String>of() : loaded) {
      if (jar.versionAt(path).isPresent() && !path.endsWith(jar.installedName())) {
        throw new EmbeddedHiveException(
            "This session has loaded " + path + " and would keep running it. Start a new one.");
      }
    }
  }

  private static Stream<String> uris(Function function) {
    return Stream.ofNullable(function.getResourceUris())
        .flatMap(List::stream)
        .map(ResourceUri::getUri);
  }

  private static Path copy(FunctionJar jar, Path folder) throws IOException {
    Path target = folder.resolve(jar.installedName());
    if (!Files.exists(target)) {
      Path unfinished = Files.copy(jar.file(), folder.resolve(".copying"), REPLACE_EXISTING);
      Files.move(unfinished, target, ATOMIC_MOVE);
    }
    return target;
  }

  private static void deleteOtherVersions(FunctionJar jar, Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        String name = file.getFileName().toString();
        if (jar.versionAt(name).isPresent() && !name.equals(jar.installedName())) {
          Files.delete(file);
        }
      }
    }
  }
}
