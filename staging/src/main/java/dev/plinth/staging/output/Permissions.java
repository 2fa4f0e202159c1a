package dev.plinth.staging.output;

import dev.plinth.internal.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;

/** Gives output the same modes and times on every machine, so that an archive of it repeats too. */
final class Permissions {
  /** The earliest time that a zip can hold in any time zone. */
  private static final FileTime EPOCH = FileTime.from(Instant.parse("1980-02-01T00:00:00Z"));

  private Permissions() {}

  static boolean isExecutable(Path file) throws IOException {
    return Folders.isPosix(file)
        && Files.getPosixFilePermissions(file).contains(PosixFilePermission.OWNER_EXECUTE);
  }

  static void normalise(Path file, boolean executable) throws IOException {
    if (Folders.isPosix(file)) {
      Files.setPosixFilePermissions(
          file, PosixFilePermissions.fromString(executable ? "rwxr-xr-x" : "rw-r--r--"));
    }
    Files.setLastModifiedTime(file, EPOCH);
  }
}
