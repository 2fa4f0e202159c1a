package dev.plinth.staging.audit;

import dev.plinth.command.Invocation;
import dev.plinth.internal.catalog.StandIns;
import dev.plinth.paths.Directories;
import dev.plinth.platform.PlatformName;
import dev.plinth.staging.Progress;
import dev.plinth.staging.secrets.Discovery;
import dev.plinth.staging.secrets.Policy;
import dev.plinth.testing.Checkout;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs audits for Toy and for any descriptor in the tree, without a host. */
public final class Audits {
  private Audits() {}

  /** What Plinth knows with no platform installed: its stand-ins, from their sources. */
  public static Discovery known() {
    Path home = Checkout.top().resolve("distro/src/main");
    return new Discovery()
        .standingIn(StandIns.read(Directories.of(Map.of(Directories.HOME, home.toString())::get)));
  }

  public static Path scratch() throws IOException {
    return Files.createDirectories(Checkout.top().resolve("staging/target/scratch"));
  }

  public static Progress silent() {
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    return new Progress(new Invocation(null, nowhere, nowhere, false, false), "", 0);
  }

  public static Path write(Path top, String path, String text) throws IOException {
    Files.createDirectories(top.resolve(path).getParent());
    return Files.writeString(top.resolve(path), text);
  }

  static Report of(Path top) throws Exception {
    return of(top, null, false);
  }

  static Report of(Path top, String audience, boolean workspace) throws Exception {
    AuditedTree tree = AuditedTree.inside(top);
    Discovery known = known().named(List.of("Toy")).among(tree.files(), tree.relativeFiles());
    Policy policy =
        known.secrets().policy(Optional.ofNullable(audience).map(PlatformName::of), workspace);
    try (Audit audit = new Audit(policy, PublicFileList.NONE, scratch(), silent())) {
      return audit.of(List.of(tree), true).withGaps(known.problems());
    }
  }

  static Report staged(Path top) throws Exception {
    Policy policy = new Discovery().named(List.of("Toy")).secrets().policy(Optional.empty(), true);
    try (Audit audit = new Audit(policy, PublicFileList.NONE, scratch(), silent())) {
      return audit.ofStaged(List.of(top));
    }
  }

  /** Each finding as "file where identifier". */
  static List<String> found(Report report) {
    return report.findings().stream()
        .map(f -> f.file() + " " + f.where() + " " + f.identifier())
        .toList();
  }

  /** Each gap as "file code". */
  static List<String> gaps(Report report) {
    return report.gaps().stream()
        .map(Gap::problem)
        .map(gap -> gap.file() + " " + gap.code())
        .toList();
  }
}
