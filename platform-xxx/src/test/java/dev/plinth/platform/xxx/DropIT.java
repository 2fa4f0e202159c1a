package dev.plinth.platform.xxx;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.Launcher;
import dev.plinth.testing.Running;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DropIT {
  @Test
  void copyingTheJarInBringsEverythingAndDeletingItTakesEverything(@TempDir Path root)
      throws Exception {
    Launcher plinth = Launcher.plinth("--root", root);
    try (Running shell = plinth.start()) {
      assertThat(shell.ask("platform:list; log:list")).doesNotContain("XXX");
      Path jar = Files.createDirectory(root.resolve("Platforms")).resolve("xxx.jar");
      Files.copy(Path.of("target/platform-xxx.jar"), jar);
      plinth.run("platform", "wait", "XXX").expect(0);
      assertThat(shell.ask("platform:info xxx"))
          .contains(
              "(confidential)",
              "XXX_SM5",
              "LogXXX",
              "256 of 256 MiB free",
              "2000-01-01T00:00:00Z",
              "yes, when named");
      Files.delete(jar);
      eventually("it leaves", () -> !shell.ask("platform:list").contains("XXX"));
      assertThat(shell.ask("lb; log:list; inspect cap service"))
          .contains("dev.plinth.Engine")
          .doesNotContainIgnoringCase("xxx");
    }
  }
}
