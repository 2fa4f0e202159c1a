package dev.plinth.testing;

import java.lang.ref.Reference;
import java.time.Duration;
import java.util.concurrent.Callable;

/** Waits for what another thread or process will do. */
public final class Eventually {
  private static final Duration PATIENCE = Duration.ofMinutes(1);
  private static final int COLLECTIONS = 100;

  private Eventually() {}

  /** Returns as soon as the condition holds, and fails the test after a minute. */
  public static void eventually(String what, Callable<Boolean> condition) throws Exception {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.call()) {
      pause(deadline, new AssertionError("Gave up waiting until " + what));
    }
  }

  /**
   * Returns what the assertions give once they hold. After a minute their failure is the test's.
   */
  public static <T> T untilAsserted(Callable<T> assertions) throws Exception {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (true) {
      try {
        return assertions.call();
      } catch (AssertionError notYet) {
        pause(deadline, notYet);
      }
    }
  }

  /** Whether a reference is cleared. It counts collections, so a busy machine gets more time. */
  public static boolean isCollected(Reference<?> reference) throws InterruptedException {
    for (int i = 0; i < COLLECTIONS && !reference.refersTo(null); i++) {
      Thread.sleep(i);
      System.gc();
    }
    return reference.refersTo(null);
  }

  private static void pause(long deadline, AssertionError failure) throws InterruptedException {
    if (System.nanoTime() - deadline > 0) {
      throw failure;
    }
    Thread.sleep(5);
  }
}
