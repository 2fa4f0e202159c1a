package dev.plinth.launcher.commands;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.State;
import dev.plinth.internal.Folders;
import dev.plinth.internal.RetryingFiles;
import dev.plinth.internal.files.FolderLock;
import dev.plinth.launcher.dispatch.Trial;
import dev.plinth.launcher.drop.DropScanner;
import dev.plinth.launcher.reconcile.Reconciler;
import dev.plinth.paths.AtomicFile;
import dev.plinth.paths.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** {@code platform add}. */
@CommandLine.Command(
    description = {
      "Copy a jar into Platforms/, and exit 0 once those very bytes are usable.",
      "What it replaces moves to Platforms/<Name>/Saved/. A jar that is rejected or fails changes nothing."
    },
    footer = "%nExample:%n  plinth platform add target/toy.jar")
final class AddCommand implements Trial {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  @Parameters(paramLabel = "FILE", description = "A platform's jar, or a library that one needs.")
  Path file;

  record Added(
      String name, State state, Path file, String reason, List<RemovedFiles.Moved> moved) {}

  @Override
  public Result run(Invocation invocation) throws IOException, InterruptedException {
    Engine engine = invocation.engine();
    Reconciler reconciler = engine.service(Reconciler.class);
    if (Files.isDirectory(file)) {
      throw new PlinthException(
          "usage", file + " is a folder", "copy or link it into Platforms/ yourself");
    }
    Deployment offered = reconciler.examine(file);
    if (offered.state() == State.REJECTED) {
      throw new PlinthException(offered.problem().orElseThrow());
    }
    try (FolderLock _ = FolderLock.take(engine.directories().dropFolder())) {
      return add(offered, engine, reconciler);
    }
  }

  private Result add(Deployment offered, Engine engine, Reconciler reconciler)
      throws IOException, InterruptedException {
    Path folder = engine.directories().dropFolder();
    Path target =
        folder.resolve(DropScanner.isIgnored(file) ? offered.name() + ".jar" : Folders.name(file));
    // Another add may have had its turn since this host started.
    reconciler.rescan();
    boolean fresh =
        at(target, reconciler.list()).stream()
            .noneMatch(old -> old.fingerprint().equals(offered.fingerprint()));
    List<RemovedFiles.Moved> moved = fresh ? place(offered, target, reconciler, engine) : List.of();
    reconciler.rescan();
    at(target, reconciler.list()).forEach(entry -> Probe.of(engine, entry, reconciler.list()));
    Deployment entry =
        at(target, reconciler.settled()).stream()
            .filter(found -> found.fingerprint().equals(offered.fingerprint()))
            .findFirst()
            .orElseThrow(
                () ->
                    new PlinthException(
                        "bundle-changed", "the file changed while it was added", "add it again"));
    boolean usable = entry.state() == State.ACTIVE;
    if (usable) {
      ActivationWait.Outcome elsewhere =
          ActivationWait.usable(reconciler, all -> at(target, all), PATIENCE);
      usable = elsewhere.usable();
      entry = elsewhere.entry().orElse(entry);
    }
    Row row = Row.of(entry);
    if (fresh && (row.state() == State.REJECTED || row.state() == State.FAILED)) {
      undo(target, moved);
      reconciler.rescan();
      return Result.of(
              new Added(row.name(), row.state(), file, row.reason(), List.of()),
              () -> row.sentence() + "\nPlatforms/ is as it was")
          .answering(false);
    }
    List<String> lines = new ArrayList<>(moved.stream().map(Object::toString).toList());
    lines.add(
        row.sentence()
            + (row.state() == State.ACTIVE && !usable
                ? " here, but a running host does not serve it"
                : ""));
    return Result.of(
            new Added(row.name(), row.state(), target, row.reason(), moved),
            () -> String.join("\n", lines))
        .answering(usable);
  }

  /** Puts away the file of that name, and any other that the new one would tie with. */
  private List<RemovedFiles.Moved> place(
      Deployment offered, Path target, Reconciler reconciler, Engine engine) throws IOException {
    RemovedFiles removed = new RemovedFiles(engine.directories());

    List<RemovedFiles.Moved> moved = new ArrayList<>();
    AtomicFile.replace(
        target,
        draft -> {
          engine.service(Scratch.class).adopt(draft);
          Files.copy(file, draft);
          for (Deployment old : reconciler.list()) {
            if (old.file().equals(target) && !Files.isDirectory(target)) {
              moved.add(removed.copy(old));
            } else if (old.name().equalsIgnoreCase(offered.name())
                && old.version().equals(offered.version())
                && target.resolveSibling(Folders.name(old.file())).equals(old.file())) {
              moved.add(removed.move(old));
            }
          }
        });
    return moved;
  }

  private static void undo(Path target, List<RemovedFiles.Moved> moved) throws IOException {
    if (moved.stream().noneMatch(old -> old.from().equals(target))) {
      RetryingFiles.delete(target);
    }
    for (RemovedFiles.Moved old : moved) {
      if (Files.isDirectory(old.from())) {
        for (Path child : Folders.list(old.to())) {
          Folders.move(child, old.from().resolve(Folders.name(child)));
        }
      } else {
        AtomicFile.replace(old.from(), draft -> Folders.move(old.to(), draft));
      }
    }
  }

  private static List<Deployment> at(Path file, List<Deployment> all) {
    return all.stream().filter(entry -> entry.file().equals(file)).toList();
  }
}
