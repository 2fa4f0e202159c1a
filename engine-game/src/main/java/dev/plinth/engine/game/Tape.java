package dev.plinth.engine.game;

import dev.plinth.Problem;
import dev.plinth.engine.game.input.InputState;
import dev.plinth.engine.game.replay.Playback;
import dev.plinth.engine.game.replay.Recorder;
import dev.plinth.engine.game.replay.Recording;
import dev.plinth.engine.game.state.GameState;
import dev.plinth.game.Input;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Stands between the player and the game, to record the input or to put a recording's instead. */
final class Tape {
  private final Plan plan;
  private final Consumer<Problem> report;
  private final @Nullable Playback playback;
  private @Nullable Recorder recorder;
  private int frameRate;
  private boolean cutShort;

  Tape(Plan plan, Consumer<Problem> report) {
    this.plan = plan;
    this.report = report;
    playback = plan.replay().map(Playback::new).orElse(null);
    frameRate = plan.replay().map(Recording::frameRate).orElse(0);
  }

  /** A recording has one frame rate, whatever the platforms that come later are set to. */
  Settings pinned(Settings settings) {
    return frameRate == 0 ? settings : settings.at(frameRate);
  }

  /** Starts the recording, if one is wanted. An older file is kept until the game can start. */
  void begin(int rate) throws IOException {
    if (plan.record().isPresent()) {
      frameRate = rate;
      recorder = new Recorder(plan.record().get(), plan.game(), rate);
    }
  }

  Input input(long frame, InputState live) {
    if (recorder != null) {
      try {
        recorder.frame(frame, live);
      } catch (IOException e) {
        giveUp(e);
      }
    }
    return playback == null ? live : playback.input(frame);
  }

  void loaded(String name, byte[] content) {
    if (recorder != null) {
      try {
        recorder.save(name, content);
      } catch (IOException e) {
        giveUp(e);
      }
    }
  }

  /** Ends the recording or checks the replay, and says whether all went well. */
  boolean end(Player player) throws IOException {
    Optional<Recording> whole = plan.replay().filter(r -> r.frames() == player.frames());
    if (recorder != null) {
      try (Recorder ending = recorder) {
        ending.end(player.frames(), digest(player));
      }
    } else if (whole
        .flatMap(Recording::stateDigest)
        .filter(d -> !d.equals(digest(player)))
        .isPresent()) {
      report.accept(
          Problem.of(
              "replay-diverged",
              "the replay ended in another state than the recorded play",
              "replay with the build that recorded it, and let update() read only its frame"));
      return false;
    }
    return !cutShort;
  }

  private static String digest(Player player) {
    return player.state().map(GameState::digest).orElse("");
  }

  // The play matters more than its recording, which is whole up to here.
  private void giveUp(IOException cause) {
    recorder = null;
    cutShort = true;
    report.accept(
        Problem.of("recording-cut", "the recording stops here: " + cause.getMessage(), ""));
  }
}
