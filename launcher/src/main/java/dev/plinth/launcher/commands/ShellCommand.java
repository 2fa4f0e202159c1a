package dev.plinth.launcher.commands;

import dev.plinth.Engine;
import dev.plinth.Problem;
import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.command.Shell;
import dev.plinth.launcher.reconcile.Reconciler;
import picocli.CommandLine;

/** {@code shell}, which is also what {@code plinth} alone runs. */
@CommandLine.Command(
    description = {
      "Start the host with the Felix shell; this is the default.",
      "Piped lines are run in order, and the exit status is that of the last."
    },
    footer = "%nExample:%n  echo 'platform:list; lb' | plinth")
final class ShellCommand implements Command {
  @Override
  public Result run(Invocation invocation) {
    Engine engine = invocation.engine();
    if (engine.directories().isProjectFound()
        && engine.service(Reconciler.class).holdsProjectCode()) {
      invocation.warn(
          Problem.of(
              "project-not-loaded",
              "the code of the project in " + engine.directories().project() + " is not loaded",
              "name it with --project, if you trust it"));
    }
    return Result.done().exiting(engine.service(Shell.class).run());
  }
}
