package dev.plinth.engine.game;

import dev.plinth.Extension;
import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.engine.game.state.GameState;
import dev.plinth.engine.game.state.StateTree;
import dev.plinth.game.Game;
import dev.plinth.game.GameContext;
import dev.plinth.hal.BackBuffer;
import dev.plinth.platform.Platform;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The only class that calls a game. It keeps the state between one build and the next, and turns
 * whatever the game throws into a fault.
 */
final class GameDriver {
  private static final int MOST_FRAMES = 12;

  private final String name;
  private final GameContext context;
  private final Consumer<Problem> report;
  private @Nullable Extension<Game> build;
  private @Nullable Game game;
  private @Nullable GameState carried;
  private @Nullable Platform attached;
  private @Nullable Problem fault;
  private boolean started;
  private boolean ownDevices;
  private long frames;

  private interface Call {
    void on(Game game) throws Throwable;
  }

  GameDriver(String name, GameContext context, Consumer<Problem> report) {
    this.name = name;
    this.context = context;
    this.report = report;
  }

  /** Changes to another build, or to none, and says whether that was a change. */
  boolean follow(Optional<Extension<Game>> newest) {
    if (newest.equals(Optional.ofNullable(build))) {
      return false;
    }
    detach();
    guard(old -> carried = new GameState(old));
    build = newest.orElse(null);
    load();
    return true;
  }

  /** Begins again from the first state of the current build. */
  void restart() {
    detach();
    carried = null;
    load();
  }

  /** Starts the game on a platform, as far as that is still to do. */
  void attach(Platform platform) {
    if (!started && fault == null) {
      guard(g -> g.start(context));
      started = fault == null;
    }
    if (attached == null && fault == null && game != null) {
      attached = platform;
      guard(g -> g.attach(platform.hal()));
    }
  }

  void detach() {
    if (attached != null) {
      guard(Game::detach);
      attached = null;
    }
  }

  void stop() {
    detach();
    if (started) {
      guard(Game::stop);
    }
  }

  // The two calls of a frame do without guard(), whose lambda would allocate.
  void update(CurrentFrame frame) {
    // A frame that throws is counted, so that its recording throws too.
    frames++;
    try {
      if (game != null) {
        game.update(frame);
        if (!ownDevices) {
          game.mix(frame);
        }
      }
    } catch (Throwable thrown) {
      failed(thrown);
    }
  }

  void draw(BackBuffer buffer) {
    try {
      if (game != null && attached != null && fault == null && !ownDevices) {
        game.draw(buffer);
      }
    } catch (Throwable thrown) {
      failed(thrown);
    }
  }

  /** Lets a game that threw try again, from a fresh {@link Game#attach}. */
  void clearFault() {
    if (fault != null && game != null) {
      detach();
      fault = null;
    }
  }

  boolean canPlay() {
    return attached != null && fault == null && build != null && build.isPresent();
  }

  boolean hasFault() {
    return fault != null;
  }

  boolean hasBuild() {
    return build != null;
  }

  boolean opensOwnDevices() {
    return ownDevices;
  }

  Optional<Problem> fault() {
    return Optional.ofNullable(fault);
  }

  long frames() {
    return frames;
  }

  /** The state as a recording of this format describes it. */
  Optional<Map<String, @Nullable Object>> state(int format) {
    return game == null
        ? Optional.ofNullable(carried).map(state -> state.tree(format))
        : Optional.of(StateTree.of(game, format));
  }

  private void load() {
    game = null;
    fault = null;
    started = false;
    if (build == null) {
      return;
    }
    try {
      Game made = GameFactory.instantiate(build);
      ownDevices = made.opensOwnDevices();
      if (carried != null) {
        carried.restore(made).forEach(this::reportLoss);
      }
      game = made;
      carried = null;
    } catch (Throwable thrown) {
      failed(thrown);
    }
  }

  private void reportLoss(String field, String reason) {
    report.accept(Problem.of("game-state-reset", field + " starts afresh: " + reason, ""));
  }

  private void guard(Call call) {
    try {
      if (game != null) {
        call.on(game);
      }
    } catch (Throwable thrown) {
      failed(thrown);
    }
  }

  private void failed(Throwable thrown) {
    boolean platformLeft =
        thrown instanceof PlinthException && attached != null && !attached.isPresent();
    boolean buildLeft = thrown instanceof LinkageError && build != null && !build.isPresent();
    if (!platformLeft && !buildLeft) {
      fault =
          game == null && thrown instanceof PlinthException refusal
              ? refusal.problem()
              : describe(name, Math.max(0, frames - 1), thrown);
      report.accept(fault);
    }
  }

  /** A report in plain text, since the exception itself would pin the build. */
  private static Problem describe(String game, long frame, Throwable thrown) {
    StringBuilder text = new StringBuilder(game + " threw in frame " + frame + ": ");
    Throwable link = thrown;
    for (int depth = 0; link != null && depth < 4; link = link.getCause(), depth++) {
      text.append(depth == 0 ? "" : "\n  caused by ").append(link).append(trace(link));
    }
    return Problem.of("game-threw", text.toString(), "");
  }

  private static String trace(Throwable thrown) {
    return Stream.of(thrown.getStackTrace())
        .takeWhile(frame -> !frame.getClassName().equals(GameDriver.class.getName()))
        .limit(MOST_FRAMES)
        .map(frame -> "\n    at " + frame)
        .collect(Collectors.joining());
  }
}
