package dev.plinth.it.host;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import dev.plinth.testing.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A host seen from another terminal. */
class AttachIT {
  @TempDir Path root;
  @TempDir Path elsewhere;
  private Launcher plinth;

  @BeforeEach
  void onePlatform() throws IOException {
    Toys.withClock(
            "Toy",
            "context.startThread(\"worker\", () -> { try { Thread.sleep(999_999); } catch (InterruptedException e) {} });",
            "context.log().log(dev.plinth.log.Verbosity.Verbose, \"tick\"); return 1;")
        .writeTo(root.resolve("Platforms/toy.jar"));
    // Too long for the address of a socket.
    plinth =
        Launcher.plinth("--root", root)
            .env("PLINTH_RUN_DIR", elsewhere.resolve("r".repeat(100)))
            .env("DISPLAY", "")
            .in(elsewhere);
  }

  private Running host() throws Exception {
    Running host = plinth.start();
    host.ask("echo");
    return host;
  }

  @Test
  void pipedLinesRunInTheHostAndEndOnlyTheirOwnSession() throws Exception {
    Toys.clock("Near", 1).writeTo(elsewhere.resolve("near.jar"));
    try (Running host = host()) {
      Outcome outcome =
          plinth
              .pipe(
                  "headers Toy | grep Plinth-\nplatform:add near.jar\necho caf\u00e9\nplatform:info Absent\n",
                  "attach")
              .expect(1);

      assertThat(outcome.out())
          .contains("Plinth-Platform = Toy", "Near 1.0.0 (near.jar) is active", "caf\u00e9");
      assertThat(outcome.err()).contains("[platform-absent]");
      plinth.pipe("exit 3\n", "attach").expect(3);
      assertThat(host.ask("platform:list")).contains("Near");
      try (Stream<Path> files = Files.walk(elsewhere)) {
        assertThat(files).noneMatch(file -> file.toString().endsWith(".json"));
      }
      try (Running attached = plinth.start("attach")) {
        attached.ask("echo");
        host.finish().expect(0);
        assertThat(attached.process().waitFor(1, TimeUnit.MINUTES)).isTrue();
        assertThat(attached.finish().expect(2).err()).contains("the host has ended");
        assertThat(host.err()).isEmpty();
      }
    }
  }

  @Test
  void commandsAboutAHostReachItAndSayWhenThereIsNone() throws Exception {
    assertThat(plinth.run("log", "level", "LogToy", "Verbose").expect(2).err())
        .contains("[host-absent]");
    assertThat(plinth.run("attach").expect(2).err()).contains("[host-absent]");
    try (Running host = host()) {
      plinth.run("log", "level", "LogToy", "Verbose").expect(0);
      assertThat(host.ask("log:list")).containsPattern("LogToy +Verbose");
      host.ask("platform:info Toy");
      try (Running tail = plinth.start("log", "tail", "LogToy", "--count", 1)) {
        eventually(
            "the earlier lines are shown", () -> tail.out().contains("LogToy: Verbose: tick"));
        host.ask("platform:info Toy");
        assertThat(tail.finish().expect(0).out()).hasLineCount(2);
      }
      assertThat(plinth.run("threads", "toy").expect(0).out().lines())
          .hasSize(2)
          .last()
          .asString()
          .containsPattern("Toy +Toy worker");
      assertThat(host.ask("services Toy"))
          .containsPattern("Toy +dev.plinth.log.LogCategory +LogToy");
      assertThat(host.ask("felix:log debug")).contains("tick").doesNotContain("ServiceEvent");
    }
  }

  @Test
  void amongSeveralHostsAGamesCommandsFindTheGameAndTheRestAsk() throws Exception {
    Files.copy(
        Checkout.installation().resolve("Platforms/plinth-platform-generic.jar"),
        root.resolve("Platforms/generic.jar"));
    try (Running shell = host();
        Running game =
            plinth.start(
                "run",
                "--project",
                Checkout.installation().resolve("Samples/Gradient"),
                "--platform",
                "Generic")) {
      eventually(
          "the game runs", () -> plinth.run("game", "screenshot", "frame.png").status() == 0);

      assertThat(elsewhere.resolve("frame.png")).isNotEmptyFile();
      eventually(
          "the game is seen in a part",
          () ->
              plinth
                  .run("threads", "--host", game.process().pid())
                  .out()
                  .contains("Generic (calling)"));
      assertThat(plinth.run("attach").expect(2).out())
          .containsPattern(shell.process().pid() + " +shell")
          .containsPattern(game.process().pid() + " +run");
      assertThat(plinth.run("log", "level", "LogToy", "Error").expect(2).err())
          .contains("[host-ambiguous]");
      plinth.run("log", "level", "LogToy", "Error", "--host", shell.process().pid()).expect(0);
      assertThat(
              plinth
                  .pipe("log:list\ngame:stats\nstop 0\n", "attach", game.process().pid())
                  .expect(0)
                  .out())
          .containsPattern("LogToy +Log")
          .contains("running");
      assertThat(game.finish().expect(0).out()).contains("ran for");
    }
  }

