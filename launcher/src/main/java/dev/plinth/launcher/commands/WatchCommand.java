package dev.plinth.launcher.commands;

import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Json;
import dev.plinth.command.Result;
import dev.plinth.deploy.Deployments;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** {@code platform watch}. */
@CommandLine.Command(
    description = {
      "Print each arrival and removal until Ctrl-C.",
      "With --json, each is one JSON object on a line."
    },
    footer = "%nExample:%n  plinth platform watch --count 1")
final class WatchCommand implements Command {
  @Option(names = "--count", paramLabel = "N", description = "End after this many changes.")
  long count = Long.MAX_VALUE;

  @Override
  public Result run(Invocation invocation) throws InterruptedException {
    Deployments deployments = invocation.engine().service(Deployments.class);
    deployments.follow();
    Changes changes = new Changes(deployments);
    invocation.err().println("Watching " + invocation.engine().directories().dropFolder());
    invocation.err().flush();
    if (count > 0) {
      changes.follow(
          change -> {
            invocation.out().println(invocation.json() ? Json.line(change) : change);
            // The check flushes, and tells of a reader that has gone.
            return !invocation.out().checkError() && --count > 0;
          });
    }
    return Result.done();
  }
}
