package dev.plinth.blueprint.commands;

import static java.util.Objects.requireNonNull;

import dev.plinth.blueprint.backend.Disassembly;
import dev.plinth.blueprint.backend.SvgBackend;
import dev.plinth.blueprint.backend.TextBackend;
import dev.plinth.blueprint.reload.Batch;
import dev.plinth.blueprint.runtime.ClassVersion;
import dev.plinth.blueprint.source.ClassFiles;
import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code blueprint show}. */
@CommandLine.Command(
    description = "Prints a Blueprint as C++-like text or as bytecode, or draws it as SVG.")
final class ShowCommand implements Command {
  enum Form {
    cpp,
    bytecode,
    svg
  }

  record Shown(String path, String form, String text) {}

  @Parameters(
      paramLabel = "PATH",
      description = "Graph text, an asset's export, or a folder of graphs.")
  Path path;

  @Option(names = "--as", paramLabel = "FORM", description = "cpp (the default), bytecode or svg.")
  Form form = Form.cpp;

  @Override
  public Result run(Invocation invocation) {
    String text = form == Form.svg ? SvgBackend.draw(ClassFiles.read(path)) : compiled(invocation);
    return Result.of(new Shown(path.toString(), form.name(), text), () -> text);
  }

  private String compiled(Invocation invocation) {
    Batch batch = BlueprintCommands.newWorld(invocation).examine(path);
    BlueprintCommands.refuse(batch.errors(), invocation);
    batch.traps().forEach(trap -> invocation.warn(trap.problem()));
    ClassVersion version = requireNonNull(batch.versions().get(ClassFiles.className(path)));
    return form == Form.cpp
        ? TextBackend.print(version.compiled())
        : Disassembly.print(version.code());
  }
}
