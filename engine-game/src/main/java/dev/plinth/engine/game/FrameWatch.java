package dev.plinth.engine.game;

import dev.plinth.Problem;
import dev.plinth.internal.Daemons;
import dev.plinth.internal.code.TimeLimit;
import dev.plinth.internal.code.Traces;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Says where the thread that made this is, once for each frame that outlasts the deadline. */
final class FrameWatch implements AutoCloseable {
  private static final int LOOKS = 10;

  private final Thread game = Thread.currentThread();
  private final TimeLimit limit;
  private final Consumer<Problem> report;

  /** Counts beginnings and ends, and so is odd inside a frame. */
  private volatile long edges;

  private volatile boolean closed;

  FrameWatch(TimeLimit limit, Consumer<Problem> report) {
    this.limit = limit;
    this.report = report;
  }

  FrameWatch start() {
    Daemons.thread("Plinth frame watch", this::watch).start();
    return this;
  }

  /** Only the game's thread may call this and {@link #leave}. */
  void enter() {
    edges = edges | 1;
  }

  void leave() {
    edges = (edges + 1) & ~1L;
  }

  @Override
  public void close() {
    closed = true;
  }

  private void watch() {
    long seen = 0;
    long since = 0;
    long told = 0;
    while (!closed) {
      long now = edges;
      if (now != seen) {
        seen = now;
        since = System.nanoTime();
      } else if (now % 2 == 1 && now != told && limit.isMissedSince(since)) {
        told = now;
        report.accept(hang());
      }
      LockSupport.parkNanos(limit.length().toNanos() / LOOKS);
    }
  }

  private Problem hang() {
    return Problem.of(
        "game-stuck",
        "a frame has lasted for over "
            + limit.length().toMillis()
            + " ms, and holds the game until it returns"
            + Traces.of(game.getStackTrace(), GameLoop.class.getName()::equals),
        "");
  }
}
