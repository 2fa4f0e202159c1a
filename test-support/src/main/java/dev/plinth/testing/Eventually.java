package dev.plinth.testing;

import java.lang.ref.Reference;
import java.time.Duration;
import java.util.concurrent.Callable;

/** Waits for what another thread or process will do. */
public final class Eventually {
  private Eventually() {}

  /** Returns as soon as the condition holds, and fails the test after a minute. */
  public static void eventually(String what, Callable<Boolean> condition) throws Exception {
    if (!within(Duration.ofMinutes(1), condition)) {
      throw new AssertionError("Gave up waiting until " + what);
    }
  }

  /** Whether the garbage collector clears a reference within a few seconds. */
  public static boolean isCollected(Reference<?> reference) throws Exception {
    return within(
        Duration.ofSeconds(4),
        () -> {
          System.gc();
          return reference.refersTo(null);
        });
  }

  private static boolean within(Duration limit, Callable<Boolean> condition) throws Exception {
    long deadline = System.nanoTime() + limit.toNanos();
    while (!condition.call()) {
      if (System.nanoTime() - deadline > 0) {
        return false;
      }
      Thread.sleep(5);
    }
    return true;
  }
}
