package dev.plinth.engine.game;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.Subscription;
import dev.plinth.command.Invocation;
import dev.plinth.engine.game.input.InputState;
import dev.plinth.engine.game.state.GameState;
import dev.plinth.game.Game;
import dev.plinth.hal.BackBuffer;
import dev.plinth.hal.Hal;
import dev.plinth.hal.Png;
import dev.plinth.hal.Sound;
import dev.plinth.paths.AtomicFile;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformRemovedException;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One run of a game. Everything happens on the thread that calls {@link #run}; other threads go
 * through the {@link #mailbox}. A steady frame allocates nothing.
 */
final class GameLoop {
  final Mailbox mailbox = new Mailbox();
  final FrameStats stats = new FrameStats();
  private final Tick tick = new Tick();
  private final Engine engine;
  private final Plan plan;
  private final Reports reports;
  private final Tape tape;
  private final RunContext context;
  private final Player player;
  private final Hosting hosting;
  private final boolean printsState;
  private volatile boolean changed;
  private boolean held;

  GameLoop(Invocation invocation, Plan plan) {
    this.engine = invocation.engine();
    this.plan = plan;
    printsState = invocation.json();
    reports = new Reports(invocation);
    tape = new Tape(plan, reports::problem);
    context = new RunContext(engine, plan, new Saves(plan.game(), tape::loaded), reports);
    player = new Player(plan.game(), context, reports::problem);
    hosting = new Hosting(engine, plan, player, tape, reports, this::wake);
  }

  /** How a run ended. */
  record Ending(Status status, Map<String, @Nullable Object> state, boolean succeeded) {}

  /** Plays until the plan, the game or the user ends it, and calls back once it has begun. */
  Ending run(Runnable begun) throws IOException {
    try (Subscription _ = engine.platforms().listen(_ -> wake());
        Subscription _ = engine.onExtensionsChanged(Game.class, this::wake);
        mailbox;
        hosting) {
      begin();
      begun.run();
      while (!isOver()) {
        mailbox.serve();
        if (changed) {
          changed = false;
          follow();
        }
        step();
      }
      return end();
    }
  }

  /** Safe on any thread. */
  void quit() {
    context.quit();
  }

  void hold(boolean hold) {
    held = hold;
    if (!hold) {
      player.forgive();
      follow();
    }
  }

  void restart() {
    player.restart();
    follow();
  }

  Status status() {
    return Status.of(plan.game(), platform(), player, held, stats);
  }

  Map<String, @Nullable Object> state() {
    return player.state().map(GameState::plain).orElse(Map.of());
  }

  /** A copy of the frame, which another thread may take its time to encode. */
  BackBuffer picture() {
    Devices devices = hosting.devices();
    if (devices == null || player.opensOwnDevices() || !devices.platform.hal().beginFrame()) {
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
    mailbox.wake();
  }

  private void begin() throws IOException {
    player.follow(Choices.build(engine, plan.game()));
    if (player.opensOwnDevices()
        && (plan.screenshot().isPresent()
            || plan.record().isPresent()
            || plan.replay().isPresent())) {
      throw new PlinthException(
          "game-own-devices",
          plan.game() + " opens its own devices, so the engine sees neither its picture nor input",
          "leave out --screenshot, --record and --replay");
    }
    Devices devices = hosting.begin();
    context.readSaves(devices.platform);
    tape.begin(devices.settings.frameRate());
    player.attach(devices.platform);
  }

  private boolean isOver() {
    return Thread.interrupted()
        || context.isQuitting()
        || player.frames() >= plan.frames()
        || (plan.unattended() && player.hasFault());
  }

  private void follow() {
    if (player.follow(Choices.build(engine, plan.game())) && !player.hasFault()) {
      reports.note(
          plan.game()
              + (player.hasBuild()
                  ? " goes on, in a new build"
                  : " is paused: its bundle has left"));
    }
    if (hosting.follow()) {
      changed = true;
    }
    platform().ifPresent(player::attach);
  }

  private void step() {
    Devices devices = hosting.devices();
    if (devices == null) {
      stats.paused();
      mailbox.await();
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
        // By the machine's clock, since a platform's may be one that never makes a caller wait.
        stats.paused();
        mailbox.await();
        devices.pacer.restart(devices.time.nanos());
      } else if (!plan.fast()) {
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
    InputState live = hosting.mapper.state();
    hosting.mapper.apply(devices.poll());
    if (live.wasPressed("ToggleFullScreen")) {
      devices.toggleFullScreen();
    }
    if (live.wasPressed("Quit") || devices.window().isCloseRequested()) {
      context.quit();
    }
    int queued = Sound.UNTIMED;
    if (isPlaying()) {
      tick.begin(player.frames(), devices.settings.frameRate(), tape.input(player.frames(), live));
      player.update(tick);
      queued = devices.play(tick.values(), tick.count());
      if (queued == 0) {
        stats.soundRanOut();
      }
    }
    context.writeSaves(devices.platform);
    boolean last = context.isQuitting() || player.frames() >= plan.frames();
    if (plan.fast() || last || devices.pacer.shouldDraw(devices.time.nanos())) {
      player.draw(devices.window().buffer());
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
    return !held && player.canPlay();
  }

  private Ending end() throws IOException {
    Status status = status();
    Map<String, @Nullable Object> state = printsState ? state() : Map.of();
    boolean taped;
    try {
      taped = tape.end(player);
      if (plan.screenshot().isPresent()) {
        AtomicFile.write(plan.screenshot().get(), Png.of(picture()));
      }
    } finally {
      player.stop();
      context.finishSaves(platform());
    }
    Devices devices = hosting.devices();
    if (devices != null && devices.platform.isPresent() && !plan.fast()) {
      devices.drain();
    }
    return new Ending(status, state, taped && !player.hasFault());
  }

  private Optional<Platform> platform() {
    return Optional.ofNullable(hosting.devices()).map(d -> d.platform).filter(Platform::isPresent);
  }
}