  @Test
  void aStopHoldsUntilAStartOrANewBuild() throws Exception {
    try (Running host = host()) {
      assertThat(host.ask("start Toy")).isEqualTo("Toy is already started\n");
      assertThat(host.ask("stop Toy")).isEqualTo("stopped Toy 1.0.0 (toy.jar)\n");
      assertThat(host.ask("stop Toy")).isEqualTo("Toy is not started\n");
      Toys.clock("Other", 1).writeTo(root.resolve("Platforms/other.jar"));
      assertThat(host.ask("platform:wait Other; refresh Toy; platform:list"))
          .containsPattern("Toy .* waiting .* stopped");
      assertThat(plinth.run("platform", "list").out()).containsPattern("Toy .* waiting .* stopped");
      assertThat(host.ask("start toy.jar")).contains("arrived Toy");
      assertThat(host.ask("refresh Toy; platform:list")).containsPattern("Toy .* active");
      assertThat(host.ask("uninstall Toy; platform:list"))
          .containsPattern("Toy .* waiting .* stopped");

      plinth
          .run("platform", "add", Toys.clock("Toy", 2).writeTo(elsewhere.resolve("toy.jar")))
          .expect(0);

      assertThat(host.ask("platform:info Toy")).contains("2 ns");
    }
  }

  @Test
  void aLibraryIsNeitherStoppedNorStarted() throws Exception {
    BundleJar.bundle("sdk")
        .header("Export-Package", "sdk")
        .writeTo(root.resolve("Platforms/a.jar"));

    assertThat(plinth.pipe("stop sdk\nstart a.jar\n").expect(2).err().lines())
        .hasSize(2)
        .allMatch(line -> line.endsWith("'platform remove a.jar' takes it out [bundle-library]"));
  }

  @Test
  void theEnginesOwnBundlesCannotBeStoppedUnderTheShell() throws Exception {
    Outcome guarded =
        plinth
            .pipe(
                "stop dev.plinth.engine.core\nfelix:refresh dev.plinth.engine.config\nuninstall 1\nupdate 0\nplatform:list\n")
            .expect(0);

    assertThat(guarded.err().lines()).hasSize(4).allMatch(line -> line.endsWith("[bundle-engine]"));
    assertThat(guarded.out()).containsPattern("Toy .* active");
    try (Running forced = host()) {
      forced.type("bundlelevel -s 9 dev.plinth.engine.core\n");
      assertThat(forced.process().waitFor(1, TimeUnit.MINUTES)).isTrue();
      assertThat(forced.finish().expect(2).err().lines())
          .singleElement()
          .asString()
          .endsWith("[engine-stopped]");
    }
  }

  @Test
  void aHostThatStandsStillHoldsUpNoQueryForLong() throws Exception {
    try (Running host = host()) {
      Launcher.of("sh", "-c", "kill -STOP " + host.process().pid()).run().expect(0);

      Outcome outcome = plinth.run("platform", "list").expect(0);

      assertThat(outcome.out()).containsPattern("Toy .* active");
      assertThat(outcome.err()).contains("[host-silent]");
    }
  }

  @Test
  void theWiringIsATreeOfLibrariesAndLenders() throws Exception {
    BundleJar.bundle("sdk")
        .header("Export-Package", "sdk")
        .imports("dev.plinth.log")
        .writeTo(root.resolve("Platforms/sdk.jar"));
    BundleJar.platform("Child", "BorrowHalFrom=Toy")
        .imports("sdk")
        .writeTo(root.resolve("Platforms/child.jar"));

    assertThat(plinth.run("platform", "wiring", "child").expect(0).out())
        .startsWith("Child 1.0.0\n")
        .containsPattern(
            "- sdk 1.0.0: sdk\n[| ]  `- dev.plinth.engine.core [\\d.]+: dev.plinth.log\n")
        .contains("- Toy 1.0.0: the Time part");
  }

  @Test
  void racingAddsTakeTurnsAndKeepEveryJarThatTheyReplace() throws Exception {
    Set<String> expected =
        new HashSet<>(
            Set.of(
                HexFormat.of().formatHex(Files.readAllBytes(root.resolve("Platforms/toy.jar")))));
    List<Running> adds = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      Path jar = BundleJar.platform("Toy", "Build=" + i).writeTo(elsewhere.resolve(i + "/toy.jar"));
      expected.add(HexFormat.of().formatHex(Files.readAllBytes(jar)));
    }
    for (int i = 0; i < 6; i++) {
      adds.add(plinth.start("platform", "add", i + "/toy.jar"));
    }
    for (Running add : adds) {
      add.finish().expect(0);
    }

    List<String> kept = new ArrayList<>();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path jar : files.filter(file -> file.endsWith("toy.jar")).toList()) {
        kept.add(HexFormat.of().formatHex(Files.readAllBytes(jar)));
      }
    }
    assertThat(kept).containsExactlyInAnyOrderElementsOf(expected);
    assertThat(root.resolve("Platforms").toFile().list())
        .containsExactlyInAnyOrder("toy.jar", "Toy");
  }
}
