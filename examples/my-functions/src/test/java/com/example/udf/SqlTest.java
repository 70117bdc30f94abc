package com.example.udf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.embedded.EmbeddedHive;
import dev.skep.embedded.junit.HiveExtension;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.extension.ExtendWith;

@EnabledForJreRange(maxVersion = 22, disabledReason = "Hive 4.0 does not run on later JDKs")
@ExtendWith(HiveExtension.class)
class SqlTest {
  @Test
  void theFunctionsWorkTogether(EmbeddedHive hive) {
    hive.registerGenerated();
    hive.execute(
        """
        CREATE TABLE scores (grades string, score string) STORED AS ORC;
        INSERT INTO scores VALUES ('ab', '250'), ('b', '41'), ('b', 'none');
        """);

    String sql =
        """
        SELECT letter, spread(rescale(score))
        FROM scores LATERAL VIEW explode_chars(grades) chars
        GROUP BY letter ORDER BY letter
        """;
    assertThat(hive.query(sql).rows()).containsExactly(List.of("a", 0L), List.of("b", 30L));
  }
}
