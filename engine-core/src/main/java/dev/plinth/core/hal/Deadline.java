package dev.plinth.core.hal;

import dev.plinth.Problem;
import dev.plinth.internal.code.PlatformExit;
import dev.plinth.internal.code.TimeLimit;
import dev.plinth.internal.code.Traces;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** How long a bundle's code may take. Under a debugger there is no limit. */
public record Deadline(Duration length) implements TimeLimit {
  /** How often a wait looks at what it waits for. */
  static final Duration GLANCE = Duration.ofMillis(100);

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
          return result.get(GLANCE.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
          interrupted = true;
        } catch (TimeoutException e) {
          giveUpIfLost(what, thread, end);
        }
      }
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  @Override
  public boolean isMissedSince(long start) {
    return hasPassed(start + length.toNanos());
  }

  /** The value of {@link System#nanoTime()} at which a wait that starts now must end. */
  long end() {
    return System.nanoTime() + length.toNanos();
  }

  /** The JVM's options are asked for only then, since that loads many classes. */
  static boolean hasPassed(long end) {
    return System.nanoTime() - end > 0
        && ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
            .noneMatch(option -> option.matches("-(agentlib:|agentpath:.*|Xrun)jdwp.*"));
  }

  private void giveUpIfLost(String what, Thread thread, long end) {
    StackTraceElement[] stack = thread.getStackTrace();
    Optional<String> exit = Traces.exitIn(stack);
    if (exit.isPresent()) {
      throw new ForeignCode.Fault(PlatformExit.problem(what, exit.get()), "");
    } else if (hasPassed(end)) {
      thread.interrupt();
      throw new ForeignCode.Fault(
          Problem.of(
              "code-hung",
              what
                  + " missed the deadline of "
                  + length.toMillis()
                  + " ms"
                  + ForeignCode.where(stack),
              "make it return sooner and replace the bundle"),
          Traces.of(stack, ForeignCode::isCaller));
    }
  }
}
