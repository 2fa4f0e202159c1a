package dev.plinth.launcher.framework;

import static java.nio.file.StandardOpenOption.WRITE;

import dev.plinth.internal.Folders;
import dev.plinth.paths.AtomicFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Tells the folders of living runs from those of crashed ones, by the lock that each run holds. */
final class OtherRuns {
  /** The folder of notes on temporary files elsewhere. */
  static final String ADOPTED = "adopted";

  private static final String LOCK = ".lock";

  private OtherRuns() {}

  /** Deletes what crashed runs left in a base, and returns the folders of the living. */
  static List<Path> sweep(Path base) throws IOException {
    List<Path> alive = new ArrayList<>();
    for (Path entry : Folders.list(base)) {
      String name = Folders.name(entry);
      if (name.endsWith(LOCK)) {
        Path folder = base.resolve(name.substring(0, name.length() - LOCK.length()));
        // Opening and closing a lock file of this same process would release its lock.
        if (name.startsWith(processPrefix()) || isAlive(folder)) {
          alive.add(folder);
        }
      }
    }
    return alive;
  }

  /** Deletes a run's folder, what it adopted, and its lock file. */
  static void delete(Path folder) throws IOException {
    for (Path note : Folders.list(folder.resolve(ADOPTED))) {
      Path temporary = Path.of(Files.readString(note));
      try {
        if (AtomicFile.isTemporary(temporary)) {
          Folders.delete(temporary);
        }
      } catch (IOException e) {
        // Failing here would stop every later start as well.
        System.err.println("warning: " + temporary + " cannot be deleted [temporary-left]");
      }
    }
    try {
      Folders.delete(folder);
      Files.deleteIfExists(lockOf(folder));
    } catch (FileSystemException e) {
      // Where a loaded library cannot be deleted, the lock file stays for a later run to find.
      if (Folders.isPosix(folder)) {
        throw e;
      }
    }
  }

  static String processPrefix() {
    return ProcessHandle.current().pid() + "-";
  }

  static Path lockOf(Path folder) {
    return folder.resolveSibling(Folders.name(folder) + LOCK);
  }

  private static boolean isAlive(Path folder) throws IOException {
    try (FileChannel probe = FileChannel.open(lockOf(folder), WRITE)) {
      if (probe.tryLock() == null) {
        return true;
      }
      delete(folder);
      return false;
    } catch (NoSuchFileException
        | AccessDeniedException
        | OverlappingFileLockException sweptByAnother) {
      return false;
    }
  }
}
