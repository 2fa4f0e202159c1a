package dev.plinth.it.whole;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.internal.Folders;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Running;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A shell repeats a command until it is killed, so that the kill may land anywhere inside one. */
@Timeout(value = 2, unit = TimeUnit.HOURS)
class KillIT {
  private static final int KILLS = Integer.getInteger("plinth.kills", 2);

  @TempDir Path project;
  @TempDir Path out;
  private final Random random = new Random(Long.getLong("plinth.seed", 1));

  private void killDuring(Launcher plinth, IntFunction<String> line, int millis) throws Exception {
    try (Running shell = plinth.start()) {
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
      killDuring(Launcher.plinth("--project", project), i -> "config:set Game S K " + i % 2, 300);
      assertThat(Files.readString(ini).replaceFirst("K=[01]", "K=").equals("[S]\nK=\n" + rest))
          .isTrue();
    }
    Launcher.plinth("--project", project).run("config", "set", "Game", "S", "K", "2").expect(0);
    assertThat(Folders.list(ini.getParent())).containsExactly(ini);
  }

  @Test
  void addLeavesTheOldJarOrTheNewAndTheNextRunTidiesUp() throws Exception {
    List<Path> builds = new ArrayList<>();
    for (int version = 1; version <= 2; version++) {
      byte[] bulk = new byte[1 << 20];
      random.nextBytes(bulk);
      builds.add(
          BundleJar.platform("Toy")
              .version(version + ".0.0")
              .file("Content/bulk", bulk)
              .writeTo(out.resolve(version + "/toy.jar")));
    }
    Launcher plinth = Launcher.plinth("--root", project);
    Path jar = project.resolve("Platforms/toy.jar");
    for (int kill = 0; kill < KILLS; kill++) {
      killDuring(plinth, i -> "platform:add " + builds.get(i % 2), 300);
      assertThat(
              List.of(
                  Files.mismatch(jar, builds.getFirst()), Files.mismatch(jar, builds.getLast())))
          .contains(-1L);
    }
    plinth.run("platform", "add", builds.getLast()).expect(0);
    assertThat(jar).hasSameBinaryContentAs(builds.getLast());
    assertThat(Folders.list(jar.getParent()))
        .containsExactlyInAnyOrder(jar, jar.resolveSibling("Toy"));
  }

  @Test
  void extractLosesNoFileAndTheNextRunFinishes() throws Exception {
    for (int kill = 0; kill < KILLS; kill++) {
      Path game = project.resolve("Game" + kill);
      Path from = Files.createDirectories(game.resolve("Config/Toy"));
      Path to = game.resolve("Platforms/Toy/Config");
      Files.writeString(game.resolve("Game.uproject"), "{\"EngineAssociation\": \"5.4\"}");
      Files.writeString(from.resolve("ToyGame.ini"), "[S]\nK=toy\n");
      for (int i = 0; i < 200; i++) {
        Files.writeString(from.resolve(i + ".txt"), "file " + i);
      }
      Launcher extract =
          Launcher.plinth("--project", game, "platform", "extract", "Toy", "--apply");
      try (Running running = extract.start()) {
        eventually("it moves", () -> Files.exists(to) || !running.process().isAlive());
        Thread.sleep(random.nextInt(10));
      }
      assertThat(Folders.list(from).size() + Folders.list(to).size()).isEqualTo(201);
      extract.run().expect(0);
      assertThat(Folders.list(to)).hasSize(201);
      assertThat(game.toFile().list()).containsExactlyInAnyOrder("Game.uproject", "Platforms");
    }
  }

  @ParameterizedTest
  @CsvSource({"stage --platform Generic, Game/Content", "export --confidential Zorblax, Content"})
  void theOldOutputOrTheNewIsLeft(String command, String copies) throws Exception {
    Path content = Files.createDirectory(project.resolve("Content"));
    Path game = out.resolve("game");
    Launcher plinth = Launcher.plinth("--project", project);
    Object[] words =
        Stream.concat(Stream.of(command.split(" ")), Stream.of("--out", game)).toArray();

    for (int kill = -1; kill < KILLS; kill++) {
      for (int i = 0; i < 200; i++) {
        Files.writeString(content.resolve(i + ".txt"), "build " + kill);
      }

      try (Running stage = plinth.start(words)) {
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
        builds.add(Files.readString(left.resolve(copies + "/" + i + ".txt")));
      }
      assertThat(builds).hasSize(1);
      plinth.run(words).expect(0);
      assertThat(Folders.list(out)).containsExactly(game);
    }
  }
}
