package dev.plinth.it.shader;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ShaderDiagnosticsIT extends Workshop {
  @Test
  void aWarningDoesNotFailTheShader() throws Exception {
    frag("A", "1", "#extension GL_no_such_thing : warn");
    assertThat(compile().expect(0).err()).contains("A.frag:2:", "[shader-warning]");
  }

  @Test
  void anAbsentEntryPointIsAnError() throws Exception {
    write("Shaders/A.frag.hlsl", "float4 Other() : SV_Target { return 1; }");
    assertThat(compile().expect(1).err())
        .contains("A.frag.hlsl: Linking fragment stage: Entry point not found");
  }

  @Test
  void aHeaderMayDeclareNothing() throws Exception {
    write("Shaders/H.glsl", "\n#pragma plinth permutation FOG\n");
    frag("A", "1", "#include \"H.glsl\"");
    assertThat(compile().expect(1).err()).contains("H.glsl:2:", "[shader-declaration]");
  }

  @Test
  void aNamedFileNeedsAStage() throws Exception {
    Path file = write("Shaders/A.glsl", "#version 450\nvoid main() {}\n");
    assertThat(shader("compile", file, "--all").expect(1).err()).contains("[shader-stage]");
  }

  @Test
  void theTargetsAreGivenInOneWay() throws Exception {
    frag("A", "1");
    assertThat(shader("compile").expect(2).err()).contains("[shader-target]");
    assertThat(shader("compile", "--all", "--platform", "Toy").expect(2).err())
        .contains("[shader-target]");
  }

  @Test
  void aShaderPlatformsNameMustSuitAFolder() throws Exception {
    toy("[ShaderPlatform ../up]", "Language=Vulkan");
    frag("A", "1");
    assertThat(shader("compile", "--all").expect(2).err()).contains("[shader-platform-name]");
  }

  @Test
  void codeThatALanguageLacksFailsItsTranslation() throws Exception {
    toy("[ShaderPlatform METAL]", "Language=Metal", "MaxFeatureLevel=SM5");
    frag("A", "float(u.d)", "layout(binding = 0) uniform U { double d; } u;");
    assertThat(shader("compile", "--shader-platform", "METAL").expect(1).err())
        .contains("[shader-translation]");
  }

  @Test
  void aCacheThatCannotBeWrittenCostsNoOutput() throws Exception {
    frag("A", "1");
    Path cache = write("cache", "a file where the folder should be");
    assertThat(shader("compile", "--all", "--cache", cache, "--out", out).expect(0).err())
        .contains("[shader-cache]");
    assertThat(out.resolve("Toy/TOY_SM5/A.frag.spv")).isNotEmptyFile();
  }

  @Test
  void aNativeLibraryThatIsAbsentIsNamed() throws Exception {
    frag("A", "1");
    Launcher plinth =
        Launcher.plinth("--root", root, "--project", project)
            .env("PLINTH_JAVA_OPTS", "-Dorg.lwjgl.shaderc.libname=absent");
    Outcome outcome = plinth.run("shader", "compile", "--all");
    assertThat(outcome.status()).isNotZero();
    assertThat(outcome.err()).contains("[shader-tools]");
  }
}
