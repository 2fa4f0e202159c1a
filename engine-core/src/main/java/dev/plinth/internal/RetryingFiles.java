package dev.plinth.internal;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Renames and deletes as POSIX does, on every file system. The others refuse while a file is marked
 * read-only, or while another program, such as a virus scanner, has it open for a moment.
 */
public final class RetryingFiles {

  /** The pauses double up to this one, so all of them take a second. */
  private static final long LONGEST_PAUSE_MILLIS = 512;

  /** Something that is done to a file. */
  public interface Step<T> {
    T run() throws IOException;
  }

  private RetryingFiles() {}

  /** Renames atomically, over a file that has the new name. */
  public static void rename(Path from, Path to) throws IOException {
    run(to, () -> Files.move(from, to, ATOMIC_MOVE));
  }

  /** Deletes a file, a link or an empty folder, and says whether it was there. */
  public static boolean delete(Path path) throws IOException {
    return run(path, () -> Files.deleteIfExists(path));
  }

  /** Takes a step that replaces, deletes or makes a file. If it fails, the file is as it was. */
  public static <T> T run(Path file, Step<T> step) throws IOException {
    boolean unmarked = false;
    for (long pause = 1; ; pause *= 2) {
      try {
        return step.run();
      } catch (FileSystemException e) {
        boolean mayPass =
            !Folders.isPosix(file) && (e instanceof AccessDeniedException || isInUse(e));
        if (!mayPass || pause > LONGEST_PAUSE_MILLIS) {
          if (unmarked) {
            markReadOnly(file, true);
          }
          throw e;
        }
        if (markReadOnly(file, false)) {
          unmarked = true;
        } else {
          LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(pause));
        }
      }
    }
  }

  /** Whether a file cannot be read only because another program will not share it. */
  public static boolean isLocked(Path file) {
    if (Folders.isPosix(file) || !Files.isRegularFile(file)) {
      return false;
    }
    try {
      Files.newByteChannel(file).close();
      return false;
    } catch (IOException e) {
      return isInUse(e);
    }
  }

  /** The JDK has a subclass for each lasting cause, and the reason is in the user's language. */
  private static boolean isInUse(IOException e) {
    return e.getClass() == FileSystemException.class;
  }

  /** Whether that changed anything. */
  private static boolean markReadOnly(Path file, boolean readOnly) {
    try {
      if (Files.getAttribute(file, "dos:readonly", NOFOLLOW_LINKS).equals(readOnly)) {
        return false;
      }
      Files.setAttribute(file, "dos:readonly", readOnly, NOFOLLOW_LINKS);
      return true;
    } catch (IOException | UnsupportedOperationException absentOrInUse) {
      return false;
    }
  }
}
