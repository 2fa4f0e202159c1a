package dev.plinth.staging.commands;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.internal.catalog.ProjectPlugins;
import dev.plinth.paths.Scratch;
import dev.plinth.staging.audit.AuditedTree;
import dev.plinth.staging.audit.Finding;
import dev.plinth.staging.audit.Report;
import dev.plinth.staging.export.PublicFiles;
import dev.plinth.staging.output.FileSelection;
import dev.plinth.staging.output.OutputFolder;
import dev.plinth.staging.secrets.Discovery;
import dev.plinth.staging.secrets.Secrets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    description = {
      "Make the public copy of the project.",
      "It is audited first. Exits 1, and leaves the folder as it was, if it would leak."
    })
final class ExportCommand implements Command {
  record Exported(
      String out,
      boolean written,
      int files,
      List<FileSelection.Omission> leftOut,
      List<Finding> findings) {}

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder to write.")
  private Path out;

  @Option(
      names = "--exclude",
      paramLabel = "PATTERN",
      description = "Also leave out these paths, as in a .gitignore.")
  private List<String> exclude = new ArrayList<>();

  @Option(
      names = "--keep",
      paramLabel = "PATTERN",
      description = "These folders are no platform's, whatever they are called.")
  private List<String> keep = new ArrayList<>();

  @Mixin private TermOptions terms;

  @Override
  public Result run(Invocation invocation) throws Exception {
    Engine engine = invocation.engine();
    Discovery discovery = terms.discover(engine);
    Path scratch = engine.service(Scratch.class).folder();
    PublicFiles files =
        new MaskedOutput(invocation, discovery.secrets(), terms.reveal)
            .guard(() -> new PublicFiles(engine.directories().project(), exclude, scratch));
    Secrets secrets =
        discovery.among(files.candidates().values(), files.candidates().keySet()).secrets();
    MaskedOutput output = new MaskedOutput(invocation, secrets, terms.reveal);
    return output.guard(
        () -> {
          discovery.requireWhole();
          return export(new Drafting(invocation, terms, output), files, discovery, output);
        });
  }

  private Result export(
      Drafting drafting, PublicFiles files, Discovery discovery, MaskedOutput output)
      throws IOException, InterruptedException {
    Secrets secrets = discovery.secrets();
    if (secrets.isEmpty()) {
      throw new PlinthException(Secrets.NONE);
    }
    secrets.unclassified().forEach(output::warn);
    FileSelection selection = files.select(secrets, keep);
    Engine engine = drafting.invocation().engine();
    Path project = engine.directories().project();
    for (Path plugin : engine.service(ProjectPlugins.class).folders()) {
      if (!plugin.startsWith(project)) {
        selection.omit(plugin.toString(), "it is a plugin outside the project");
      }
    }
    selection.warnings().forEach(output::warn);
    if (selection.files().isEmpty()) {
      throw new PlinthException(
          "audit-empty",
          "every file of the project is left out",
          "check what git ignores, also in the folders above it");
    }
    Report report;
    try (OutputFolder folder = new OutputFolder(out)) {
      List<AuditedTree> draft = List.of(AuditedTree.inside(drafting.write(folder, selection)));
      WideningAudit.Outcome found =
          new WideningAudit(drafting.invocation(), terms, output, discovery, true)
              .run(
                  secrets,
                  known -> known.policy(Optional.empty(), false),
                  draft,
                  audit -> audit.of(draft, false));
      report = drafting.verdict(found.report().withFindings(files.credentials()), found.policy());
      if (report.status() == 0) {
        folder.requireUnedited();
        folder.swap();
      }
    }
    Exported exported =
        new Exported(
            output.mask(out.toString()),
            report.status() == 0,
            selection.files().size(),
            output.mask(selection.omissions()),
            report.findings());
    String verdict =
        exported.written
            ? "Exported %s to %s."
                .formatted(MaskedOutput.count(exported.files, "file"), exported.out)
            : "Nothing was exported, and " + exported.out + " is as it was.";
    return Result.of(
            exported,
            () -> MaskedOutput.lines(exported.leftOut) + MaskedOutput.lines(report) + verdict)
        .exiting(report.status());
  }
}
