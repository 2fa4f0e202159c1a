package dev.plinth.staging.commands;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.internal.catalog.PlatformSource;
import dev.plinth.platform.Platform;
import dev.plinth.staging.audit.AuditedTree;
import dev.plinth.staging.audit.CredentialFiles;
import dev.plinth.staging.audit.Finding;
import dev.plinth.staging.audit.Report;
import dev.plinth.staging.secrets.Discovery;
import dev.plinth.staging.secrets.Policy;
import dev.plinth.staging.secrets.Secrets;
import dev.plinth.staging.stage.GameFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A game's files for one platform and what its players may read: what stage and package share. */
record Shipment(
    Drafting drafting,
    Discovery discovery,
    Secrets secrets,
    Platform platform,
    GameFiles game,
    Policy policy) {

  /** Chooses the files, and gives the warnings. */
  static Shipment choose(
      Drafting drafting, Discovery discovery, Secrets secrets, String name, Optional<String> target)
      throws IOException, InterruptedException {
    Engine engine = drafting.invocation().engine();
    if (engine.platforms().find(name).isEmpty()
        && secrets
            .catalog()
            .find(name)
            .map(secrets.catalog()::sources)
            .filter(
                all -> all.getFirst().standing().compareTo(PlatformSource.Standing.STAND_IN) >= 0)
            .isPresent()) {
      throw new PlinthException(
          "platform-absent",
          name + " is known by its name alone, and is not installed",
          "drop its jar into Platforms/, or give its folder there a Config/DataDrivenPlatformInfo.ini");
    }
    Platform platform = engine.platforms().require(name);
    GameFiles game = GameFiles.choose(drafting.invocation(), platform, target, secrets);
    secrets.unclassified().forEach(drafting.output()::warn);
    game.selection().warnings().forEach(drafting.output()::warn);
    Policy policy = secrets.policy(Optional.of(platform.name()), false);
    Shipment shipment = new Shipment(drafting, discovery, secrets, platform, game, policy);
    if (!shipment.isAudited()) {
      drafting
          .output()
          .warn(
              Problem.of(
                  "stage-unaudited",
                  "nothing was audited, since no confidential term is known that this platform may not read",
                  "if there are any, name them with --confidential"));
    }
    return shipment;
  }

  boolean isAudited() {
    return policy.terms() > 0;
  }

  /** Audits a draft, tells the verdict, and gives the report fit to be shown. */
  Report judge(Path draft, Predicate<Finding> harmless) throws IOException, InterruptedException {
    Report report = Report.NONE;
    if (isAudited()) {
      List<AuditedTree> tree = List.of(AuditedTree.inside(draft));
      report =
          new WideningAudit(
                  drafting.invocation(), drafting.terms(), drafting.output(), discovery, false)
              .once(secrets, policy, audit -> audit.of(tree, false))
              .report()
              .without(harmless);
    }
    report = report.withFindings(keys(draft));
    return isAudited() || report.status() != 0 ? drafting.verdict(report, policy) : report;
  }

  /** A game may need a key of its own, so one is refused and never silently left out. */
  private List<Finding> keys(Path draft) throws IOException {
    List<Finding> keys = new ArrayList<>();
    for (String path : game.selection().files().keySet()) {
      if (Files.exists(draft.resolve(path)) && CredentialFiles.isKey(draft.resolve(path))) {
        keys.add(CredentialFiles.keyAt(path));
      }
    }
    return keys;
  }
}
