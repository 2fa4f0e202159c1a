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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "SecurityToken=0A1B | SecurityToken=",
        ";Password=two words | ;Password=",
        "; the password is hunter2 | '; the password is '",
        "+A=(Name=\"a\",ClientSecret=\"s,t\",Key=W) | +A=(Name=\"a\",ClientSecret=\"\",Key=W)",
        "Url=https://me:pw@host/x | Url=https://host/x",
        "Password=1234 | Password=",
        "r.EarlyZPass=3 | r.EarlyZPass=3",
        "+CVars=r.EarlyZPass=3 | +CVars=r.EarlyZPass=3",
        "SecretLevel=/Game/Maps/Cave | SecretLevel=/Game/Maps/Cave",
        "PrivateKey= | PrivateKey="
      })
  void emptiesCredentialsAndNothingElse(String line, String left) {
    assertThat(Credentials.emptied("[S]\r\n" + line + "\r\nNext=1"))
        .isEqualTo("[S]\r\n" + left + "\r\nNext=1");
  }

  @Test
  void aProblemOfNoFileHasALocationAndAFingerprintSurvivesAMove(@TempDir Path base) {
    Problem problem = Problem.of("a-code", "wrong", "");
    assertThat(Sarif.of("tool", "error", base, List.of(problem))).contains("\"uri\": \".\"");
    assertThat(
            Sarif.of("tool", "error", base, List.of(problem.at("***/a", 7))).replace("7\n", "9\n"))
        .isEqualTo(Sarif.of("tool", "error", base, List.of(problem.at("***/a", 9))));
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
    assertThat(
            results
                .getAsJsonArray()
                .get(0)
                .getAsJsonObject()
                .remove("partialFingerprints")
                .toString())
        .matches(".*\\p{XDigit}{32}:1.*");
    assertThat(results)
        .isEqualTo(
            JsonParser.parseString(
                """
        [{ruleId: "a-code", level: warning, message: {text: "{{0}} has Password=********"},
          locations: [{physicalLocation: {artifactLocation: {uri: "Config/a%20b%23.ini"}, region: {startLine: 3}}}]}]
        """));
  }
}
