package dev.plinth.blueprint.runtime;

import dev.plinth.Problem;

/** Unwinds running script. The outermost call turns it into a fault with the script's stack. */
final class ScriptAbort extends RuntimeException {
  private static final long serialVersionUID = 1L;

  final transient Problem problem;

  ScriptAbort(Problem problem) {
    super(problem.cause());
    this.problem = problem;
  }

  static ScriptAbort runaway() {
    return new ScriptAbort(
        Problem.of(
            "blueprint-runaway",
            "script passed its limit of jumps, and seems to loop for ever",
            ""));
  }
}
