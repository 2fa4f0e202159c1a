package dev.plinth.launcher.commands;

import dev.plinth.Engine;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.State;
import dev.plinth.launcher.dispatch.Trial;
import dev.plinth.launcher.reconcile.Reconciler;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** {@code platform diag}. */
@CommandLine.Command(
    description = {
      "Say why a file is not active, and what to do.",
      "HAL parts that can run here are tried too. Exits 1 if a file is waiting, rejected or failed."
    },
    footer = "%nExample:%n  plinth platform diag Toy")
final class DiagCommand implements Trial {
  @Parameters(
      arity = "0..1",
      paramLabel = "NAME",
      description = "A platform or a file; all by default.")
  @Nullable String name;

  @Override
  public Result run(Invocation invocation) throws IOException, InterruptedException {
    Engine engine = invocation.engine();
    List<Deployment> all = Entries.all(engine);
    if (name != null && chosen(all).isEmpty()) {
      throw Entries.absent(name, all);
    }
    chosen(all).forEach(entry -> Probe.of(engine, entry, all));
    engine.service(Reconciler.class).settled();
    List<Deployment> checked = chosen(Entries.all(engine));
    List<Row> rows =
        checked.stream()
            .filter(entry -> name != null || entry.state() != State.ACTIVE)
            .map(Row::of)
            .toList();
    boolean healthy =
        rows.stream().allMatch(row -> row.state() == State.ACTIVE || row.state() == State.SHADOWED);
    return Result.of(
            rows,
            () ->
                rows.isEmpty()
                    ? "Nothing is wrong; files checked: " + checked.size()
                    : rows.stream().map(Row::sentence).collect(Collectors.joining("\n")))
        .answering(healthy);
  }

  private List<Deployment> chosen(List<Deployment> all) {
    return name == null ? all : Entries.named(name, all);
  }
}
