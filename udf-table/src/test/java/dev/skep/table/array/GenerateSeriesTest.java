package dev.skep.table.array;

import static dev.skep.testkit.HiveAssertions.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.testkit.driver.UdtfDriver;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.io.LongWritable;
import org.junit.jupiter.api.Test;

class GenerateSeriesTest {
  @Property(seed = "1", tries = 1000)
  void agreesWithUnboundedArithmetic(@ForAll long from, @ForAll long to, @ForAll long step)
      throws HiveException {
    Assume.that(step != 0);
    List<List<Object>> expected =
        Stream.iterate(BigInteger.valueOf(from), n -> n.add(BigInteger.valueOf(step)))
            .takeWhile(n -> n.compareTo(BigInteger.valueOf(to)) != Long.signum(step))
            .limit(1000)
            .map(n -> row(n.longValueExact()))
            .toList();
    Assume.that(expected.size() < 1000);
    assertThat(
            UdtfDriver.of(GenerateSeriesUDTF.class, "bigint", "bigint", "bigint")
                .process(from, to, step))
        .isEqualTo(expected);
  }

  @Test
  void refusesAStepOfZero() {
    assertThatThrownBy(
            () -> UdtfDriver.of(GenerateSeriesUDTF.class, "int", "int", "int").process(1, 1, 0))
        .hasMessageContaining("generate_series: step cannot be 0");
  }

  @Test
  void streamsAHundredMillionRowsInASmallHeap() throws IOException {
    String java = ProcessHandle.current().info().command().orElseThrow();
    Process process =
        new ProcessBuilder(
                java,
                "-Xmx64m",
                "--add-opens=java.base/java.net=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Summing.class.getName())
            .redirectErrorStream(true)
            .start();
    assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .contains("sum=5000000050000000");
  }

  static final class Summing {
    public static void main(String[] args) throws HiveException {
      ObjectInspector bigint = PrimitiveObjectInspectorFactory.javaLongObjectInspector;
      GenerateSeriesUDTF series = new GenerateSeriesUDTF();
      series.initialize(
          ObjectInspectorFactory.getStandardStructObjectInspector(
              List.of("a", "b"), List.of(bigint, bigint)));
      long[] sum = {0};
      series.setCollector(row -> sum[0] += ((LongWritable) ((Object[]) row)[0]).get());
      series.process(new Object[] {1L, 100_000_000L});
      System.out.println("sum=" + sum[0]);
    }
  }
}
