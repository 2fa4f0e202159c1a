package dev.plinth.launcher.commands;

import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.command.Shell;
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
    return Result.done().exiting(invocation.engine().service(Shell.class).run());
  }
}
