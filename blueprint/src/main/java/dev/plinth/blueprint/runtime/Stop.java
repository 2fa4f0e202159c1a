package dev.plinth.blueprint.runtime;

import dev.plinth.Problem;

/** Unwinds running script. The outermost call turns it into a fault with the script's stack. */
final class Stop extends RuntimeException {
  private static final long serialVersionUID = 1L;

  final transient Problem problem;

  Stop(Problem problem) {
    super(problem.cause());
    this.problem = problem;
  }

  static Stop runaway() {
    return new Stop(
        Problem.of(
            "blueprint-runaway",
            "script passed its limit of jumps, and seems to loop for ever",
            ""));
  }
}
