package dev.plinth.launcher.reconcile;

import dev.plinth.internal.Daemons;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Has unreadable files tried again, ever more seldom. No event tells that a copier has let go of
 * its file, or that a disk has room again. Safe on any thread.
 */
final class Rereads {

  private static final long FIRST_MILLIS = 50;
  private static final long LONGEST_MILLIS = 10_000;

  private final Supplier<Set<Path>> unreadable;
  private final Consumer<Set<Path>> read;
  private final AtomicInteger latest = new AtomicInteger();

  Rereads(Supplier<Set<Path>> unreadable, Consumer<Set<Path>> read) {
    this.unreadable = unreadable;
    this.read = read;
  }

  /** Starts over with the shortest pause. */
  void begin() {
    int series = latest.incrementAndGet();
    if (!unreadable.get().isEmpty()) {
      Daemons.thread("Plinth rereading", () -> run(series)).start();
    }
  }

  private void run(int series) {
    long millis = FIRST_MILLIS;
    for (Set<Path> files = unreadable.get(); !files.isEmpty(); files = unreadable.get()) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
      if (series != latest.get()) {
        return;
      }
      read.accept(files);
      millis = Math.min(2 * millis, LONGEST_MILLIS);
    }
  }
}
