package dev.plinth.porting.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.Problem;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DescriptorLintTest {
  private static List<Problem> lint(String lines) {
    return DescriptorLint.of("[DataDrivenPlatformInfo]\n" + lines.replace('|', '\n'), "a.ini");
  }

  @ParameterizedTest
  @CsvSource({
    "IniParnet=A, descriptor-key, 2, did you mean IniParent?",
    "[ShaderPlatfrom T], descriptor-key, 2, did you mean ShaderPlatform?",
    "[ShaderPlatform S]|bSuportsMSAA=false, descriptor-key, 3, did you mean bSupportsMSAA?",
    "bSupportsTouch=true ; yes, descriptor-value, 2, true or false",
    "[ShaderPlatform S]|MaxSamplers=16-32, descriptor-value, 3, a whole number",
    "[ShaderPlatform S]|bSupportsWaveOperations=Maybe, descriptor-value, 3, RuntimeDependent"
  })
  void aMistakeIsNamedAtItsLine(String lines, String code, int line, String mend) {
    assertThat(lint(lines))
        .singleElement()
        .asString()
        .contains("a.ini:" + line + ":", mend, "[" + code + "]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Colour=red",
        "bSupportsTouch=On",
        "bSupportsTouch=",
        "Host:bSupportsTouch=0",
        "bSupportsTouch=ini:Engine:Toy:Input:bTouch",
        "[ShaderPlatform S]|MaxSamplers=-1",
        "[Notes]|IniParnet=A"
      })
  void soundAndUnknownLinesPass(String lines) {
    assertThat(lint(lines)).isEmpty();
  }
}
