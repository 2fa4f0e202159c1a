package dev.plinth.paths;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/** Replaces a file so that a reader, or the next run after a kill, finds the old or the new. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Writes the content to disk beside the file, making its folder if need be, and renames it. */
  public static void write(Path file, byte[] content) throws IOException {
    Path temporary = temporaryBeside(file);
    Files.createDirectories(temporary.getParent());
    try {
      Files.write(temporary, content, CREATE_NEW, WRITE, SYNC);
      Files.move(temporary, file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  /** An unused hidden name in the same folder, which the drop folder and listings ignore. */
  public static Path temporaryBeside(Path file) {
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    return file.toAbsolutePath().resolveSibling(".plinth-" + unique + ".part");
  }

  /** Whether {@link #temporaryBeside} made this name. */
  public static boolean isTemporary(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.startsWith(".plinth-") && name.endsWith(".part");
  }
}
