package dev.plinth.staging.audit;

import dev.plinth.Problem;
import dev.plinth.internal.git.GitRepository;
import dev.plinth.staging.Progress;
import dev.plinth.staging.audit.Finding.Where;
import dev.plinth.staging.search.ContentReader;
import dev.plinth.staging.secrets.Policy;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;

/** One audit, on all cores. Use it for one report, from one thread, and close it. */
public final class Audit implements AutoCloseable {
  /** Smaller files stay in the order of their folders, in which a disk reads them fastest. */
  private static final long LARGE = 1 << 18;

  private final ForkJoinPool pool = new ForkJoinPool();
  private final List<Future<?>> tasks = new ArrayList<>();
  private final Ledger ledger = new Ledger();
  private final Policy policy;
  private final PublicFileList own;
  private final Path scratch;
  private final Progress progress;
  private final Inspection inspection;
  private final Sightings sightings;
  private final boolean credentials;

  /** The scratch folder is private, and is cleared after a crash. */
  public Audit(Policy policy, PublicFileList own, Path scratch, Progress progress) {
    this(policy, own, scratch, progress, false);
  }

  /** With {@code credentials}, those inside archives are findings too. */
  public Audit(
      Policy policy, PublicFileList own, Path scratch, Progress progress, boolean credentials) {
    this.credentials = credentials;
    this.sightings = new Sightings(scratch);
    this.policy = policy;
    this.own = own;
    this.scratch = scratch;
    this.progress = progress;
    this.inspection = inspection(ledger);
  }

  /** Audits files, and with {@code history} the repositories among them. */
  public Report of(List<AuditedTree> trees, boolean history) throws InterruptedException {
    // The largest go first, so that no core is left alone with one at the end.
    List<AuditedTree.Node> nodes = new ArrayList<>();
    trees.forEach(tree -> nodes.addAll(tree.nodes));
    nodes.sort(
        Comparator.comparingLong(
            node -> node.attributes().size() < LARGE ? 0 : -node.attributes().size()));
    nodes.forEach(node -> submit(inspection, node.place(), () -> node(node)));
    for (AuditedTree tree : trees) {
      tree.failures.forEach(inspection::unreadable);
      if (history) {
        for (var found : tree.repositories.entrySet()) {
          history(found.getKey(), found.getValue());
        }
      }
    }
    await();
    return report();
  }

  /** Audits what the next commit would add at and below some paths. */
  public Report ofStaged(List<Path> paths) throws IOException, InterruptedException {
    Ledger committed = new Ledger();
    Inspection before = inspection(committed);
    for (Path path : paths) {
      try (GitRepository git = GitRepository.around(path, scratch)) {
        for (GitRepository.Change change : git.staged(path)) {
          // A commit that only deletes has been looked at, and is clean.
          ledger.files.add(change.after().isEmpty() ? 1 : 0);
          change
              .before()
              .ifPresent(
                  blob ->
                      blob(before, git, "HEAD", blob, new ContentPath(blob.path(), blob.path())));
          change
              .after()
              .ifPresent(
                  blob ->
                      blob(inspection, git, ":0", blob, new ContentPath(blob.path(), blob.path())));
        }
        await();
      }
    }
    ledger.strike(committed);
    return report();
  }

  /** Has the report list the entries of Unreal's containers. */
  public void keepListing() {
    ledger.keepListing();
  }

  /** What archives and histories turned out to say of platforms. */
  public Sightings sightings() {
    return sightings;
  }

  @Override
  public void close() {
    pool.shutdownNow();
    pool.close();
  }

  private void node(AuditedTree.Node node) throws IOException {
    ContentPath place = node.place();
    inspection.name(node.attributes().isDirectory() ? node.name() + "/" : node.name(), place);
    if (node.attributes().isSymbolicLink()) {
      inspection.text(Files.readSymbolicLink(node.file()).toString(), Where.METADATA, place);
    } else if (node.attributes().isRegularFile() && IoStores.isPart(place)) {
      inspection.ioStores.read(place, Siblings.onDisk(node.file()), new Budget());
    } else if (node.attributes().isRegularFile()) {
      try (InputStream in = Files.newInputStream(node.file())) {
        inspection.file(in, node.attributes().size(), node.file(), place, new Budget());
      }
    } else if (!node.attributes().isDirectory()) {
      inspection.gap("audit-unreadable", place, "it is a device, a pipe or a socket", "remove it");
    }
  }

  private void history(Path gitFolder, ContentPath top) throws InterruptedException {
    ContentPath log = top.below(".git");
    try (GitRepository git = GitRepository.at(gitFolder, scratch)) {
      if (git.isShallow()) {
        inspection.gap("audit-shallow", log, "its history is shallow", "run git fetch --unshallow");
      }
      git.refs().forEach(ref -> inspection.text(ref, Where.NAME, log.below(ref)));
      git.history(
          (id, age, message, blobs) -> {
            ledger.commits.increment();
            inspection.raw(new ByteArrayInputStream(message), Where.MESSAGE, log.in(id, age));
            blobs.forEach(
                blob -> blob(inspection, git, id, blob, top.below(blob.path()).in(id, age)));
          });
      await();
    } catch (IOException | RuntimeException e) {
      inspection.unreadable(log, e);
    }
  }

  /** The revision is what git calls the tree that holds the blob. */
  private void blob(
      Inspection by,
      GitRepository git,
      String revision,
      GitRepository.Blob blob,
      ContentPath place) {
    submit(
        by,
        place,
        () -> {
          by.name(blob.path(), place);
          if (IoStores.isPart(place)) {
            try (GitSiblings siblings = new GitSiblings(git, revision, blob, scratch)) {
              by.ioStores.read(place, siblings, new Budget());
            }
            return;
          }
          try (GitRepository.Opened content = git.open(blob)) {
            by.file(content.in(), content.size(), null, place, new Budget());
          }
        });
  }

  private void submit(Inspection by, ContentPath place, Inspection.Reading reading) {
    progress.grow(1);
    tasks.add(
        pool.submit(
            () -> {
              by.attempt(place, reading);
              progress.step();
            }));
  }

  private void await() throws InterruptedException {
    try {
      for (Future<?> task : tasks) {
        task.get();
      }
      tasks.clear();
    } catch (ExecutionException e) {
      throw new IllegalStateException(e.getCause());
    }
  }

  private Report report() {
    Report report = ledger.report();
    return report.files() + report.commits() > 0 || !report.gaps().isEmpty()
        ? report
        : report.withGaps(
            List.of(Problem.of("audit-empty", "there was nothing to scan", "check the path")));
  }

  private Inspection inspection(Ledger into) {
    ThreadLocal<ContentReader> readers =
        ThreadLocal.withInitial(() -> new ContentReader(policy.search()));
    return new Inspection(policy, own, into, readers::get, sightings, credentials, scratch);
  }
}
