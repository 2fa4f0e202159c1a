package dev.plinth.it.porting;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.staging.packaging.Jdk;
import dev.plinth.testing.BareMachine;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Running;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Plinth as somebody has it who has no Java, no Maven and no checkout. */
@Timeout(300)
class RuntimeArchiveIT {
  private static Path home;
  private static BareMachine machine;

  @BeforeAll
  static void unpack(@TempDir Path shared) throws Exception {
    Jdk jdk = Jdk.running();
    Path archive = Checkout.archive("-" + jdk.system() + "-" + jdk.architecture());
    home = Files.createDirectory(shared.resolve("my caf\u00e9 & co")).toRealPath();
    Launcher.of("tar", "-xzf", archive, "--strip-components=1").in(home).run().expect(0);
    machine = BareMachine.in(shared);
  }

  private static Launcher start(Object program, Object... arguments) {
    return machine.launcher(program, arguments).env("PLINTH_NO_CACHE", 1).in(home);
  }

  @Test
  void theReadmesTryItWorks() throws Exception {
    String section = Files.readString(home.resolve("README.md")).split("## Try it", 2)[1];
    List<String> lines =
        section
            .split("\n## ", 2)[0]
            .lines()
            .filter(line -> line.matches("(cp|rm|bin/\\w+) .*"))
            .toList();
    Path config = Files.createDirectories(home.resolve("MyGame/Config"));
    Files.writeString(config.resolveSibling("MyGame.uproject"), "{\"EngineAssociation\": \"5.3\"}");
    Files.writeString(
        config.resolve("DefaultEngine.ini"),
        "[/Script/Engine.Engine]\nGameViewportClientClassName=/Script/MyGame.Viewport\n");

    StringBuilder said = new StringBuilder();
    // This prints to a pipe what the shell says on a terminal.
    try (Running watch = start(home.resolve("bin/plinth"), "platform", "watch").start()) {
      eventually("it watches", () -> watch.err().contains("Watching"));
      for (String line : lines) {
        said.append(start("/bin/sh", "-c", line).run().expect(0).out());
        for (String news : List.of(line.split("# the shell says: ", 2)).stream().skip(1).toList()) {
          eventually(news, () -> watch.out().contains(news));
          said.append(news);
        }
      }
    }

    assertThat(said)
        .containsSubsequence(
            "arrived Pocket",
            "Generic",
            "ran for 120 frames on Pocket",
            "removed Pocket",
            "/Script/MyGame.Viewport");
    assertThat(ImageIO.read(home.resolve("pocket.png").toFile()).getWidth()).isEqualTo(480);
  }

  @Test
  void itRunsOnItsOwnRuntimeThoughTheMachineHasAJdk() throws Exception {
    Launcher plinth =
        start(home.resolve("bin/plinth")).env("JAVA_HOME", System.getProperty("java.home"));

    assertThat(plinth.run("doctor").expect(0).out()).contains(" at " + home.resolve("runtime"));
    assertThat(home.resolve("share/licenses/README.md")).content().contains("runtime/legal/");
  }

  @Test
  void theToolsHaveWhatTheyNeed(@TempDir Path out) throws Exception {
    Launcher plinth = start(home.resolve("bin/plinth"));

    assertThat(plinth.run("stage", "--platform", "Windows", "--out", out).expect(0).out())
        .contains("Staged");
    assertThat(out.resolve("Game/Content/Shaders/PCD3D_SM5")).isNotEmptyDirectory();
    // A generated project compiles with these when Maven runs on an older Java.
    Path source = Files.writeString(out.resolve("A.java"), "class A {}");
    start(home.resolve("runtime/bin/javac"), "--release", 24, source).run().expect(0);
  }
}
