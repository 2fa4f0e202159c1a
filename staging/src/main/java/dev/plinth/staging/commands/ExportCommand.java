package dev.plinth.staging.commands;

import dev.plinth.PlinthException;
import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.staging.audit.Finding;
import dev.plinth.staging.audit.Report;
import dev.plinth.staging.export.PublicFiles;
import dev.plinth.staging.output.FileSelection;
import dev.plinth.staging.output.OutputFolder;
import dev.plinth.staging.secrets.Discovery;
import dev.plinth.staging.secrets.Secrets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    description = "Make the public copy of the project, and list what still names a platform.")
final class ExportCommand implements Command {
  record Exported(
      String out, int files, List<FileSelection.Omission> leftOut, List<Finding> findings) {}

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder to write.")
  private Path out;

  @Mixin private TermOptions terms;

  @Override
  public Result run(Invocation invocation) throws Exception {
    Path project = invocation.engine().directories().project();
    Discovery discovery = terms.discover(invocation.engine());
    Secrets secrets = discovery.secrets();
    MaskedOutput output = new MaskedOutput(invocation, secrets, terms.reveal);
    return output.guard(
        () -> {
          discovery.requireWhole();
          return export(invocation, project, secrets, output);
        });
  }

  private Result export(Invocation invocation, Path project, Secrets secrets, MaskedOutput output)
      throws IOException, InterruptedException {
    FileSelection selection =
        new PublicFiles(project).select(secrets, !terms.confidential.isEmpty());
    selection.warnings().forEach(output::warn);
    if (secrets.isEmpty()) {
      throw new PlinthException(Secrets.NONE);
    }
    Report report;
    try (OutputFolder folder = new OutputFolder(out)) {
      Drafting drafting = new Drafting(invocation, output);
      report =
          drafting.audit(
              drafting.write(folder, selection), secrets.policy(Optional.empty(), false));
      folder.swap();
    }
    Exported exported =
        new Exported(
            output.mask(out.toString()),
            selection.files().size(),
            output.mask(selection.omissions()),
            report.findings());
    String verdict = report.status() == 0 ? "" : " It is not yet fit to publish.";
    return Result.of(
            exported,
            () ->
                MaskedOutput.lines(exported.leftOut())
                    + MaskedOutput.lines(report)
                    + "Exported %s to %s.%s"
                        .formatted(
                            MaskedOutput.count(exported.files(), "file"), exported.out(), verdict))
        .exiting(report.status());
  }
}
