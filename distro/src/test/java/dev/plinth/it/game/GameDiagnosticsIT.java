package dev.plinth.it.game;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.host.Host;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Outcome;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code run} and the {@code game} commands refuse, in a host in the test's own JVM. */
class GameDiagnosticsIT {
  private static final String IDLE = "public void update(Frame frame) {}";

  @TempDir Path root;
  private final List<String> console = new CopyOnWriteArrayList<>();
  private Host host;
  private Thread running;

  /** A platform whose screen is at most 100 pixels wide. */
  @BeforeEach
  void dropPlatform() throws IOException {
    BundleJar.platform("Toy", "bIsConfidential=false", "BorrowHalFrom=Generic")
        .imports("dev.plinth.hal")
        .code(
            """
            package toy; import dev.plinth.hal.*;
            public class ToyPlatformDisplay implements PlatformDisplay {
              public Window open(Mode mode) throws java.io.IOException {
                if (mode.width() > 100) throw new java.io.IOException("too wide");
                return new OffscreenWindow(mode);
              }
            }""")
        .writeTo(root.resolve("Platforms/toy.jar"));
  }

  private Studio start(String game) throws IOException {
    Studio studio =
        Studio.in(root, "Generic")
            .with(Studio.game(game))
            .withConfig("DefaultGame.ini", "[Plinth.Window]", "Width=8", "Height=8");
    host = Host.builder().root(root).project(studio.project()).start();
    host.engine().logs().redirectConsole(console::add);
    return studio;
  }

  @AfterEach
  void stop() throws InterruptedException {
    if (running != null) {
      running.interrupt();
      running.join();
    }
    host.close();
  }

  private Outcome execute(String... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status = host.execute(List.of(arguments), new PrintWriter(out), new PrintWriter(err));
    return new Outcome(status, out.toString(), err.toString());
  }

  private void runInTheBackground() throws Exception {
    running = Thread.ofPlatform().start(() -> execute("run", "--platform", "Toy"));
    eventually("the game runs", () -> execute("game", "stats").status() == 0);
  }

  @Test
  void aGameNeedsAConstructorWithoutParameters() throws Exception {
    start("public Test(dev.plinth.Engine engine) {}" + IDLE);
    assertThat(execute("run", "--platform", "Toy", "--frames", "1").expect(1).err() + console)
        .contains("[game-constructor]");
  }

  @Test
  void aHostRunsOneGameAtATime() throws Exception {
    start(IDLE);
    assertThat(execute("game", "pause").expect(2).err()).contains("[game-not-running]");

    runInTheBackground();
    assertThat(execute("run", "--platform", "Toy").expect(2).err()).contains("[game-running]");
    execute("game", "pause").expect(0);
  }

  @Test
  void devicesThatDoNotOpenPauseTheGameUntilTheyDo() throws Exception {
    Studio studio = start(IDLE);
    runInTheBackground();
    String png = root.resolve("frame.png").toString();

    studio.withConfig("DefaultGame.ini", "[Plinth.Window]", "Width=101");
    eventually("it is reported", () -> console.toString().contains("too wide [game-devices]"));
    assertThat(execute("game", "screenshot", png).expect(2).err()).contains("[game-no-picture]");

    studio.withConfig("DefaultGame.ini", "[Plinth.Window]", "Width=100");
    eventually("there is a window again", () -> execute("game", "screenshot", png).status() == 0);
  }
}
