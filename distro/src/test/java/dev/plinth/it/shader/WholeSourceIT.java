package dev.plinth.it.shader;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A function that nothing calls is checked too. */
class WholeSourceIT extends Workshop {
  @Test
  void anErrorInItIsFoundThoughTheOutputIsCached() throws Exception {
    write("Shaders/H.glsl", "float idle() {\n  return 1.0;\n}\n");
    frag("A", "1", "#include \"H.glsl\"");
    compile().expect(0);
    Path header = write("Shaders/H.glsl", "float idle() {\n  return 1.0 +;\n}\n");
    assertThat(compile().expect(1).err()).startsWith(header + ":2:").contains("[shader-error]");
    compile().expect(1);
  }

  @Test
  void soItIsInHlslAtTheRightLine() throws Exception {
    Path header =
        write(
            "Shaders/H.hlsl",
            "#pragma once\nstruct P { float4 a; };\n[[vk::push_constant]]\nP p;\n\nfloat idle() { return nope; }\n");
    Path source =
        write(
            "Shaders/A.frag.hlsl",
            "\n#include \"H.hlsl\"\n\nfloat4 other() : SV_Target { return gone; }\nfloat4 main() : SV_Target { return p.a; }\n");
    assertThat(compile().expect(1).err()).startsWith(header + ":6: 'nope'");
    write("Shaders/H.hlsl", "struct P { float4 a; };\n[[vk::push_constant]]\nP p;\n");
    assertThat(compile().expect(1).err()).startsWith(source + ":4: 'gone'");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "float idle() {\n#if N == 11\n  return +;\n#endif\n  return 1.0;\n}",
        "#if N == 11\nfloat idle() { return +; }\n#else\nfloat idle() { return 1.0; }\n#endif",
        "#if N == 11\n#define V +\n#else\n#define V 1.0\n#endif\nfloat idle() { return V; }",
        "#if N != 11\nconst float v = 1.0;\n#endif\nfloat idle() { return v; }",
        "float idle() { float a[11]; return a[N]; }"
      })
  void anErrorThatOnlyTheLastPermutationHasIsFound(String lines) throws Exception {
    frag("A", "1", "#pragma plinth permutation N 0 1 2 3 4 5 6 7 8 9 10 11", lines);
    assertThat(compile().expect(1).err()).contains("(with N=11)", "[shader-error]");
  }
}
