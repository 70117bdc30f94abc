package com.example.udf;

import static dev.skep.testkit.HiveAssertions.assertThatUdaf;
import static dev.skep.testkit.HiveAssertions.assertThatUdf;
import static dev.skep.testkit.HiveAssertions.assertThatUdtf;
import static dev.skep.testkit.HiveAssertions.column;
import static dev.skep.testkit.HiveAssertions.row;
import static dev.skep.testkit.HiveAssertions.rows;

import dev.skep.testkit.Contracts;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each expectation runs along every path that an engine could take, without starting one. */
class FunctionsTest {
  @ParameterizedTest
  @CsvSource({"0, 1", "100, 101", "101, 5", "250, 12", "ten,", ","})
  void rescalesDigits(String digits, Long expected) {
    assertThatUdf(RescaleUDF.class).call(column("string", digits)).isEqualTo(expected);
  }

  @Test
  void spreadsFromLeastToGreatest() {
    assertThatUdaf(SpreadUDAF.class).over(rows("bigint").add(7).add(-2).add(10)).isEqualTo(12);
  }

  @Test
  void explodesWholeCharacters() {
    assertThatUdtf(ExplodeCharsUDTF.class)
        .call(column("string", "蜂🐝"))
        .hasSchema("pos:int,letter:string")
        .emits(row(0, "蜂"), row(1, "🐝"));
  }

  /** Checks every function of this project on generated rows. A new one needs no line here. */
  @TestFactory
  Stream<DynamicNode> contracts() {
    return Contracts.fromManifest().tests();
  }
}
