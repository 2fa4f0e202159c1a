package dev.plinth.engine.game;

import dev.plinth.PlinthException;
import dev.plinth.internal.code.Traces;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Lets other threads run work between two frames, on the thread that made this. */
final class GameThreadQueue implements AutoCloseable {
  private static final Duration IDLE = Duration.ofMillis(20);

  private final Thread owner = Thread.currentThread();
  private final Queue<FutureTask<?>> tasks = new ConcurrentLinkedQueue<>();
  private final int timeoutSeconds;
  private volatile boolean closed;

  GameThreadQueue(int timeoutSeconds) {
    this.timeoutSeconds = timeoutSeconds;
  }

  static PlinthException notRunning() {
    return new PlinthException(
        "game-not-running", "no game runs in this host", "start one with 'plinth run'");
  }

  /** Waits for the work's result, and throws what it threw. */
  <T> T ask(Callable<T> work) throws Exception {
    FutureTask<T> task = new FutureTask<>(work);
    tasks.add(task);
    wake();
    if (closed) {
      task.cancel(false);
    }
    try {
      return task.get(timeoutSeconds, TimeUnit.SECONDS);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof Exception thrown ? thrown : e;
    } catch (CancellationException e) {
      throw notRunning();
    } catch (TimeoutException e) {
      task.cancel(false);

      throw new PlinthException(
          "game-stuck",
          "no frame has ended for " + timeoutSeconds + " seconds",
          Traces.outsideTheJdk(Stream.of(owner.getStackTrace()))
              .map(frame -> "it is at " + frame)
              .orElse(""));
    }
  }

  void serve() {
    for (FutureTask<?> task = tasks.poll(); task != null; task = tasks.poll()) {
      task.run();
    }
  }

  /** Rests for about a frame, or until woken. */
  void await() {
    LockSupport.parkNanos(IDLE.toNanos());
  }

  void wake() {
    LockSupport.unpark(owner);
  }

  @Override
  public void close() {
    closed = true;
    tasks.forEach(task -> task.cancel(false));
  }
}
