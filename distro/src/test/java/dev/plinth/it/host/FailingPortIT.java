package dev.plinth.it.host;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.game.Game;
import dev.plinth.internal.Folders;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import dev.plinth.testing.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a porter sees when the port's code goes wrong, through the real launcher. */
class FailingPortIT {
  @TempDir Path root;
  private Launcher plinth;

  @BeforeEach
  void genericAndABaseConfig() throws IOException {
    for (String file :
        List.of("Platforms/plinth-platform-generic.jar", "Engine/Config/BaseGame.ini")) {
      Files.createDirectories(root.resolve(file).getParent());
      Files.copy(Checkout.installation().resolve(file), root.resolve(file));
    }
    plinth =
        Launcher.plinth("--root", root)
            .env("DISPLAY", "")
            .env("HOME", root.resolve("home"))
            .env("XDG_CONFIG_HOME", "");
  }

  private void dropBoom(String onOpen, String onPresent) throws IOException {
    BundleJar.platform("Boom", "BorrowHalFrom=Generic")
        .imports("dev.plinth.hal")
        .code(
            """
            package boom; import dev.plinth.hal.*;
            public class BoomPlatformDisplay implements PlatformDisplay {
              public Window open(Mode mode) { %s
                return new OffscreenWindow(mode) { public void present() { %s } };
              }
              static void flip() { throw new IllegalStateException("no vblank", new ArithmeticException("deeper")); }
            }"""
                .formatted(onOpen, onPresent))
        .writeTo(root.resolve("Platforms/boom.jar"));
  }

  private Path game(String update) throws IOException {
    BundleJar.bundle("game")
        .imports("dev.plinth.game", "dev.plinth.hal")
        .declares(Game.class, "game.Test", "Test")
        .code(
            "package game; import dev.plinth.game.*; public class Test implements Game { public void update(Frame frame) { "
                + update
                + " } }",
            "package game; public class Job implements Runnable { public void run() {} }")
        .file("META-INF/services/java.lang.Runnable", "game.Job")
        .writeTo(root.resolve("Test/Binaries/game.jar"));
    return root.resolve("Test");
  }

  @ParameterizedTest
  @CsvSource({"flip();, ''", "'', flip();"})
  void aDisplayThatThrowsEndsTheRunWithThePortsOwnFrames(String onOpen, String onPresent)
      throws Exception {
    dropBoom(onOpen, onPresent);

    Outcome outcome =
        plinth
            .run(
                "run",
                "--project",
                game(""),
                "--platform",
                "Boom",
                "--frames",
                30,
                "--screenshot",
                root.resolve("a.png"))
            .expect(1);

    assertThat(outcome.err())
        .contains(
            "no vblank",
            "at boom.BoomPlatformDisplay.flip(BoomPlatformDisplay.java:6)",
            "caused by java.lang.ArithmeticException: deeper",
            "[game-platform-failed]")
        .doesNotContain("dev.plinth.core", "has left");
  }

  @Test
  void aStagedGameOpensNoSocketAndIfItThrowsEndsAndNamesItsLog() throws Exception {
    String sockets =
        "try (var files = java.nio.file.Files.walk(java.nio.file.Path.of(System.getenv(\"PLINTH_RUN_DIR\")))) {"
            + " System.out.println(\"sockets: \" + files.filter(file -> file.toString().contains(\"/host-\")).count()); } catch (java.io.IOException e) {}";
    Path project =
        game(
            sockets
                + "throw new IllegalStateException(\"services: \" + java.util.ServiceLoader.load(Runnable.class).stream().count());");
    Path out = root.resolve("out");
    plinth.run("stage", "--project", project, "--platform", "Generic", "--out", out).expect(0);
    Path log = root.resolve("home/.config/Plinth/Test/Saved/Logs/Plinth.log");
    Path script =
        Folders.list(out).stream()
            .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
            .findFirst()
            .orElse(out.resolve("bin/plinth"));

    Outcome outcome =
        Launcher.of(script)
            .env("DISPLAY", "")
            .env("HOME", root.resolve("home"))
            .env("XDG_CONFIG_HOME", "")
            .env("PLINTH_NO_CACHE", 1)
            .env("PLINTH_RUN_DIR", root.resolve("run"))
            .run()
            .expect(1);

    assertThat(outcome.err()).contains("services: 1", "the log is " + log);
    assertThat(outcome.out()).contains("sockets: 0");
    assertThat(
            plinth
                .env("PLINTH_RUN_DIR", root.resolve("run"))
                .run("run", "--project", project, "--platform", "Generic", "--frames", 1)
                .out())
        .contains("sockets: 1");
    assertThat(log).content().contains("services: 1", "at game.Test.update");
  }

