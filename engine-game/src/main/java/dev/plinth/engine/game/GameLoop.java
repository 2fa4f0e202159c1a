package dev.plinth.engine.game;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.Subscription;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.engine.game.canvas.FrameCanvas;
import dev.plinth.engine.game.content.LiveContent;
import dev.plinth.engine.game.input.InputState;
import dev.plinth.engine.game.state.StateTree;
import dev.plinth.game.Game;
import dev.plinth.hal.BackBuffer;
import dev.plinth.hal.Hal;
import dev.plinth.hal.Png;
import dev.plinth.hal.Sound;
import dev.plinth.internal.code.TimeLimit;
import dev.plinth.paths.AtomicFile;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformName;
import dev.plinth.platform.PlatformRemovedException;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One run of a game. Everything happens on the thread that calls {@link #run}; other threads go
 * through the {@link #queue}. A steady frame allocates nothing.
 */
final class GameLoop {
  private static final int COMMAND_TIMEOUT_SECONDS = 30;

  final GameThreadQueue queue = new GameThreadQueue(COMMAND_TIMEOUT_SECONDS);
  final FrameStats stats = new FrameStats();
  private final CurrentFrame frame = new CurrentFrame();
  private final Engine engine;
  private final RunOptions options;
  private final RunLog log;
  private final ReplaySession session;
  private final RunContext context;
  private final GameDriver driver;
  private final DeviceHost host;
  private final LiveContent content;
  private final FrameCanvas canvas;
  private final FrameWatch watch;
  private final boolean printsState;
  private volatile boolean changed;
  private boolean held;

  GameLoop(Invocation invocation, RunOptions options) {
    this.engine = invocation.engine();
    this.options = options;
    printsState = invocation.json();
    log = new RunLog(invocation);
    watch = new FrameWatch(engine.service(TimeLimit.class), log::problem);
    session = new ReplaySession(options, log::problem);
    content = new LiveContent(invocation, log::problem, this::wake);
    canvas = new FrameCanvas(content);
    context =
        new RunContext(engine, options, new Saves(options.game(), session::loaded), content, log);
    driver = new GameDriver(options.game(), context, log::problem);
    host = new DeviceHost(engine, options, driver, session, context, log, this::wake);
  }

  /** How a run ended. */
  record Played(
      String game,
      Optional<PlatformName> platform,
      Optional<String> renderer,
      long frames,
      FrameStats.Summary timing,
      Map<String, @Nullable Object> state) {}

  /**
   * Plays until the frame limit, the game or the user ends it, and calls back once it has begun.
   */
  Result run(Runnable begun) throws IOException {
    try (Subscription _ = engine.platforms().listen(_ -> wake());
        Subscription _ = engine.onExtensionsChanged(Game.class, this::wake);
        FrameWatch _ = watch.start();
        queue;
        content;
        host) {
      begin();
      begun.run();
      while (!isOver()) {
        queue.serve();
        if (changed) {
          changed = false;
          follow();
        }
        watch.enter();
        step();
        watch.leave();
      }
      return end();
    } catch (PlatformRemovedException e) {
      if (host.failed().isEmpty()) {
        throw e;
      }
      return Result.done().answering(isSound());
    }
  }

  /** Safe on any thread. */
  void quit() {
    context.quit();
  }

  void hold(boolean hold) {
    held = hold;
    if (!hold) {
      driver.clearFault();
      follow();
    }
  }

  void restart() {
    driver.restart();
    context.reset();
    follow();
  }

  Status status() {
    return Status.of(
        options.game(), platform(), Optional.ofNullable(host.devices()), driver, held, stats);
  }

  Map<String, @Nullable Object> state() {
    return driver.state(StateTree.LATEST).orElse(Map.of());
  }

  /** A copy of the frame, which another thread may take its time to encode. */
  BackBuffer picture() {
    Devices devices = host.devices();
    if (devices == null || driver.opensOwnDevices() || !devices.platform.hal().beginFrame()) {
      throw new PlinthException(
          "game-no-picture", "the engine has no window open for the game", "");
    }
    try {
      BackBuffer shown = devices.window().buffer();
      return BackBuffer.over(shown.pixels(), shown.width());
    } finally {
      devices.platform.hal().endFrame();
    }
  }

  private void wake() {
    changed = true;
    queue.wake();
  }

  private void begin() throws IOException {
    driver.follow(GameSelection.build(engine, options.game()));
    if (driver.opensOwnDevices()
        && (options.screenshot().isPresent()
            || options.record().isPresent()
            || options.replay().isPresent())) {
      throw new PlinthException(
          "game-own-devices",
          options.game()
              + " opens its own devices, so the engine sees neither its picture nor input",
          "leave out --screenshot, --record and --replay");
    }
    Devices devices = host.begin();
    context.readSaves(devices.platform);
    session.begin(devices.settings.frameRate());
    driver.attach(devices.platform);
  }

  private boolean isOver() {
    return Thread.interrupted()
        || context.isQuitting()
        || driver.frames() >= options.frames()
        || (options.unattended() && (driver.hasFault() || host.hasFailed()));
  }

  private void follow() {
    if (driver.follow(GameSelection.build(engine, options.game())) && !driver.hasFault()) {
      log.note(
          options.game()
              + (driver.hasBuild()
                  ? " goes on, in a new build"
                  : " is paused: its bundle has left"));
    }
    if (host.follow()) {
      changed = true;
    }
    try {
      platform().ifPresent(content::follow);
    } catch (PlatformRemovedException justLeft) {
      changed = true;
    }
    platform().ifPresent(driver::attach);
  }

  private void step() {
    Devices devices = host.devices();
    if (devices == null) {
      stats.paused();
      queue.await();
      return;
    }
    Hal hal = devices.platform.hal();
    if (!hal.beginFrame()) {
      changed = true;
      return;
    }
    try {
      int queued;
      try {
        queued = frame(devices);
      } finally {
        hal.endFrame();
      }
      if (!isPlaying()) {
        // Not PlatformTime.sleep: a virtual clock returns at once, and the pause would spin.
        stats.paused();
        queue.await();
        devices.pacer.restart(devices.time.nanos());
      } else if (!options.fast()) {
        devices.time.sleep(devices.pacer.next(devices.time.nanos(), queued));
      }
    } catch (PlatformRemovedException e) {
      changed = true;
      if (devices.platform.isPresent()) {
        throw e;
      }
    }
  }

  /** Returns how much sound was still queued. */
  private int frame(Devices devices) {
    long began = System.nanoTime();
    devices.poll(host.mapper, context.wantsText());
    InputState live = host.mapper.players().all();
    if (live.wasPressed("ToggleFullScreen")) {
      devices.toggleFullScreen();
    }
    if (live.wasPressed("Quit") || devices.window().isCloseRequested()) {
      context.quit();
    }
    int queued = Sound.UNTIMED;
    if (isPlaying()) {
      frame.begin(
          driver.frames(),
          devices.settings.frameRate(),
          session.input(driver.frames(), host.mapper.players()));
      driver.update(frame);
      context.mixer().mix(frame);
      queued = devices.play(frame.values(), frame.count());
      if (queued == 0) {
        stats.soundRanOut();
      }
    }
    context.writeSaves(devices.platform);
    boolean last = context.isQuitting() || driver.frames() >= options.frames();
    if (options.fast() || last || devices.pacer.shouldDraw(devices.time.nanos())) {
      driver.draw(devices, canvas);
      devices.window().present();
      if (isPlaying()) {
        stats.shown(began, System.nanoTime());
      }
    } else {
      stats.undrawn();
    }
    return queued;
  }

  private boolean isPlaying() {
    return !held && driver.canPlay();
  }

  private Result end() throws IOException {
    Status status = status();
    Map<String, @Nullable Object> state = printsState ? state() : Map.of();
    boolean replayed;
    try {
      replayed = session.end(driver);
      if (options.screenshot().isPresent() && !host.hasFailed()) {
        AtomicFile.write(options.screenshot().get(), Png.of(picture()));
      }
    } finally {
      driver.stop();
      context.finishSaves(platform());
    }
    Devices devices = host.devices();
    if (devices != null && devices.platform.isPresent() && !options.fast()) {
      devices.drain();
    }
    Played played =
        new Played(
            status.game(),
            status.platform(),
            status.renderer(),
            status.frames(),
            status.timing(),
            state);
    String where = status.platform().map(name -> " on " + name).orElse("");
    return Result.of(
            played, () -> status.game() + " ran for " + status.frames() + " frames" + where)
        .answering(isSound() && replayed);
  }

  /** Whether neither the game nor its platform has failed. The user is told if one has. */
  private boolean isSound() {
    Optional<Platform> failed = host.failed();
    if (failed.isPresent()) {
      log.ended(
          Problem.of(
              "game-platform-failed",
              options.game() + " cannot go on, since " + failed.get().name() + " has failed",
              ""));
    } else if (driver.hasFault() && engine.directories().isStaged()) {
      log.ended(Problem.of("game-threw", options.game() + " has ended, since it threw", ""));
    }
    return failed.isEmpty() && !driver.hasFault();
  }

  private Optional<Platform> platform() {
    return Optional.ofNullable(host.devices()).map(d -> d.platform).filter(Platform::isPresent);
  }
}
