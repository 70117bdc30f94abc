package dev.skep.testkit.driver;

import static java.util.Locale.ROOT;

import java.util.ArrayList;
import java.util.Collections;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.exec.SerializationUtilities;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.jspecify.annotations.Nullable;

/** The settings and the session that Hive's own functions expect to find. Nothing is started. */
public final class HiveSession {
  private static final HiveConf DEFAULTS = new HiveConf();
  private static @Nullable SessionState session;

  private HiveSession() {}

  /** Gives the current thread a session that can load the function's classes. */
  public static synchronized void attach(Class<?> function) {
    if (session == null) {
      session = newSession();
      session.setupQueryCurrentTimestamp();
      FunctionRegistry
          .getFunctionNames(); // Loads slowly, which must not look like a function hanging.
    }
    session.getConf().setClassLoader(function.getClassLoader());
    SessionState.setCurrentSessionState(session);
    Thread.currentThread().setContextClassLoader(function.getClassLoader());
  }

  private static SessionState newSession() {
    try {
      return new SessionState(conf());
    } catch (ClassCastException e) {
      // Hive 3.1 takes its class loader for a URLClassLoader, as Java 8's is.
      throw new IllegalStateException(
          "this Hive runs only on Java 8. Set JAVA_HOME to a JDK 8, or give Maven"
              + " -Djvm=JDK8/bin/java",
          e);
    }
  }

  /** Runs planning code in the kit's session, with the function registered as a user's would be. */
  static <T> T planning(Class<?> function, Supplier<T> work) {
    SessionState previous = SessionState.get();
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    attach(function);
    try {
      FunctionRegistry.registerTemporaryUDF(sqlName(function), function);
      return work.get();
    } finally {
      if (previous == null) {
        SessionState.detachSession();
      } else {
        SessionState.setCurrentSessionState(previous);
      }
      Thread.currentThread().setContextClassLoader(loader);
    }
  }

  /** A name that no built-in has. */
  static String sqlName(Class<?> function) {
    return function.getName().replaceAll("\\W", "_").toLowerCase(ROOT) + "_under_test";
  }

  static HiveConf conf() {
    return new HiveConf(DEFAULTS);
  }

  /** Calls {@code configure} as a task would. A context is costly, so only if it is overridden. */
  static void configure(Call call, Object target, Consumer<MapredContext> configure) {
    if (call.is(Handling.UNCONFIGURED) || !overridesConfigure(target.getClass())) {
      return;
    }
    MapredContext context = MapredContext.init(true, new JobConf(DEFAULTS));
    context.setReporter(Reporter.NULL);
    try {
      configure.accept(context);
    } finally {
      MapredContext.close();
    }
  }

  private static boolean overridesConfigure(Class<?> type) {
    try {
      Class<?> owner = type.getMethod("configure", MapredContext.class).getDeclaringClass();
      return owner.getSuperclass() != Object.class;
    } catch (NoSuchMethodException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  /** Copies part of a plan the way Hive sends it to a task. */
  @SuppressWarnings("unchecked")
  static <T> T ship(T planned) {
    ArrayList<T> plan = new ArrayList<>(Collections.singleton(planned));
    String bytes = SerializationUtilities.serializeObject(plan);
    return (T) SerializationUtilities.deserializeObject(bytes, ArrayList.class).get(0);
  }
}
