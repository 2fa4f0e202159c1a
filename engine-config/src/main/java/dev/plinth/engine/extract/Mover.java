package dev.plinth.engine.extract;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.engine.config.edit.EditableFile;
import dev.plinth.engine.config.layers.MovePlan;
import dev.plinth.internal.Folders;
import dev.plinth.internal.RetryingFiles;
import dev.plinth.internal.files.FolderLock;
import dev.plinth.paths.AtomicFile;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * Makes a plan's steps on disk. Each can be made again, so a killed run is finished by the next.
 */
record Mover(Path project, MovePlan plan) {
  /** Makes all the steps or, if one fails, takes back the others. The plan may be saved already. */
  void apply() throws IOException {
    try (FolderLock _ = FolderLock.take(project)) {
      if (!MovePlan.pending(project).map(plan::equals).orElse(true)) {
        throw new PlinthException(
            "extract-interrupted", "another extraction is unfinished", "run the command again");
      }
      AtomicFile.sweep(project, Duration.ZERO);
      check();
      plan.save(project);
      try {
        forward();
      } catch (IOException | RuntimeException e) {
        // Ctrl-C would close each channel that the way back opens.
        boolean interrupted = Thread.interrupted();
        back();
        RetryingFiles.delete(MovePlan.fileIn(project));
        if (interrupted) {
          Thread.currentThread().interrupt();
        }
        throw e;
      }
      RetryingFiles.delete(MovePlan.fileIn(project));
    }
  }

  /** Refuses to overwrite what somebody wrote after the plan was made. */
  private void check() throws IOException {
    for (MovePlan.Move move : plan.moves()) {
      if (Files.exists(project.resolve(move.from())) == Files.exists(project.resolve(move.to()))) {
        throw changed(move.to());
      }
    }
    for (MovePlan.Rewrite rewrite : plan.rewrites()) {
      if (!List.of(rewrite.before(), rewrite.after()).contains(content(rewrite))) {
        throw changed(rewrite.path());
      }
      new EditableFile(project.resolve(rewrite.path())).requireWritable();
    }
  }

  private void forward() throws IOException {
    for (MovePlan.Move move : plan.moves()) {
      move(move.from(), move.to());
    }
    for (MovePlan.Rewrite rewrite : plan.rewrites()) {
      write(rewrite, rewrite.after());
    }
    for (MovePlan.Move move : plan.moves()) {
      prune(move.from());
    }
  }

  private void back() throws IOException {
    for (MovePlan.Rewrite rewrite : plan.rewrites()) {
      write(rewrite, rewrite.before());
      prune(rewrite.path());
    }
    for (MovePlan.Move move : plan.moves()) {
      move(move.to(), move.from());
      prune(move.to());
    }
  }

  private void move(String from, String to) throws IOException {
    if (Files.exists(project.resolve(from))) {
      Files.createDirectories(project.resolve(to).resolveSibling(""));
      Folders.move(project.resolve(from), project.resolve(to));
    }
  }

  private void write(MovePlan.Rewrite rewrite, String content) throws IOException {
    Path file = project.resolve(rewrite.path());
    AtomicFile.sweep(file.resolveSibling(""), Duration.ZERO);
    if (content(rewrite).equals(content)) {
      return;
    }
    if (content.isEmpty()) {
      RetryingFiles.delete(file);
    } else {
      AtomicFile.edit(Files.exists(file) ? file.toRealPath() : file, content.getBytes(ISO_8859_1));
    }
  }

  private String content(MovePlan.Rewrite rewrite) throws IOException {
    Path file = project.resolve(rewrite.path());
    return Files.exists(file) ? Files.readString(file, ISO_8859_1) : "";
  }

  /** Deletes the folders above a file that are empty without it. */
  private void prune(String file) throws IOException {
    for (Path folder = project.resolve(file).getParent();
        folder != null && !folder.equals(project);
        folder = folder.getParent()) {
      if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS) && !Folders.isJunction(folder)) {
        try {
          RetryingFiles.delete(folder);
        } catch (DirectoryNotEmptyException stays) {
          return;
        }
      }
    }
  }

  private PlinthException changed(String path) {
    return new PlinthException(
        new Problem(
            "extract-blocked",
            project.resolve(path).toString(),
            0,
            "it has changed since the move was planned",
            "put it back as it was, and run the command again"));
  }
}
