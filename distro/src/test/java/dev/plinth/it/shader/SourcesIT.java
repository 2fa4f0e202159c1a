package dev.plinth.it.shader;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.BundleJar;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SourcesIT extends Workshop {
  @Test
  void anErrorNamesItsHeaderAndLineAndLeavesTheLastGoodOutput() throws Exception {
    write("Shaders/Outer.glsl", "#pragma once\n/* two\nlines */\n#include \"deep/Inner.glsl\"\n");
    write("Shaders/deep/Inner.glsl", "float f() { return 1.0; }\n");
    frag("A", "f()", "#pragma plinth permutation FOG", "#include \"Outer.glsl\"");
    compile().expect(0);
    Map<String, String> good = contents(out);
    Path inner =
        write(
            "Shaders/deep/Inner.glsl",
            "#pragma once\nfloat f() {\n#if FOG\n  return nope;\n#endif\n  return 2.0;\n}\n");
    assertThat(compile().expect(1).err())
        .startsWith(inner + ":4: 'nope' : undeclared identifier (with FOG=1)")
        .contains("[shader-error]");
    assertThat(contents(out)).isEqualTo(good);
    Files.delete(inner);
    assertThat(compile().expect(1).err())
        .contains("Outer.glsl:4: deep/Inner.glsl was not found", "[shader-include-absent]")
        .hasLineCount(1);
  }

  @Test
  void includesMayNest32DeepAndNot33() throws Exception {
    for (int i = 1; i < 32; i++) {
      write("Shaders/h" + i + ".glsl", "#include \"h" + (i + 1) + ".glsl\"\n");
    }
    write("Shaders/h32.glsl", "#define V 1.0\n");
    frag("A", "V", "#include \"h1.glsl\"");
    compile().expect(0);
    write("Shaders/h32.glsl", "#include \"h33.glsl\"\n");
    write("Shaders/h33.glsl", "#define V 1.0\n");
    assertThat(compile().expect(1).err())
        .contains("h32.glsl:1:", "limit of 32", "[shader-include-limit]");
  }

  @Test
  void aCycleIsRefusedUnlessItIsGuarded() throws Exception {
    write("Shaders/a.glsl", "#include \"b.glsl\"\n");
    write("Shaders/b.glsl", "#include \"a.glsl\"\n");
    frag("A", "1", "#include \"a.glsl\"");
    assertThat(compile().expect(1).err())
        .containsPattern("a.glsl -> .*b.glsl -> .*a.glsl.*\\[shader-include-cycle]");
    write("Shaders/a.glsl", "#pragma once\n#include \"b.glsl\"\n");
    compile().expect(0);
  }

  @Test
  void includesThatDoubleAtEachLevelAreRefused() throws Exception {
    for (int i = 0; i < 30; i++) {
      write("Shaders/h" + i + ".glsl", ("#include \"h" + (i + 1) + ".glsl\"\n").repeat(2));
    }
    write("Shaders/h30.glsl", "");
    frag("A", "1", "#include \"h0.glsl\"");
    assertThat(compile().expect(1).err()).contains("limit of 10000 includes");
  }

  @Test
  void aPlatformsHeaderOverridesItsParentsAndTheProjectsEvenAsANeighbour() throws Exception {
    write("Shaders/lib/All.glsl", "#include \"Tuning.glsl\"\n");
    write("Shaders/lib/Tuning.glsl", "#define V 11.0\n");
    frag("A", "V", "#include <lib/All.glsl>");
    compile().expect(0);
    assertThat(disassembled(out.resolve("A.frag.spv"))).contains("%float 11");
    drop(
        "family.jar",
        BundleJar.platform("Family").file("Shaders/lib/Tuning.glsl", "#define V 22.0\n"));
    drop("toy.jar", platform("Toy", "IniParent=Family"));
    compile().expect(0);
    assertThat(disassembled(out.resolve("A.frag.spv"))).contains("%float 22");
    drop(
        "toy.jar",
        platform("Toy", "IniParent=Family").file("shaders/LIB/tuning.glsl", "#define V 33.0\n"));
    compile().expect(0);
    assertThat(disassembled(out.resolve("A.frag.spv"))).contains("%float 33");
  }

  @Test
  void filesAsWindowsSavesThemGiveTheSameOutput() throws Exception {
    Path header = write("Shaders/lib/V.glsl", "#define V \\\n 2.0 // é\n");
    Path source = frag("A", "V * FOG", "#pragma plinth permutation FOG", "#include \"lib/V.glsl\"");
    compile().expect(0);
    Map<String, String> clean = contents(out);
    Files.writeString(header, Files.readString(header).replace("\n", "\r\n"), UTF_16);
    Files.writeString(
        source,
        "\uFEFF" + Files.readString(source).replace("\n", "\r\n").replace("lib/V", "Lib\\v"));
    assertThat(compiled()).isEmpty();
    assertThat(contents(out)).isEqualTo(clean);
  }

  @Test
  void aFunctionThatOnlyLaterPermutationsCallIsCompiledWhole() throws Exception {
    write(
        "Shaders/F.glsl",
        "float g() { return 77.0; }\nfloat f6() {\n return g(); }\nfloat unused() { return 88.0; }\n");
    frag(
        "A",
        "V",
        "#pragma plinth permutation N 0 1 2 3 4 5 6",
        "#include \"F.glsl\"",
        "#define JOIN(a, b) a##b",
        "#if N == 6\n#define V JOIN(f, 6)()\n#else\n#define V 0\n#endif");
    assertThat(compiled()).isEqualTo(Map.of("A.frag", 2));
    assertThat(disassembled(out.resolve("A.frag.6.spv")))
        .contains("%float 77")
        .doesNotContain("%float 88");
  }

  @Test
  void anOutputNeverReplacesASource() throws Exception {
    toy("[ShaderPlatform D3D]", "Language=D3D");
    Path source = frag("A", "1");
    Path other = write("Shaders/A.frag.hlsl", "// a day's work");
    assertThat(
            shader("compile", source, "--shader-platform", "D3D", "--out", source.getParent())
                .expect(2)
                .err())
        .contains("[shader-source]");
    assertThat(other).hasContent("// a day's work");
  }
}
