package dev.plinth.engine.game;

import dev.plinth.Problem;
import dev.plinth.command.Invocation;
import dev.plinth.log.Verbosity;
import dev.plinth.platform.Platform;
import org.jspecify.annotations.Nullable;

/**
 * Tells the user what happens to a run. Any message may name the platform, so it goes to that
 * platform's own log or to the console alone, and never to the shared log.
 */
final class RunLog {
  private final Invocation invocation;
  private volatile @Nullable Platform platform;

  RunLog(Invocation invocation) {
    this.invocation = invocation;
  }

  void usePlatform(Platform host) {
    platform = host;
  }

  void problem(Problem problem) {
    Platform host = platform;
    if (host != null && host.isPresent() && host.log().shows(Verbosity.Warning)) {
      host.log().log(Verbosity.Warning, problem.toString());
    } else {
      invocation.warn(problem);
    }
  }

  /** The last word of a run that cannot go on. */
  void ended(Problem problem) {
    String where = platform == null ? "" : "the log is " + platform.log().file();
    note("error: " + Problem.of(problem.code(), problem.cause(), where));
  }

  void note(String message) {
    invocation.err().println(message);
    invocation.err().flush();
  }
}
