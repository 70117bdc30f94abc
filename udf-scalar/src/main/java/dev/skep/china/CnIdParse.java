package dev.skep.china;

import dev.skep.api.Example;
import dev.skep.api.Out;
import dev.skep.api.ResultType;
import dev.skep.api.ScalarFunction;
import dev.skep.api.SqlType;
import dev.skep.api.StructOut;
import dev.skep.api.Utf8;

@ScalarFunction(
    name = "cn_id_parse",
    doc = "The region code, birthday and sex in a Chinese citizen's identity number.",
    details =
        "sex is 'M' or 'F'. A 15-digit number was born in the 1900s. A number that cn_id_valid"
            + " rejects gives NULL.")
@Example(
    args = "'11010519491231002x'",
    result = "named_struct('region', '110105', 'birth', CAST('1949-12-31' AS date), 'sex', 'F')")
@Example(args = "'110105194912310021'", result = "NULL")
final class CnIdParse {
  private static final String PERSON = "struct<region:string,birth:date,sex:string>";
  private static final Utf8 MALE = Utf8.of("M");
  private static final Utf8 FEMALE = Utf8.of("F");

  private final CitizenId reader = new CitizenId();

  // A typed struct could take the birthday only as a LocalDate, which is allocated.
  @ResultType(PERSON)
  static SqlType type() {
    return SqlType.parse(Utf8.of(PERSON));
  }

  void apply(Utf8 id, Out<Object> out) {
    if (reader.tryRead(id)) {
      StructOut person = out.struct();
      person.field(0).text().append(reader.region());
      person.field(1).set(reader.birth());
      person.field(2).text().append(reader.isMale() ? MALE : FEMALE);
    }
  }
}