  @Test
  void anExitWhileAPlatformIsAddedIsAFailureThatChangesNothing() throws Exception {
    // Standard output is held up for a while after the undoing, as by a slow reader.
    String exit =
        """
        new Thread(() -> { synchronized (System.out) { try { \
        while (new java.io.File(System.getenv("ADDED")).exists()) Thread.sleep(10); \
        Thread.sleep(2500); } catch (InterruptedException e) {} } }).start(); \
        System.exit(0); return 0;""";
    Path jar = Toys.withClock("Toy", "", exit).writeTo(root.resolve("toy.jar"));

    Outcome outcome =
        plinth
            .env("ADDED", root.resolve("Platforms/toy.jar"))
            .env("PLINTH_JAVA_OPTS", "-Dplinth.deadline.ms=3000")
            .run("platform", "add", jar)
            .expect(1);

    assertThat(outcome.out())
        .contains("System.exit at ToyPlatformTime.java:5", "[code-exited]", "as it was");
    assertThat(outcome.err()).doesNotContain("error:");
    assertThat(Folders.list(root.resolve("Platforms"))).hasSize(1);
  }

  @Test
  void aNewKindOfPartThatFailsWhileItIsAddedChangesNothing() throws Exception {
    Path jar =
        BundleJar.platform("Toy")
            .code(
                "package toy; public interface PlatformLights {}",
                "package toy; public class ToyPlatformLights implements PlatformLights { static { System.loadLibrary(\"leds\"); } }")
            .writeTo(root.resolve("toy.jar"));

    assertThat(plinth.run("platform", "add", jar).expect(1).out())
        .contains("no leds", "Bundle-NativeCode", "as it was");
    assertThat(Folders.list(root.resolve("Platforms"))).hasSize(1);
  }

  @Test
  void aGameThatIsStuckInAPartSaysWhereAndEndsWhenItIsToldTo() throws Exception {
    dropBoom("", "new java.util.concurrent.Semaphore(0).acquireUninterruptibly();");
    Path project = game("");

    try (Running game =
        plinth
            .env("PLINTH_JAVA_OPTS", "-Dplinth.deadline.ms=3000")
            .start("run", "--project", project, "--platform", "Boom")) {
      eventually("the hang is told", () -> game.err().contains("[game-stuck]"));
      assertThat(game.err()).contains("present(BoomPlatformDisplay.java:4)");
      plinth.pipe("stop 0\n", "attach", game.process().pid());

      assertThat(game.finish().expect(1).err()).containsOnlyOnce("[game-stuck]");
    }
    try (Stream<Path> files = Files.walk(project)) {
      assertThat(files.filter(file -> file.toString().endsWith(".log")))
          .anySatisfy(log -> assertThat(log).content().contains("[game-stuck]"));
    }
  }

  @Test
  void anExitInAFrameIsAPlatformsFaultButAGamesRight() throws Exception {
    dropBoom("", "System.exit(0);");

    assertThat(
            plinth
                .run("run", "--project", game(""), "--platform", "Boom", "--frames", 30)
                .expect(1)
                .err())
        .contains("Boom called System.exit at BoomPlatformDisplay.java:4");
    plinth
        .run("run", "--project", game("System.exit(7);"), "--platform", "Generic", "--frames", 30)
        .expect(7);
  }

  /** A part that stands still is what a breakpoint looks like from outside. */
  @Test
  void underADebuggerThereIsNoDeadline() throws Exception {
    Toys.withClock("Toy", "Thread.sleep(1500);", "return 42;")
        .writeTo(root.resolve("Platforms/toy.jar"));
    String hurried = "-Dplinth.deadline.ms=300";
    String debugged =
        " -agentlib:jdwp=transport=dt_socket,server=y,suspend=n,quiet=y,address=127.0.0.1:0";

    assertThat(
            plinth.env("PLINTH_JAVA_OPTS", hurried).run("platform", "info", "Toy").expect(1).out())
        .contains("[code-hung]");
    assertThat(
            plinth
                .env("PLINTH_JAVA_OPTS", hurried + debugged)
                .run("platform", "info", "Toy")
                .expect(0)
                .out())
        .contains("42 ns");
  }
}
