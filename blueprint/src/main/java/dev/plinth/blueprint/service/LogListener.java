package dev.plinth.blueprint.service;

import dev.plinth.Problem;
import dev.plinth.blueprint.World;
import dev.plinth.log.LogCategory;
import dev.plinth.log.Verbosity;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * Sends what scripts say to a log category. A warning that repeats every frame is logged once a
 * second.
 */
final class LogListener implements World.Listener {
  private final LogCategory log;
  private final Set<Problem> recent = new HashSet<>();
  private long since = System.nanoTime();

  LogListener(LogCategory log) {
    this.log = log;
  }

  @Override
  public void printed(String text) {
    log.log(Verbosity.Display, text);
  }

  @Override
  public void warned(Problem problem) {
    if (System.nanoTime() - since > TimeUnit.SECONDS.toNanos(1)) {
      since = System.nanoTime();
      recent.clear();
    }
    if (recent.add(problem)) {
      log.log(Verbosity.Warning, problem.toString());
    }
  }
}
