package dev.plinth.it.shader;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.internal.Folders;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The sample's shaders, through the real launcher and before outside judges. */
class SamplesIT {
  private static final Path SAMPLES = Checkout.installation().resolve("Samples/Gradient/Shaders");

  @TempDir Path project;
  @TempDir Path out;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theyCompileForEveryShaderPlatformAndValidatorsAcceptThem(boolean optimize) throws Exception {
    Launcher.plinth("--project", project)
        .run("shader", "compile", SAMPLES, "--all", "--out", out, "--optimize=" + optimize)
        .expect(0);
    Map<String, List<Path>> byType = new TreeMap<>();
    for (String name : Workshop.contents(out).keySet()) {
      byType
          .computeIfAbsent(name.substring(name.lastIndexOf('.') + 1), _ -> new ArrayList<>())
          .add(out.resolve(name));
    }
    assertThat(byType).containsOnlyKeys("spv", "glsl", "essl", "hlsl", "metal", "json");
    for (Path file : byType.get("spv")) {
      Launcher.of(Checkout.program("spirv-val")).run("--target-env", "vulkan1.2", file).expect(0);
      assertThat(file).content(ISO_8859_1).doesNotContain("void main");
    }
    Launcher validator = Launcher.of(Checkout.program("glslangValidator")).in(project);
    for (String type : List.of("glsl", "essl", "hlsl")) {
      for (Path file : byType.get(type)) {
        String stage = Folders.name(file).split("\\.", -1)[1];
        (type.equals("hlsl")
                ? validator.run("-D", "-V", "-e", "main", "-S", stage, file)
                : validator.run("-S", stage, file))
            .expect(0);
      }
    }
  }

  @Test
  void aCapabilityInTheIniChangesThePixelsOnLavapipe() throws Exception {
    String plain = middlePixel(false);
    // Half red, half green and a quarter blue, as sRGB.
    assertThat(plain).matches("b[9-e]b[9-e]8[89a]ff");
    assertThat(middlePixel(true)).isEqualTo("ffffffff");
  }

  private String middlePixel(boolean distanceFields) throws Exception {
    Workshop.platform("Toy", "", "bSupportsDistanceFields=" + distanceFields)
        .writeTo(Files.createDirectories(project.resolve("Platforms")).resolve("toy.jar"));
    Launcher.plinth("--root", project)
        .run("shader", "compile", SAMPLES, "--shader-platform", "TOY_SM5", "--out", out)
        .expect(0);
    return Lavapipe.middlePixel(
        out.resolve("Fullscreen.vert.spv"), out.resolve("Gradient.frag.0-0.spv"));
  }

  @Test
  void aStagedGameGetsItsShadersAndNeitherRestrictedOnesNorTheCompiler() throws Exception {
    for (String name : List.of("Fullscreen.vert", "NoRedist/Hidden.vert", "Windows/Other.vert")) {
      Path file = project.resolve("Shaders").resolve(name);
      Files.createDirectories(file.getParent());
      Files.copy(SAMPLES.resolve("Fullscreen.vert"), file);
    }
    Path game = out.resolve("game");
    Launcher plinth =
        Launcher.plinth("--project", project, "stage", "--platform", "Linux", "--out", game);
    plinth.run().expect(0);
    assertThat(Workshop.contents(game).keySet())
        .contains(
            "Game/Content/Shaders/VULKAN_SM5/Fullscreen.vert.spv",
            "Game/Content/Shaders/OPENGL_ES3_1/Fullscreen.vert.json")
        .noneMatch(
            name -> name.matches(".*(Hidden|Other|shaderc|spvc|spirv|shader-compiler|\\.vert$).*"));
    assertThat(plinth.run().expect(0).out()).contains("up to date");
    Files.writeString(
        project.resolve("Shaders/Fullscreen.vert"), "#version 450\nvoid main() { oops; }\n");
    assertThat(plinth.run().expect(2).err()).contains("Fullscreen.vert:2:");
  }
}
