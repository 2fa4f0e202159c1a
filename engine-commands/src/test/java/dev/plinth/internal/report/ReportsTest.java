package dev.plinth.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.plinth.Problem;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "KeyStorePassword | hunter2 | ********",
        "SecurityToken | 0A1B | ********",
        "MapsKey | AIza0123456789abcdefgh | ********",
        "ConsoleKey | Tilde | Tilde",
        "bRequireToken | True | True",
        "Artifacts | (Name=\"a\",ClientSecret=\"s,\\\"t\",Key=W) | (Name=\"a\",ClientSecret=********,Key=W)",
        "CVars | api.token=abc | api.token=********",
        "Url | https://me:pw@host/x?a=1&token=abc&b=2 | https://********@host/x?a=1&token=********&b=2"
      })
  void masksCredentialsAndNothingElse(String key, String value, String shown) {
    assertThat(Credentials.mask(key, value)).isEqualTo(shown);
  }

  @Test
  void sarifLocatesEachProblemRelativeToTheBase(@TempDir Path base) {
    Problem problem =
        new Problem(
            "a-code", base.resolve("Config/a b#.ini").toString(), 3, "{0} has Password=x", "");
    JsonObject log =
        JsonParser.parseString(Sarif.of("tool", "warning", base, List.of(problem)))
            .getAsJsonObject();
    JsonElement results = log.getAsJsonArray("runs").get(0).getAsJsonObject().get("results");
    assertThat(results)
        .isEqualTo(
            JsonParser.parseString(
                """
        [{ruleId: "a-code", level: warning, message: {text: "{{0}} has Password=********"},
          locations: [{physicalLocation: {artifactLocation: {uri: "Config/a%20b%23.ini"}, region: {startLine: 3}}}]}]
        """));
  }
}
