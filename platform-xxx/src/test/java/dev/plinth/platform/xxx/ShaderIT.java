package dev.plinth.platform.xxx;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.internal.Folders;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import dev.plinth.testing.Running;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShaderIT {
  @TempDir Path root;
  @TempDir Path out;
  private Path project;
  private Path jar;
  private Launcher plinth;

  @BeforeEach
  void dropTheConsoleBesideTheSamplesShaders() throws IOException {
    jar = Files.createDirectories(root.resolve("Platforms")).resolve("xxx.jar");
    Files.copy(Checkout.top().resolve("platform-xxx/target/platform-xxx.jar"), jar);
    project = root.resolve("Game");
    Path shaders = Files.createDirectories(project.resolve("Shaders"));
    for (Path sample : Folders.list(Checkout.installation().resolve("Samples/Gradient/Shaders"))) {
      Files.copy(sample, shaders.resolve(sample.getFileName()));
    }
    plinth = Launcher.plinth("--root", root, "--project", project);
  }

  @Test
  void theSamplesBecomeContainersOfValidSpirvMadeWithTheConsolesHeader() throws Exception {
    plinth.run("shader", "compile", "--all", "--out", out, "--cache", out).expect(0);
    assertThat(out).isEmptyDirectory();
    List<Path> containers =
        Folders.list(project.resolve("Platforms/XXX/Saved/Shaders/XXX/XXX_SM5")).stream()
            .filter(file -> file.toString().endsWith(".xxxs"))
            .toList();
    assertThat(containers).hasSize(8);
    for (Path file : containers) {
      byte[] bytes = Files.readAllBytes(file);
      assertThat(bytes).startsWith('X', 'X', 'X', 'S', 0, 0, 0, 1, 0, 0, 0, 64);
      ByteBuffer spirv = ByteBuffer.allocate(bytes.length - 16).order(ByteOrder.LITTLE_ENDIAN);
      spirv.asIntBuffer().put(ByteBuffer.wrap(bytes).position(16).asIntBuffer());
      Path module = Files.write(out.resolve(file.getFileName()), spirv.array());
      Launcher.of(Checkout.program("spirv-val")).run("--target-env", "vulkan1.1", module).expect(0);
    }
    Outcome dithered =
        Launcher.of(Checkout.program("spirv-dis")).run(out.resolve("Gradient.frag.1-0.xxxs"));
    assertThat(dithered.out()).contains("%float 63").doesNotContain("%float 255");
  }

  @Test
  void aShaderWithTooManySamplersIsRefused() throws Exception {
    Path greedy =
        Files.writeString(
            root.resolve("Greedy.frag"),
            "#version 450\nlayout(binding = 0) uniform sampler2D maps[17];\nvoid main() {}\n");
    assertThat(plinth.run("shader", "compile", greedy, "--platform", "XXX").expect(1).err())
        .contains("Greedy.frag: it has 17 samplers");
  }

  @Test
  void theFormatLeavesWithTheConsole() throws Exception {
    Files.writeString(
        Files.createDirectories(root.resolve("Platforms/Kid/Config"))
            .resolve("DataDrivenPlatformInfo.ini"),
        "[DataDrivenPlatformInfo]\nIniParent=XXX\n[ShaderPlatform KID]\nLanguage=XXX\n");
    try (Running shell = plinth.start("shell")) {
      assertThat(shell.ask("shader:compile --platform Kid")).contains("8 outputs");
      Files.delete(jar);
      eventually("the console has left", () -> !shell.ask("shader:list").contains("XXX_SM5"));
      assertThat(shell.ask("shader:compile --platform Kid")).doesNotContain("outputs");
      eventually("it says why", () -> shell.err().contains("[shader-format-absent]"));
    }
  }

  @Test
  void aStagedGameHasTheContainersAndStartsWithoutTheCompiler() throws Exception {
    Path game = out.resolve("game");
    plinth.run("stage", "--platform", "XXX", "--out", game).expect(0);
    assertThat(game.resolve("Game/Content/Shaders/XXX_SM5/Fullscreen.vert.xxxs")).exists();
    assertThat(game.resolve("lib/plinth-shader-compiler.jar")).doesNotExist();
    assertThat(project.resolve("Saved")).doesNotExist();
    assertThat(
            Launcher.plinthIn(game)
                .env("PLINTH_NO_CACHE", 1)
                .run("platform", "list")
                .expect(0)
                .out())
        .containsPattern("XXX .*active");
  }
}
