package dev.plinth.launcher.commands;

import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.deploy.State;
import dev.plinth.launcher.reconcile.Reconciler;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code platform wait}. */
@CommandLine.Command(
    description = {
      "Wait until a platform's file is active, in every running host too.",
      "Exits 1 if the file is rejected or fails, even while a last good version serves."
    },
    footer = "%nExample:%n  cp toy.jar Platforms/ && plinth platform wait Toy")
final class WaitCommand implements Command {
  @Parameters(paramLabel = "NAME", description = "A platform or a file.")
  String name;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "When to give up; 30 by default.")
  double timeout = 30;

  @Override
  public Result run(Invocation invocation) throws IOException, InterruptedException {
    Reconciler reconciler = invocation.engine().service(Reconciler.class);
    reconciler.followQuietly();
    ActivationWait.Outcome outcome =
        ActivationWait.usable(
            reconciler, all -> Entries.named(name, all), Duration.ofNanos((long) (timeout * 1e9)));
    if (outcome.entry().isEmpty()) {
      return Result.of(
              Map.of("name", name, "state", "absent"), () -> name + " did not arrive in time")
          .answering(false);
    }
    Row row = Row.of(outcome.entry().get());
    boolean lagging = !outcome.usable() && row.state() == State.ACTIVE;
    return Result.of(
            row,
            () -> row.sentence() + (lagging ? " here, but a running host does not serve it" : ""))
        .answering(outcome.usable());
  }
}
