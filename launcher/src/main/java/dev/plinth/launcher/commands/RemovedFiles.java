package dev.plinth.launcher.commands;

import dev.plinth.deploy.Deployment;
import dev.plinth.internal.Folders;
import dev.plinth.paths.Directories;
import dev.plinth.platform.PlatformName;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/**
 * Keeps what {@code remove} and {@code add} take out, in {@code Platforms/<Name>/Saved/Removed/}.
 */
record RemovedFiles(Directories directories) {
  /** An entry that was put away. */
  record Moved(Path from, Path to) {
    @Override
    public String toString() {
      return "Moved " + from + " to " + to;
    }
  }

  Moved move(Deployment entry) throws IOException {
    Path from = entry.file();
    Path to = freePlace(entry);
    if (!to.startsWith(from)) {
      Folders.move(from, to);
    } else if (Files.isDirectory(from, LinkOption.NOFOLLOW_LINKS)) {
      // Without a project, Saved/ lies inside the very folder, and stays.
      Files.createDirectory(to);
      for (Path child : Folders.list(from)) {
        if (!to.startsWith(child)) {
          Folders.move(child, to.resolve(Folders.name(child)));
        }
      }
    }
    return new Moved(from, to);
  }

  /** Keeps a copy of a jar that is about to be overwritten, so that its name is never free. */
  Moved copy(Deployment entry) throws IOException {
    return new Moved(
        entry.file(), Files.copy(entry.file(), freePlace(entry), LinkOption.NOFOLLOW_LINKS));
  }

  private Path freePlace(Deployment entry) throws IOException {
    Path removed =
        Files.createDirectories(directories.makePrivateSaved(folderName(entry)).resolve("Removed"));
    for (int n = Folders.list(removed).size() + 1; ; n++) {
      try {
        return Files.createDirectory(removed.resolve(Integer.toString(n)))
            .resolve(Folders.name(entry.file()));
      } catch (FileAlreadyExistsException taken) {
        // The next number may be free.
      }
    }
  }

  /** A file that is no folder may itself have the name that its saved folder would need. */
  private PlatformName folderName(Deployment entry) {
    String letters = entry.name().replaceAll("[^A-Za-z0-9]", "");
    if (!PlatformName.isValid(letters)) {
      return PlatformName.of("Unknown");
    }
    Path holder = directories.privateSaved(PlatformName.of(letters)).resolve("..").normalize();
    boolean inTheWay =
        holder.equals(entry.file()) && !Files.isDirectory(holder, LinkOption.NOFOLLOW_LINKS);
    return PlatformName.of(inTheWay || Files.isRegularFile(holder) ? "Unknown" : letters);
  }
}
