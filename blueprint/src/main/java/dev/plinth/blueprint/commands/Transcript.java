package dev.plinth.blueprint.commands;

import dev.plinth.Problem;
import dev.plinth.blueprint.World;
import dev.plinth.blueprint.runtime.ScriptStack;
import dev.plinth.command.Invocation;
import java.util.ArrayList;
import java.util.List;

/** What a run's scripts said. Without {@code --json} it is printed as it comes. */
final class Transcript implements World.Listener {
  private static final int MOST_WARNINGS = 1000;

  static final World.Listener SILENT =
      new World.Listener() {
        @Override
        public void printed(String text) {}

        @Override
        public void warned(Problem problem) {}
      };

  final List<String> printed = new ArrayList<>();
  final List<String> warnings = new ArrayList<>();
  private final Invocation invocation;
  private boolean stopped;

  Transcript(Invocation invocation) {
    this.invocation = invocation;
  }

  boolean stopped() {
    return stopped;
  }

  void stop(Problem problem) {
    stopped = true;
    warnings.add(problem.toString());
    invocation.err().println("error: " + problem);
    invocation.err().flush();
  }

  @Override
  public void printed(String text) {
    if (invocation.json()) {
      printed.add(text);
    } else {
      invocation.out().println(text);
    }
  }

  @Override
  public void warned(Problem problem) {
    if (ScriptStack.isStop(problem)) {
      stop(problem);
    } else if (warnings.size() <= MOST_WARNINGS) {
      warnings.add(
          warnings.size() < MOST_WARNINGS ? problem.toString() : "further warnings are left out");
      invocation.warn(warnings.getLast());
    }
  }
}
