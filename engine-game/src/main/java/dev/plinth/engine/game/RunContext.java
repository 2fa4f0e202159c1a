package dev.plinth.engine.game;

import dev.plinth.Engine;
import dev.plinth.Problem;
import dev.plinth.game.GameContext;
import dev.plinth.hal.PlatformFile;
import dev.plinth.platform.Platform;
import java.io.IOException;
import java.util.Optional;

/** The game's context. It also moves the saves to and from the platform's storage. */
final class RunContext implements GameContext {
  private final Engine engine;
  private final RunOptions options;
  private final RunLog log;
  private final Saves saves;
  private boolean saved;
  private boolean warned;
  private volatile boolean quitting;

  RunContext(Engine engine, RunOptions options, Saves saves, RunLog log) {
    this.engine = engine;
    this.options = options;
    this.saves = saves;
    this.log = log;
  }

  @Override
  public Engine engine() {
    return engine;
  }

  @Override
  public Optional<byte[]> load(String name) {
    return saves.load(name);
  }

  @Override
  public void save(String name, byte[] content) {
    saves.save(name, content);
    saved = options.replay().isEmpty();
  }

  @Override
  public void quit() {
    quitting = true;
  }

  boolean isQuitting() {
    return quitting;
  }

  void readSaves(Platform platform) throws IOException {
    if (options.replay().isPresent()) {
      options.replay().get().saves().forEach(saves::offer);
      return;
    }
    Optional<PlatformFile> storage = platform.hal().find(PlatformFile.class);
    if (storage.isPresent()) {
      saves.readFrom(storage.get());
    }
  }

  /** Writes what the game saved in this frame. What storage refuses is tried with the next save. */
  void writeSaves(Platform platform) {
    if (!saved) {
      return;
    }
    try {
      saves.writeTo(
          platform
              .hal()
              .find(PlatformFile.class)
              .orElseThrow(() -> new IOException(platform.name() + " has no File part")));
    } catch (IOException e) {
      notSaved(e.toString());
    }
    saved = false;
  }

  /** The last attempt, on the platform if there is one. */
  void finishSaves(Optional<Platform> platform) {
    saved = options.replay().isEmpty() && saves.hasUnwritten();
    if (platform.isPresent()) {
      writeSaves(platform.get());
    } else if (saved) {
      notSaved("no platform hosts it");
    }
  }

  private void notSaved(String cause) {
    if (!warned) {
      warned = true;
      log.problem(Problem.of("game-not-saved", options.game() + " cannot save: " + cause, ""));
    }
  }
}
