package dev.plinth.blueprint.commands;

import static java.util.stream.Collectors.joining;

import dev.plinth.blueprint.Diagnostic;
import dev.plinth.blueprint.World;
import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.command.Table;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** {@code blueprint check}. */
@CommandLine.Command(
    description = "Compiles each file or folder as its own class, and names what cannot run.")
final class CheckCommand implements Command {
  record Checked(String path, boolean ok, List<Diagnostic> diagnostics) {}

  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "Graph text, an asset's export, or a folder of graphs.")
  List<Path> paths;

  @Override
  public Result run(Invocation invocation) {
    World world = BlueprintCommands.newWorld(invocation);
    List<Checked> all = new ArrayList<>();
    for (Path path : paths) {
      List<Diagnostic> diagnostics = world.check(path);
      all.add(
          new Checked(
              path.toString(), diagnostics.stream().noneMatch(Diagnostic::isError), diagnostics));
    }
    Result result =
        Result.of(all, () -> all.stream().map(CheckCommand::text).collect(joining("\n")));
    boolean judged =
        all.stream()
            .flatMap(checked -> checked.diagnostics().stream())
            .noneMatch(
                found -> found.code().equals("blueprint-graph-kind") && found.node().isEmpty());
    return judged && paths.stream().allMatch(Files::exists)
        ? result.answering(all.stream().allMatch(Checked::ok))
        : result.exiting(2);
  }

  private static String text(Checked checked) {
    return checked.diagnostics().stream()
            .map(diagnostic -> BlueprintCommands.line(diagnostic) + "\n")
            .collect(joining())
        + Table.printable(checked.path())
        + (checked.ok() ? ": ok" : ": failed");
  }
}
