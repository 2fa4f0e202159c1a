package dev.plinth.staging.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.Engine;
import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.paths.AtomicFile;
import dev.plinth.platform.Platform;
import dev.plinth.staging.audit.Finding;
import dev.plinth.staging.audit.Report;
import dev.plinth.staging.output.Content;
import dev.plinth.staging.output.FileSelection;
import dev.plinth.staging.output.OutputFolder;
import dev.plinth.staging.secrets.Discovery;
import dev.plinth.staging.secrets.Policy;
import dev.plinth.staging.secrets.Secrets;
import dev.plinth.staging.stage.GameFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    description = {
      "Write a runnable game for one platform; without a project, the sample.",
      "It is audited first. Exits 1, and leaves the folder as it was, if it would leak."
    },
    footer = "%nExample:%n  plinth stage --project MyGame --platform Toy --out build/game")
final class StageCommand implements Command {
  enum Outcome {
    WRITTEN,
    UNCHANGED,
    REFUSED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  record Staged(
      String out,
      Outcome outcome,
      int files,
      boolean audited,
      List<FileSelection.Omission> leftOut,
      List<Finding> findings) {}

  @Option(
      names = "--platform",
      required = true,
      paramLabel = "NAME",
      description = "The platform to stage for.")
  private String platformName;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder to write.")
  private Path out;

  @Option(
      names = "--target",
      paramLabel = "NAME",
      description = "The target (default: the first game).")
  private @Nullable String target;

  @Mixin private TermOptions terms;

  @Override
  public Result run(Invocation invocation) throws Exception {
    Engine engine = invocation.engine();
    Discovery discovery = terms.discover(engine);
    Secrets secrets = discovery.secrets();
    MaskedOutput output = new MaskedOutput(invocation, secrets, terms.reveal);
    return output.guard(
        () -> {
          discovery.requireWhole();
          try (OutputFolder folder = new OutputFolder(out)) {
            return stage(invocation, folder, discovery, secrets, output);
          }
        });
  }

  private Result stage(
      Invocation invocation,
      OutputFolder folder,
      Discovery discovery,
      Secrets secrets,
      MaskedOutput output)
      throws IOException, InterruptedException {
    Engine engine = invocation.engine();
    Drafting drafting = new Drafting(invocation, terms, output);
    Shipment shipment =
        Shipment.choose(drafting, discovery, secrets, platformName, Optional.ofNullable(target));
    Platform platform = shipment.platform();
    FileSelection selection = shipment.game().selection();

    // The stamp is kept out of the output, which must not depend on the files' times.
    String sources = sources(engine, shipment.game(), shipment.policy()) + terms.stamp();
    Path stamp = engine.directories().savedFor(platform).resolve("Staging").resolve(folder.key());
    Outcome outcome = Outcome.UNCHANGED;
    Report report = Report.NONE;
    if (!Files.exists(stamp) || !Files.readString(stamp).equals(folder.stamp(sources))) {
      report = shipment.judge(drafting.write(folder, selection), _ -> false);
      outcome = report.status() == 0 ? Outcome.WRITTEN : Outcome.REFUSED;
    }
    if (outcome == Outcome.WRITTEN) {
      folder.swap();
      engine.directories().makeSavedFor(platform);
      AtomicFile.write(stamp, folder.stamp(sources).getBytes(UTF_8));
    }
    Staged staged =
        new Staged(
            output.mask(out.toString()),
            outcome,
            selection.files().size(),
            shipment.isAudited(),
            output.mask(selection.omissions()),
            report.findings());
    String findings = MaskedOutput.lines(report);
    return Result.of(staged, () -> text(staged, findings)).exiting(report.status());
  }

  /** All that the output and its verdict depend on, this very code included. */
  private static String sources(Engine engine, GameFiles game, Policy policy) throws IOException {
    StringBuilder text = new StringBuilder(game.rules()).append(policy.fingerprint());
    text.append(Content.stampOf(engine.directories().home().resolve("lib/plinth-staging.jar")));
    for (Map.Entry<String, Content> file : game.selection().files().entrySet()) {
      text.append('\n').append(file.getKey()).append(file.getValue().stamp());
    }
    return text.toString();
  }

  private static String text(Staged staged, String findings) {
    return switch (staged.outcome) {
      case REFUSED ->
          findings
              + "Nothing was staged, and "
              + staged.out
              + " is as it was. Harmless findings can be accepted with --write-baseline.";
      case UNCHANGED -> staged.out + " is up to date.";
      case WRITTEN ->
          MaskedOutput.lines(staged.leftOut)
              + "Staged "
              + MaskedOutput.count(staged.files, "file")
              + " in "
              + staged.out
              + ".";
    };
  }
}
