package dev.plinth.launcher.trust;

import dev.plinth.Problem;
import dev.plinth.internal.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Optional;

/** Refuses code from where any user of the machine could have put it. */
public final class OpenFolders {
  private OpenFolders() {}

  /** What is wrong with a file, or with a folder between it and its drop folder. */
  public static Optional<Problem> check(Path file, Path dropFolder) {
    if (!Folders.isPosix(file)) {
      return Optional.empty();
    }
    for (Path at = file; at != null && at.startsWith(dropFolder); at = at.getParent()) {
      try {
        if (Files.getPosixFilePermissions(at).contains(PosixFilePermission.OTHERS_WRITE)) {
          return Optional.of(refusal(file, "it holds code, and anyone can write to " + at));
        }
      } catch (IOException e) {
        return Optional.of(
            refusal(file, "it holds code, and who can write to " + at + " is not known"));
      }
    }
    return Optional.empty();
  }

  private static Problem refusal(Path file, String cause) {
    return new Problem("trust-folder", file.toString(), 0, cause, "run chmod o-w on that path");
  }
}
