package dev.plinth.blueprint.commands;

import static java.util.Objects.requireNonNull;

import dev.plinth.PlinthException;
import dev.plinth.blueprint.Diagnostic;
import dev.plinth.blueprint.asset.AssetLibrary;
import dev.plinth.blueprint.backend.Disassembly;
import dev.plinth.blueprint.backend.TextBackend;
import dev.plinth.blueprint.drawing.Drawings;
import dev.plinth.blueprint.pseudocode.Pseudocode;
import dev.plinth.blueprint.reload.Batch;
import dev.plinth.blueprint.review.Outline;
import dev.plinth.blueprint.runtime.ClassVersion;
import dev.plinth.blueprint.source.ClassFiles;
import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code blueprint show}. */
@CommandLine.Command(
    description =
        "Print a Blueprint as text for people, draw it, or list what the compiler makes of it.")
final class ShowCommand implements Command {
  enum Form {
    text,
    html,
    svg,
    cpp,
    bytecode
  }

  @Parameters(paramLabel = "PATH", description = "An asset, graph text, or a folder of graphs.")
  Path path;

  @Option(
      names = "--as",
      paramLabel = "FORM",
      description = "text (the default), html, svg, cpp or bytecode.")
  Form form = Form.text;

  @Option(
      names = "--textconv",
      description = "For git: prints why a file cannot be read as its text, and exits 0.")
  boolean textconv;

  @Override
  public Result run(Invocation invocation) throws IOException {
    try {
      return show(invocation);
    } catch (PlinthException e) {
      if (!textconv || !Files.isRegularFile(path)) {
        throw e;
      }
      String text = e.problem().sentence() + "\n" + fingerprint();
      return Result.of(Map.of("text", text), () -> text);
    }
  }

  private Result show(Invocation invocation) throws IOException {
    AssetLibrary library =
        textconv
            ? BlueprintCommands.libraryForGit(invocation)
            : BlueprintCommands.library(invocation);
    boolean other = ClassFiles.isAsset(path) && !library.read(path).isComparable();
    // Git gives one side as a copy outside the project, and both must name enums alike.
    Outline outline = Outline.read(path, library, textconv ? List.of() : List.of(path));
    String text =
        switch (form) {
          case text ->
              Pseudocode.of(outline)
                  + (other
                      ? "\nThis asset holds no Blueprint, and its rows, pixels or other data were not read.\n"
                          + fingerprint()
                      : "");
          case html -> Drawings.html(outline);
          case svg -> Drawings.svg(outline);
          case cpp -> TextBackend.print(compile(invocation).compiled());
          case bytecode -> Disassembly.print(compile(invocation).code());
        };
    return Result.of(
        invocation.json() ? ShownJson.of(path, form.name(), text, outline) : text, () -> text);
  }

  /** Lets git show that a file changed, though nothing of it was read. */
  private String fingerprint() throws IOException {
    try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(path), new CRC32())) {
      return in.transferTo(OutputStream.nullOutputStream())
          + " bytes, checksum "
          + Long.toHexString(in.getChecksum().getValue());
    }
  }

  private ClassVersion compile(Invocation invocation) {
    Batch batch = BlueprintCommands.newWorld(invocation).examine(path);
    BlueprintCommands.refuse(batch.errors(), invocation);
    BlueprintCommands.warnOf(batch.traps().stream().map(Diagnostic::problem).toList(), invocation);
    return requireNonNull(batch.versions().get(ClassFiles.className(path)));
  }
}
