package dev.plinth.it.whole;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.internal.Folders;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Running;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A shell repeats a command until it is killed, so that the kill may land anywhere inside one. */
@Timeout(value = 2, unit = TimeUnit.HOURS)
class KillIT {
  private static final int KILLS = Integer.getInteger("plinth.kills", 3);

  @TempDir Path project;
  @TempDir Path out;
  private final Random random = new Random(Long.getLong("plinth.seed", 1));

  private void killDuring(IntFunction<String> line, int millis) throws Exception {
    try (Running shell = Launcher.plinth("--project", project).start()) {
      shell.ask(line.apply(0));
      for (int i = 1; i < 100; i++) {
        shell.type(line.apply(i) + "\n");
      }
      Thread.sleep(random.nextInt(millis));
    }
  }

  @Test
  void configSetLeavesTheOldFileOrTheNewAndTheNextRunTidiesUp() throws Exception {
    Path ini = Files.createDirectory(project.resolve("Config")).resolve("DefaultGame.ini");
    String rest = "; a comment that must survive\n".repeat(20_000);
    Files.writeString(ini, "[S]\nK=0\n" + rest);
    for (int kill = 0; kill < KILLS; kill++) {
      killDuring(i -> "config:set Game S K " + i % 2, 300);
      assertThat(Files.readString(ini).replaceFirst("K=[01]", "K=").equals("[S]\nK=\n" + rest))
          .isTrue();
    }
    Launcher.plinth("--project", project).run("config", "set", "Game", "S", "K", "2").expect(0);
    assertThat(Folders.list(ini.getParent())).containsExactly(ini);
  }

  @Test
  void stageLeavesTheOldGameOrTheNew() throws Exception {
    Path content = Files.createDirectory(project.resolve("Content"));
    Path game = out.resolve("game");
    Launcher plinth = Launcher.plinth("--project", project);

    for (int kill = -1; kill < KILLS; kill++) {
      for (int i = 0; i < 200; i++) {
        Files.writeString(content.resolve(i + ".txt"), "build " + kill);
      }

      try (Running stage = plinth.start("stage", "--platform", "Generic", "--out", game)) {
        eventually("it writes", () -> Folders.list(out).size() > 1 || !stage.process().isAlive());
        Thread.sleep(random.nextInt(250));
        // The first round only makes an old game.
        if (kill < 0) {
          stage.finish().expect(0);
        }
      }
      // Between the two renames of the swap, the old game has its temporary name.
      Path left = Files.exists(game) ? game : out.resolve(".plinth-former-game.part");
      Set<String> builds = new HashSet<>();
      for (int i = 0; i < 200; i++) {
        builds.add(Files.readString(left.resolve("Game/Content/" + i + ".txt")));
      }
      assertThat(builds).hasSize(1);
      plinth.run("stage", "--platform", "Generic", "--out", game).expect(0);
      assertThat(Folders.list(out)).containsExactly(game);
    }
  }
}
