package dev.skep.it.matrix;

import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;
import static org.junit.jupiter.api.parallel.ExecutionMode.SAME_THREAD;

import dev.skep.it.examples.ExampleChecks;
import dev.skep.it.support.Engine;
import dev.skep.it.support.ForkedEngine;
import dev.skep.it.support.Version;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Engines run two at a time, and each takes its checks in turn. */
@ParameterizedClass(name = "{0}")
@MethodSource("dev.skep.it.support.Version#selected")
@Execution(CONCURRENT)
class MatrixIT {
  private static final Map<Version, ForkedEngine> RUNNING = new ConcurrentHashMap<>();

  private final Engine engine;

  MatrixIT(Version version) {
    engine = RUNNING.get(version);
  }

  @BeforeParameterizedClassInvocation
  static void start(Version version) {
    RUNNING.put(version, ForkedEngine.start(version));
  }

  @AfterParameterizedClassInvocation
  static void stop(Version version) {
    try (ForkedEngine unused = RUNNING.remove(version)) {}
  }

  @TestFactory
  @Execution(SAME_THREAD)
  Stream<DynamicTest> examples() {
    return ExampleChecks.on(engine);
  }

  @TestFactory
  @Execution(SAME_THREAD)
  Stream<DynamicTest> datesAndOtherTypes() {
    return new TypeChecks(engine).tests();
  }

  @TestFactory
  @Execution(SAME_THREAD)
  Stream<DynamicTest> windows() {
    return new WindowChecks(engine).tests();
  }

  @TestFactory
  @Execution(SAME_THREAD)
  Stream<DynamicTest> nativeExpressions() {
    return new NativeChecks(engine).tests();
  }

  @TestFactory
  @Execution(SAME_THREAD)
  Stream<DynamicTest> containers() {
    return new ContainerChecks(engine).tests();
  }

  @TestFactory
  @Execution(SAME_THREAD)
  Stream<DynamicTest> runtime() {
    return new RuntimeChecks(engine).tests();
  }
}
