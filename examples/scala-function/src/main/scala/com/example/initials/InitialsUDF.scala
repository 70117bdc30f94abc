package com.example.initials

import dev.skep.runtime.{Call, Definition, ScalarBody, ScalarUdf}
import dev.skep.signature.{ArgType, Parameter, Signature}

/** The first character of each word. Skep deals with NULL and wrong calls. */
final class InitialsUDF extends ScalarUdf {
  override protected def definition(): Definition[ScalarBody] =
    InitialsUDF.Initials
}

private object InitialsUDF {
  // Not a field of the class, because Hive serializes those into the query plan.
  val Initials: Definition[ScalarBody] = Definition
    .scalar("initials")
    .overload(
      Signature.of(ArgType.TEXT, Parameter.of("name", ArgType.TEXT)),
      body(_)
    )

  private def body(call: Call): ScalarBody =
    () => call.result.set(initials(call.argument(0).asText.toString))

  private def initials(name: String): String =
    name
      .split(' ')
      .filter(_.nonEmpty)
      .map(word => word.take(word.offsetByCodePoints(0, 1)))
      .mkString
}
