package com.example.initials

import dev.skep.testkit.Contract
import dev.skep.testkit.HiveAssertions.{assertThatUdf, column}
import java.util.stream.Stream
import org.junit.jupiter.api.{DynamicNode, Test, TestFactory}

class InitialsTest {
  @Test
  def takesTheFirstCharacterOfEachWord(): Unit =
    assertThatUdf(classOf[InitialsUDF])
      .call(column("string", " Ada  King 🐝s"))
      .isEqualTo("AK🐝"): Unit

  @TestFactory
  def contract(): Stream[DynamicNode] =
    Contract.of(classOf[InitialsUDF]).signature("string").tests()
}
