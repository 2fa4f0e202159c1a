package dev.plinth.shader.compiler.hlsl;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.shader.compiler.ShaderStage;
import org.junit.jupiter.api.Test;

class SkippedVaryingsTest {
  @Test
  void structsThatDoubleAtEachLevelAreRefused() {
    StringBuilder text = new StringBuilder("struct S0 { float4 a : TEXCOORD0; };\n");
    for (int i = 1; i <= 60; i++) {
      text.append("struct S%d { S%d a; S%<d b; };\n".formatted(i, i - 1));
    }
    text.append("float4 main(S60 all) : SV_Target { return 0; }\n");

    assertThatThrownBy(() -> SkippedVaryings.of(text.toString(), ShaderStage.FRAG, "main"))
        .hasMessageContaining("more than 1000 fields");
  }
}
