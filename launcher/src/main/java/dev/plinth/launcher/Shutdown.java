package dev.plinth.launcher;

import dev.plinth.internal.code.PlatformExit;
import dev.plinth.launcher.framework.Ending;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** The end of the process, when something other than the command brings it about. */
final class Shutdown {
  private static final Duration PATIENCE = Duration.ofSeconds(3);
  private static final Duration MOMENT = Duration.ofSeconds(1);

  private final Thread command = Thread.currentThread();
  private final PrintWriter err;
  private final CompletableFuture<Integer> finished = new CompletableFuture<>();
  private volatile Runnable abandon = () -> {};
  private volatile Ending ending = new Ending();

  /** For the command that this thread is about to run. */
  Shutdown(PrintWriter err) {
    this.err = err;
    ending.onRequest(command::interrupt);
    Runtime.getRuntime().addShutdownHook(new Thread(this::hook, "Plinth exit"));
  }

  /** What to do if the command will not end. */
  void lastResort(Runnable action) {
    abandon = action;
  }

  /** Ends the command when a host is asked to end. */
  void follow(Ending wish, Future<?> returned) {
    ending = wish;
    wish.onRequest(() -> endCommand(returned));
  }

  /** Asks the command to end. One that is stuck, as in a part that hangs, goes as on Ctrl-C. */
  private void endCommand(Future<?> returned) {
    command.interrupt();
    CompletableFuture.delayedExecutor(PATIENCE.toNanos(), TimeUnit.NANOSECONDS)
        .execute(
            () -> {
              if (!returned.isDone()) {
                System.exit(1);
              }
            });
  }

  void finished(int status) {
    finished.complete(status);
  }

  /** On Ctrl-C the command gets a moment to end by itself. The private folder goes either way. */
  private void hook() {
    if (finished.isDone()) {
      return;
    }
    Optional<PlatformExit> exit = PlatformExit.find();
    // A command that was only trying the platform reports it, and undoes what it did.
    if (exit.isPresent() && !ending.awaitTrials()) {
      err.println("error: " + PlatformExit.problem(exit.get().platform(), exit.get().place()));
    }
    ending.request(Optional.empty());
    if (!endsWithin(exit.isPresent() ? MOMENT : PATIENCE) || exit.isPresent()) {
      abandon.run();
    }
    if (exit.isPresent()) {
      Runtime.getRuntime().halt(1);
    }
  }

  private boolean endsWithin(Duration time) {
    return finished
        .thenApply(_ -> true)
        .completeOnTimeout(false, time.toNanos(), TimeUnit.NANOSECONDS)
        .join();
  }
}
