package dev.plinth.staging.commands;

import dev.plinth.Engine;
import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.internal.Folders;
import dev.plinth.paths.Scratch;
import dev.plinth.staging.Progress;
import dev.plinth.staging.audit.Finding;
import dev.plinth.staging.audit.Report;
import dev.plinth.staging.output.FileSelection;
import dev.plinth.staging.output.Manifest;
import dev.plinth.staging.output.OutputFolder;
import dev.plinth.staging.output.PackageFolder;
import dev.plinth.staging.packaging.GamePackage;
import dev.plinth.staging.packaging.Jdk;
import dev.plinth.staging.packaging.RuntimeFindings;
import dev.plinth.staging.secrets.Discovery;
import dev.plinth.staging.secrets.Secrets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    description = {
      "Write a game as one archive with its own Java runtime; without a project, the sample.",
      "It is audited first. Exits 1, and leaves the folder as it was, if it would leak."
    },
    footer = "%nExample:%n  plinth package --project MyGame --platform Toy --out dist")
final class PackageCommand implements Command {
  /** The size is 0 and the hash empty if nothing was written. */
  record Packaged(
      String archive,
      StageCommand.Outcome outcome,
      long size,
      String sha256,
      List<String> modules,
      boolean trimmed,
      boolean audited,
      List<FileSelection.Omission> leftOut,
      List<Finding> findings) {}

  @Option(
      names = "--platform",
      required = true,
      paramLabel = "NAME",
      description = "The platform to package for.")
  private String platformName;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder for the archive.")
  private Path out;

  @Option(
      names = "--target",
      paramLabel = "NAME",
      description = "The target (default: the first game).")
  private @Nullable String target;

  @Option(
      names = "--jdk",
      paramLabel = "DIR",
      description = "A JDK for the platform's system (default: the one that runs Plinth).")
  private @Nullable Path jdk;

  @Option(
      names = "--host-jdk",
      paramLabel = "DIR",
      description = "A JDK of the same version for this machine, whose jlink trims that one.")
  private @Nullable Path hostJdk;

  @Mixin private TermOptions terms;

  @Override
  public Result run(Invocation invocation) throws Exception {
    Discovery discovery = terms.discover(invocation.engine());
    Secrets secrets = discovery.secrets();
    MaskedOutput output = new MaskedOutput(invocation, secrets, terms.reveal);
    return output.guard(
        () -> {
          discovery.requireWhole();
          Drafting drafting = new Drafting(invocation, terms, output);
          return pack(
              Shipment.choose(
                  drafting, discovery, secrets, platformName, Optional.ofNullable(target)));
        });
  }

  private Result pack(Shipment shipment) throws IOException, InterruptedException {
    Invocation invocation = shipment.drafting().invocation();
    MaskedOutput output = shipment.drafting().output();
    Engine engine = invocation.engine();
    Scratch scratch = engine.service(Scratch.class);
    GamePackage game =
        new GamePackage(
            engine.directories(),
            shipment.platform(),
            shipment.game(),
            jdk == null ? Jdk.running() : Jdk.at(jdk),
            hostJdk == null ? Optional.empty() : Optional.of(Jdk.at(hostJdk)));
    PackageFolder folder = new PackageFolder(out, game.fileName(), shipment.policy());
    game.untrimmed().ifPresent(output::warn);

    Path work = folder.temporary(scratch);
    try (OutputFolder drafts = new OutputFolder(work.resolve("game"))) {
      GamePackage.Linked linked;
      try (Progress _ = new Progress(invocation, "Linking", -1)) {
        linked = game.link(work, scratch.folder());
      }
      Path draft = shipment.drafting().write(drafts, linked.selection());
      Report report = shipment.judge(draft, RuntimeFindings::isStock);
      Manifest.Entry written = new Manifest.Entry("", 0, "");
      if (report.status() == 0) {
        try (Progress progress =
            new Progress(invocation, "Packing", linked.selection().files().size() + 1)) {
          written = folder.write(scratch, file -> game.pack(linked, draft, file, progress));
        }
      }
      Packaged packaged =
          new Packaged(
              output.mask(out.resolve(game.fileName()).toString()),
              report.status() == 0 ? StageCommand.Outcome.WRITTEN : StageCommand.Outcome.REFUSED,
              written.size(),
              written.sha256(),
              linked.modules().stream().map(output::mask).toList(),
              game.untrimmed().isEmpty(),
              shipment.isAudited(),
              output.mask(shipment.game().selection().omissions()),
              report.findings());
      return Result.of(packaged, () -> text(packaged, report)).exiting(report.status());
    } finally {
      Folders.delete(work);
    }
  }

  private static String text(Packaged packaged, Report report) {
    return report.status() != 0
        ? MaskedOutput.lines(report)
            + "Nothing was packaged. Harmless findings can be accepted with --write-baseline."
        : MaskedOutput.lines(packaged.leftOut)
            + String.format(
                Locale.ROOT,
                "Its runtime has %s.\nPackaged %s (%.1f MB).",
                packaged.trimmed
                    ? String.join(", ", packaged.modules)
                    : "all " + packaged.modules.size() + " modules of the JDK",
                packaged.archive,
                packaged.size / 1e6);
  }
}
