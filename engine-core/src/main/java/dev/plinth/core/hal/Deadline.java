package dev.plinth.core.hal;

import dev.plinth.Problem;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** How long a bundle's code may take. */
public record Deadline(Duration length) {
  /**
   * As {@link ForeignCode#call}, on a thread of its own that holds none of the framework's locks.
   * The wait outlasts an interrupt, which is no fault of the bundle's.
   */
  public <T> T call(String what, Callable<T> work) {
    CompletableFuture<T> result = new CompletableFuture<>();
    Thread thread =
        Thread.ofPlatform()
            .daemon()
            .name("Plinth " + what)
            .start(
                () -> {
                  try {
                    result.complete(ForeignCode.call(what, work));
                  } catch (RuntimeException e) {
                    result.completeExceptionally(e);
                  }
                });
    long end = end();
    boolean interrupted = false;
    try {
      while (true) {
        try {
          return result.get(end - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (TimeoutException e) {
      String where = ForeignCode.where(thread.getStackTrace());
      thread.interrupt();
      throw new ForeignCode.Fault(
          Problem.of(
              "code-hung",
              what + " missed the deadline of " + length.toMillis() + " ms" + where,
              "make it return sooner and replace the bundle"));
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** The value of {@link System#nanoTime()} at which a wait that starts now must end. */
  long end() {
    return System.nanoTime() + length.toNanos();
  }
}
