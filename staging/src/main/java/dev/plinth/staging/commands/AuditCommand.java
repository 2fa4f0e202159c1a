package dev.plinth.staging.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.internal.report.Sarif;
import dev.plinth.paths.AtomicFile;
import dev.plinth.platform.PlatformName;
import dev.plinth.staging.audit.AuditedTree;
import dev.plinth.staging.audit.Finding;
import dev.plinth.staging.audit.Gap;
import dev.plinth.staging.audit.Report;
import dev.plinth.staging.secrets.Discovery;
import dev.plinth.staging.secrets.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
    description = "Find what names a confidential platform in files, archives and git history.")
final class AuditCommand implements Command {
  @Parameters(arity = "1..*", paramLabel = "PATH", description = "Files, folders or repositories.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--for",
      paramLabel = "PLATFORM",
      description = "The audience knows this platform (default: the public).")
  private @Nullable String audience;

  @Option(names = "--workspace", description = "Let each platform's own folder name it.")
  private boolean workspace;

  @Option(names = "--staged", description = "Audit only what the next commit would add.")
  private boolean staged;

  @Option(names = "--no-history", description = "Audit a repository's files and not its history.")
  private boolean noHistory;

  @Option(names = "--list", description = "Also list what each .pak and .utoc holds.")
  private boolean list;

  @Option(names = "--sarif", paramLabel = "FILE", description = "Also write the findings as SARIF.")
  private @Nullable Path sarif;

  @Mixin private TermOptions terms;

  @Override
  public Result run(Invocation invocation) throws Exception {
    Discovery discovery = terms.discover(invocation.engine());
    List<AuditedTree> trees = new ArrayList<>();
    for (Path path : paths) {
      if (Files.exists(path)) {
        trees.add(AuditedTree.of(path));
        discovery.among(trees.getLast().files(), trees.getLast().relativeFiles());
      }
    }
    Secrets secrets = discovery.secrets();
    MaskedOutput output = new MaskedOutput(invocation, secrets, terms.reveal);
    return output.guard(() -> audit(invocation, trees, secrets, discovery, output));
  }

  private Result audit(
      Invocation invocation,
      List<AuditedTree> trees,
      Secrets secrets,
      Discovery discovery,
      MaskedOutput output)
      throws IOException, InterruptedException {
    for (Path path : paths) {
      if (!Files.exists(path)) {
        throw new PlinthException("path-absent", path + " does not exist", "check the path");
      }
    }
    WideningAudit.Outcome found =
        new WideningAudit(invocation, terms, output, discovery, false)
            .run(
                secrets,
                known -> known.policy(audience(known), workspace),
                trees,
                audit -> {
                  if (list) {
                    audit.keepListing();
                  }
                  return staged ? audit.ofStaged(paths) : audit.of(trees, !noHistory);
                });
    found.secrets().unclassified().forEach(output::warn);
    List<Problem> unread = discovery.problems();
    if (found.secrets().isEmpty()) {
      unread = unread.isEmpty() ? List.of(Secrets.NONE) : unread;
      if (!list) {
        throw new PlinthException(unread.getFirst());
      }
    }
    if (audience != null && found.secrets().catalog().find(audience).isEmpty()) {
      output.warn(
          Problem.of(
              "platform-absent",
              "no platform is called " + audience + ", so the audience is the public",
              "check --for"));
    }
    Report report =
        output.tell(terms.accept(found.report().withGaps(unread)), found.policy().terms());
    if (sarif != null) {
      List<Problem> problems =
          Stream.concat(
                  report.findings().stream().map(Finding::problem),
                  report.gaps().stream().map(Gap::problem))
              .toList();
      Path base = invocation.engine().directories().launch();
      AtomicFile.write(sarif, Sarif.of("plinth audit", "error", base, problems).getBytes(UTF_8));
    }
    return AuditResult.of(report, list).exiting(report.status());
  }

  private Optional<PlatformName> audience(Secrets secrets) {
    if (audience == null) {
      return Optional.empty();
    }
    // A name that is known nowhere hides every term, as for the public, and so cannot leak.
    return Optional.of(secrets.catalog().find(audience).orElse(PlatformName.of(audience)));
  }
}
