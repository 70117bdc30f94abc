package dev.skep.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ValueSetTest {
  /** Texts around the lengths of one word and of two, which differ in few bytes, NUL among them. */
  @Provide
  Arbitrary<List<List<String>>> rounds() {
    Arbitrary<String> ending = Arbitraries.strings().withChars("\0a").ofMaxLength(2);
    return Arbitraries.of(0, 6, 7, 14, 15, 40)
        .flatMap(length -> ending.map(end -> "x".repeat(length) + end))
        .injectNull(0.05)
        .list()
        .ofMaxSize(80)
        .list()
        .ofMaxSize(3);
  }

  @Property(seed = "1", tries = 200)
  void numbersValuesAsAListOfTheDistinctOnesDoes(@ForAll("rounds") List<List<String>> rounds) {
    ValueSet set = ValueSet.create();
    for (List<String> texts : rounds) {
      set.clear(texts.size());
      List<String> distinct = new ArrayList<>();
      for (String text : texts) {
        Value value = text == null ? null : text(text);
        assertThat(set.numberOf(value)).isEqualTo(distinct.indexOf(text));
        if (!distinct.contains(text)) {
          distinct.add(text);
        }
        assertThat(set.intern(value)).isEqualTo(distinct.indexOf(text));
      }
      assertThat(set.size()).isEqualTo(distinct.size());
    }
  }

  @Test
  void theZerosAreOneValueAndNanIsAsAsked() {
    List<Value> values =
        Stream.of(0.0, -0.0, Double.NaN, Double.NaN).map(ValueSetTest::number).toList();
    ValueSet asSql = ValueSet.create();
    ValueSet asHive = ValueSet.withUnequalNans();
    asSql.clear(values.size());
    asHive.clear(values.size());

    assertThat(values.stream().map(asSql::add).toList()).containsExactly(true, false, true, false);
    assertThat(values.stream().map(asHive::add).toList()).containsExactly(true, false, true, true);
  }

  private static Value text(String text) {
    Value value = new Value(SqlType.STRING) {};
    value.objectValue = Samples.inMiddle(text);
    return value;
  }

  private static Value number(double number) {
    Value value = new Value(SqlType.DOUBLE) {};
    value.doubleValue = number;
    return value;
  }
}
