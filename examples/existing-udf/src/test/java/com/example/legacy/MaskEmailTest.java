package com.example.legacy;

import static dev.skep.testkit.HiveAssertions.assertThatUdf;
import static dev.skep.testkit.HiveAssertions.column;

import dev.skep.testkit.Contract;
import dev.skep.testkit.Values;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class MaskEmailTest {
  @Test
  void keepsOnlyTheDomain() {
    assertThatUdf(MaskEmail.class)
        .call(column("string", "ann@example.com"))
        .isEqualTo("***@example.com");
  }

  @Test
  void refusesANumber() {
    assertThatUdf(MaskEmail.class).rejects("int").atArgument(1);
  }

  @TestFactory
  Stream<DynamicNode> contract() {
    return Contract.of(MaskEmail.class)
        .signature("string")
        .generate(1, Values.of("ann@example.com", "李@例子.中国", "a@b@c", "@", "nobody", ""))
        .tests();
  }
}
