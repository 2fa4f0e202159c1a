package dev.plinth.it.game;

import static dev.plinth.it.game.Studio.awaitFrames;
import static dev.plinth.it.game.Studio.awaitMessage;
import static dev.plinth.it.game.Studio.game;
import static dev.plinth.it.game.Studio.state;
import static dev.plinth.it.game.Studio.stats;
import static dev.plinth.testing.Eventually.eventually;
import static dev.plinth.testing.Eventually.untilAsserted;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.plinth.testing.Running;
import dev.plinth.testing.Xvfb;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What may be changed under a running game. */
@EnabledOnOs(OS.LINUX)
class LiveIT {
  private static final String COUNTER =
      """
      static class Unused {}
      static class Tally { long score; }
      static class Fancy extends Tally { Unused neverLoaded; }
      Tally tally = new Fancy();
      int attached;
      public void attach(Hal hal) { attached++; }
      public void detach() { attached--; }
      public void update(Frame frame) {
        if (tally.score != frame.number()) throw new IllegalStateException("state was lost");
        tally.score++;
      }
      public void draw(BackBuffer buffer) { buffer.fill(0, 0, 9999, 9999, (int) tally.score); }
      """;

  @TempDir Path folder;

  @Test
  void twoHundredRemovalsAndReturnsLoseNothingAndLeakNothing() throws Exception {
    Studio studio =
        Studio.in(folder, "Linux")
            .with(game(COUNTER))
            .withConfig("DefaultGame.ini", "[Plinth.Window]", "Width=320", "Height=180");
    try (Xvfb screen = Studio.screen("640x480x24");
        Running game =
            screen.shows(studio.run()).env("SDL_AUDIO_DRIVER", "dummy").start("--shell")) {
      Footprint early = null;
      awaitFrames(game, 1);
      for (int cycle = 1; cycle <= 200; cycle++) {
        studio.remove("Linux");
        awaitMessage(game, "is paused: Linux has left", cycle);
        studio.drop("Linux");
        awaitMessage(game, "goes on, on Linux", cycle);
        if (cycle == 10) {
          awaitFrames(game, 1);
          early = Footprint.of(game);
        }
      }
      awaitFrames(game, 1);
      early.awaitReturn(game);
      assertThat(state(game).get("attached").getAsInt()).isOne();
      assertThat(game.finish().expect(0).err().lines()).allMatch(line -> line.startsWith("Test "));
    }
  }

  @Test
  void aNewBuildGetsTheJdksViewsAndTheEnginesValuesIntact() throws Exception {
    String body =
        """
    record Hit(Key key, long frame) {}
    java.util.List<Hit> log = new java.util.ArrayList<>();
    java.util.List<Hit> view = java.util.Collections.unmodifiableList(log);
    java.util.Set<Hit> sorted = new java.util.TreeSet<>(java.util.Comparator.comparing(Hit::frame));
    InputEvents events = new InputEvents();
    public void update(Frame frame) {
      if (view.size() != frame.number() || sorted.size() != view.size()) throw new IllegalStateException("state was lost");
      log.add(new Hit(Key.A, frame.number()));
      sorted.add(view.getLast());
    }
    """;
    Studio studio = Studio.in(folder, "Generic").with(game(body));
    try (Running game = studio.run().start("--shell")) {
      awaitFrames(game, 2);
      studio.with(game(body + "int added;"));
      awaitMessage(game, "goes on, in a new build", 1);
      awaitFrames(game, 2);
      assertThat(game.finish().expect(0).err()).doesNotContain("[game-");
    }
  }

