package dev.plinth.core.events;

import dev.plinth.internal.Daemons;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Runs listeners in order, away from the extender, so that a slow one holds up no deployment. The
 * thread starts with the first event.
 */
public final class EventThread {
  private final ExecutorService executor = Daemons.queue("Plinth events");

  /** Queues a call. One that throws is reported by its thread, and later ones still run. */
  public void post(Runnable call) {
    executor.execute(call);
  }

  /** Delivers what is queued, waiting for at most the given time. */
  public void close(Duration patience) {
    executor.shutdown();
    try {
      if (!executor.awaitTermination(patience.toNanos(), TimeUnit.NANOSECONDS)) {
        executor.shutdownNow();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
