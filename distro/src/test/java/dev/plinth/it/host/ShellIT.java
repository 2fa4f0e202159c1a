package dev.plinth.it.host;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import dev.plinth.testing.Running;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShellIT {
  @TempDir Path root;

  @Test
  void felixsOwnCommandsShowAPlatformsServicesAsItsBundles() throws Exception {
    BundleJar.platform("Toy", "[ShaderPlatform TOY_SM5]")
        .writeTo(root.resolve("Platforms/toy.jar"));
    Outcome outcome =
        Launcher.plinth("--root", root)
            .pipe(
                "\uFEFFlb\r\n\n# a note\nheaders test.toy\ninspect cap service test.toy\nplatform list | grep Toy\nhelp\n")
            .expect(0);
    assertThat(outcome.out())
        .contains(
            "|Active", "Plinth-Platform = Toy", "name = TOY_SM5", "name = LogToy", "platform:diag")
        .containsPattern("Toy +1.0.0 +active");
    assertThat(outcome.err()).isEmpty();
  }

  @Test
  void pipedLinesGoOnAfterAnErrorAndTheLastGivesTheStatus() throws Exception {
    Launcher plinth = Launcher.plinth("--root", root);
    assertThat(plinth.pipe("platform:lst\necho next\n").expect(0))
        .satisfies(
            outcome -> {
              assertThat(outcome.err()).contains("did you mean platform:list?");
              assertThat(outcome.out()).isEqualTo("next\n");
            });
    plinth.pipe("platform:info Absent\n").expect(1);
    assertThat(plinth.pipe("exit 3\necho never\n").expect(3).out()).isEmpty();
  }

  @Test
  void jobsThatEndWhileTheShellClosesDoNoHarm() throws Exception {
    Outcome outcome = Launcher.plinth("--root", root).pipe("sleep 600 &\n".repeat(50)).expect(0);

    assertThat(outcome.err()).doesNotContain("error:");
  }

  @Test
  void iniValuesReachACommandAsTheyWereTyped() throws Exception {
    String lines =
        """
        config:set Game S T (A=1, B="x;y") | grep nothing; config get Game S T
        config:get Game S K -ini:Game:[S]:K=http://host/1.10
        echo (echo still Gogo)
        """;
    assertThat(Launcher.plinth("--root", root).pipe(lines).expect(0).out())
        .isEqualTo("(A=1, B=\"x;y\")\nhttp://host/1.10\nstill Gogo\n");
  }

  @Test
  void onATerminalLinesCompleteAndArrivalsAreAnnounced() throws Exception {
    Launcher tmux = tmux();
    open(tmux);
    try {
      shows(tmux, "plinth>");
      Path jar = BundleJar.platform("Zebra").writeTo(root.resolve("Platforms/z.jar"));
      shows(tmux, "arrived Zebra 1.0.0 (z.jar)");
      tmux.run("send-keys", "platform:inf", "Tab");
      shows(tmux, "platform:info");
      tmux.run("send-keys", "Ze", "Tab", "Enter");
      shows(tmux, "LogZebra");
      Files.writeString(
          Files.createDirectories(root.resolve("Config")).resolve("DefaultGame.ini"),
          "[Frame Rate]\nCap=sixty\n");
      tmux.run("send-keys", "config:get Game 'Frame R", "Tab", "C", "Tab", "Enter");
      shows(tmux, "sixty");
      tmux.run("send-keys", "platform:watch", "Enter");
      shows(tmux, "Watching");
      tmux.run("send-keys", "C-c", "echo back'!'", "Enter");
      shows(tmux, "back!");
      Files.delete(jar);
      shows(tmux, "removed Zebra");
      assertThat(tmux.run("capture-pane", "-p").out()).doesNotContain("WARNING", "Exception");
      tmux.run("send-keys", "C-d");
      eventually("the shell ends", () -> tmux.run("has-session").status() != 0);
    } finally {
      tmux.run("kill-server");
    }
  }

  @Test
  void anAttachedTerminalCompletesHearsOfArrivalsAndTakesCtrlC() throws Exception {
    Launcher tmux = tmux();
    try (Running host = Launcher.plinth("--root", root).start()) {
      host.ask("echo");
      open(tmux, "attach");
      shows(tmux, "Attached to process " + host.process().pid());
      BundleJar.platform("Zebra").writeTo(root.resolve("Platforms/z.jar"));
      shows(tmux, "arrived Zebra 1.0.0 (z.jar)");
      tmux.run("send-keys", "platform:info Ze", "Tab", "Enter");
      shows(tmux, "LogZebra");
      tmux.run("send-keys", "headers Ze", "Tab", "Enter");
      shows(tmux, "Plinth-Platform = Zebra");
      tmux.run("send-keys", "services test.z", "Tab", "Enter");
      shows(tmux, "dev.plinth.log.LogCategory");
      tmux.run("send-keys", "log:level LogZ", "Tab", "VeryV", "Tab", "Enter");
      shows(tmux, "VERBOSITY");
      for (int i = 0; i < 5; i++) {
        tmux.run("send-keys", "dropped", "C-c", "echo kept " + i + "'!'", "Enter");
        shows(tmux, "kept " + i + "!");
      }
      tmux.run("send-keys", "log:tail", "Enter");
      shows(tmux, "LogZebra: Arrived");

      tmux.run("send-keys", "C-c", "C-d");

      eventually("the shell ends", () -> tmux.run("has-session").status() != 0);
      assertThat(host.ask("platform:list")).contains("Zebra");
    } finally {
      tmux.run("kill-server");
    }
  }

  @Test
  void aGamesNoticesLeaveWhatIsBeingTypedWhole() throws Exception {
    Launcher tmux = tmux();
    Path jar = Files.createDirectories(root.resolve("Platforms")).resolve("generic.jar");
    Files.copy(Checkout.installation().resolve("Platforms/plinth-platform-generic.jar"), jar);
    open(tmux, "run", "--shell");
    try {
      shows(tmux, "plinth>");
      tmux.run("send-keys", "game:st");
      shows(tmux, "plinth> game:st");

      Files.delete(jar);

      shows(tmux, "\nBricks is paused");
      eventually(
          "the prompt is last",
          () -> tmux.run("capture-pane", "-p").out().strip().endsWith("\nplinth> game:st"));
    } finally {
      tmux.run("kill-server");
    }
  }

  private static void shows(Launcher tmux, String text) throws Exception {
    eventually(
        "the screen shows " + text, () -> tmux.run("capture-pane", "-p").out().contains(text));
  }

  private Launcher tmux() {
    return Launcher.of(
        Checkout.program("tmux"), "-f", "/dev/null", "-S", root.resolve("tmux.socket"));
  }

  private void open(Launcher tmux, Object... words) throws Exception {
    Stream<Object> start =
        Stream.of(
            "new-session",
            "-d",
            "-x",
            "150",
            "-y",
            "50",
            Checkout.installation().resolve("bin/plinth"),
            "--root",
            root);
    tmux.run(Stream.concat(start, Stream.of(words)).toArray()).expect(0);
  }
}
