package dev.plinth.staging.commands;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.internal.report.Baseline;
import dev.plinth.paths.Scratch;
import dev.plinth.staging.Progress;
import dev.plinth.staging.audit.Audit;
import dev.plinth.staging.audit.Finding;
import dev.plinth.staging.audit.PublicFileList;
import dev.plinth.staging.audit.Report;
import dev.plinth.staging.output.Content;
import dev.plinth.staging.secrets.Discovery;
import dev.plinth.staging.secrets.Policy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The options that say what is confidential, which findings are accepted, and whether to show the
 * terms.
 */
final class TermOptions {
  @Option(
      names = "--confidential",
      split = ",",
      paramLabel = "NAME",
      description = "Platforms that are confidential, installed or not.")
  private List<String> confidential = new ArrayList<>();

  @Option(
      names = "--rules",
      paramLabel = "JAR",
      description = "Take terms from a platform's jar, folder or descriptor.")
  private List<Path> rules = new ArrayList<>();

  @Option(names = "--reveal", description = "Show the terms instead of masking them.")
  boolean reveal;

  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      description = "Pass the findings that this file has accepted.")
  private @Nullable Path baseline;

  @Option(
      names = "--write-baseline",
      paramLabel = "FILE",
      description = "Accept today's findings into this file. The exit status is as without it.")
  private @Nullable Path newBaseline;

  @Option(
      names = "--read-all",
      description = "Also read the unchanged files of Plinth's own build.")
  private boolean readAll;

  /** What the engine and the options know. */
  Discovery discover(Engine engine) {
    if (baseline != null && !baseline.equals(newBaseline) && !Files.exists(baseline)) {
      throw new PlinthException(
          "path-absent",
          "the baseline " + baseline + " does not exist",
          "make one with --write-baseline");
    }
    return new Discovery().installed(engine).rules(rules).named(confidential);
  }

  /** An audit that passes over what these options say. */
  Audit audit(Engine engine, Policy policy, Progress progress, boolean credentials)
      throws IOException {
    PublicFileList own =
        readAll ? PublicFileList.NONE : PublicFileList.of(engine.directories().home());
    return new Audit(policy, own, engine.service(Scratch.class).folder(), progress, credentials);
  }

  /**
   * The report less what the baseline accepts. A new baseline is written only from a whole report.
   */
  Report accept(Report report) throws IOException {
    if (newBaseline != null && (report.truncated() || !report.gaps().isEmpty())) {
      return report.withGaps(
          List.of(
              Problem.of(
                  "baseline-incomplete",
                  "no baseline was written, since the findings are not all known",
                  "mend the rest first")));
    } else if (newBaseline != null) {
      Baseline.write(newBaseline, report.findings().stream().map(Finding::fingerprint).toList());
    }
    return baseline == null ? report : report.except(new Baseline(baseline));
  }

  /** Text that differs when these options could give another verdict. */
  String stamp() throws IOException {
    return readAll
        + (baseline == null ? "" : Content.stampOf(baseline))
        + (newBaseline == null ? "" : System.nanoTime());
  }
}
