package dev.plinth.launcher.framework;

import dev.plinth.Problem;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * The wish that a host end, from its shell or because one of the engine's own bundles has stopped.
 */
public final class Ending {
  private final CompletableFuture<Optional<Problem>> wished = new CompletableFuture<>();

  private final ReadWriteLock trials = new ReentrantReadWriteLock();
  private final AtomicInteger failedTrials = new AtomicInteger();

  /** Runs a command that a platform's {@code System.exit} must not cut short, for its status. */
  public int trial(Callable<Integer> command) throws Exception {
    trials.readLock().lock();
    try {
      int status = command.call();
      if (status != 0) {
        failedTrials.incrementAndGet();
      }
      return status;
    } finally {
      trials.readLock().unlock();
    }
  }

  /**
   * Waits for those that are running, and says whether one then failed. The limit is for one that
   * needs a lock which the exiting thread holds.
   */
  public boolean awaitTrials() {
    int before = failedTrials.get();
    try {
      if (trials.writeLock().tryLock(1, TimeUnit.MINUTES)) {
        trials.writeLock().unlock();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return failedTrials.get() != before;
  }

  /** Asks whoever runs the host to close it. The problem says why, unless the user asked. */
  public void request(Optional<Problem> problem) {
    wished.complete(problem);
  }

  public boolean isRequested() {
    return wished.isDone();
  }

  /** What forced the end, if anything did. */
  public Optional<Problem> problem() {
    return wished.getNow(Optional.empty());
  }

  /** Calls back at the first request, on its thread. */
  public void onRequest(Runnable action) {
    var _ = wished.thenRun(action);
  }
}