  @Test
  void anotherPlatformTakesOverAndHandsBack() throws Exception {
    Studio studio = Studio.in(folder, "Linux", "Generic").with(game(COUNTER));
    try (Xvfb screen = Studio.screen("1400x900x24");
        Running game = screen.shows(studio.run()).start("--shell")) {
      awaitFrames(game, 1);
      studio.remove("Linux");
      awaitMessage(game, "goes on, on Generic", 1);
      awaitFrames(game, 2);
      studio.drop("Linux");
      awaitMessage(game, "goes on, on Linux", 1);
      awaitFrames(game, 2);

      assertThat(Footprint.of(game).loaders()).anyMatch(loader -> loader.contains("Generic"));
      studio.remove("Generic");
      untilAsserted(
          () ->
              assertThat(Footprint.measure(game).loaders())
                  .noneMatch(loader -> loader.contains("Generic")));
      game.finish().expect(0);
    }
  }

  @Test
  void aRebuiltGameKeepsItsScoreAndFreesItsOldLoader() throws Exception {
    Studio studio = Studio.in(folder, "Linux").with(game(COUNTER));
    try (Running game = studio.run().start("--shell")) {
      awaitFrames(game, 5);
      studio.with(game(COUNTER + "int lives = 3;"));
      awaitMessage(game, "goes on, in a new build", 1);
      awaitFrames(game, 5);
      JsonObject state = state(game);
      assertThat(state.get("lives").getAsInt()).isEqualTo(3);
      assertThat(state.getAsJsonObject("tally").get("score").getAsInt()).isGreaterThanOrEqualTo(10);

      Files.delete(studio.gameJar());
      awaitMessage(game, "its bundle has left", 1);
      studio.with(game(COUNTER + "String lives;"));
      awaitMessage(game, "Test.lives starts afresh: its type is now String [game-state-reset]", 1);
      awaitFrames(game, 5);
      assertThat(Footprint.of(game).loaders()).filteredOn(l -> l.contains("fixture.")).hasSize(1);
      game.finish().expect(0);
    }
  }

  @Test
  void aGameThatThrowsWaitsForItsMend() throws Exception {
    String broken =
        "int n; public void update(Frame f) { if (++n == 3) throw new Error(\"oops\"); }";
    Studio studio = Studio.in(folder, "Linux").with(game(broken));
    try (Running game = studio.run().start("--shell")) {
      awaitMessage(game, "threw in frame 2: java.lang.Error: oops", 1);
      assertThat(game.ask("game:stats")).contains("paused: Test threw");
      assertThat(state(game).get("n").getAsInt()).isEqualTo(3);
      game.ask("game:resume");
      awaitFrames(game, 3);

      game.ask("game:restart");
      awaitMessage(game, "oops", 2);
      studio.with(game("int n; public void update(Frame f) { n++; }"));
      awaitFrames(game, 3);
      assertThat(state(game).get("n").getAsInt()).isGreaterThanOrEqualTo(6);
      game.finish().expect(0);
    }
  }

  @Test
  void savedConfigReachesTheGameAndABadValueChangesNothing() throws Exception {
    Studio studio = Studio.in(folder, "Linux").with(game(COUNTER)).withConfig("DefaultGame.ini");
    Path png = folder.resolve("F.png");
    try (Running game = studio.run().start("--shell")) {
      awaitFrames(game, 1);
      studio.withConfig("DefaultGame.ini", "[Plinth.Window]", "Width=64");
      eventually(
          "the window is 64 wide",
          () -> {
            game.ask("game:screenshot '" + png + "'");
            return ImageIO.read(png.toFile()).getWidth() == 64;
          });
      studio.withConfig("DefaultGame.ini", "[Plinth.Window]", "Width=0");
      awaitMessage(game, "[game-setting]", 1);
      studio.withConfig("DefaultGame.ini");
      studio.withConfig(
          "DefaultInput.ini", "[Plinth.Input]", "+ActionMappings=(ActionName=A,Key=Spacebr)");
      awaitMessage(game, "DefaultInput.ini:2: no key is called Spacebr; did you mean SpaceBar?", 1);
      assertThat(stats(game).get("paused").isJsonNull()).isTrue();
    }
  }
}
