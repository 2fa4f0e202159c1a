package dev.plinth.paths;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.internal.Folders;
import dev.plinth.internal.RetryingFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Replaces a file so that a reader, or the next run after a kill, finds the old or the new. */
public final class AtomicFile {
  /** Makes a file's next content. */
  @FunctionalInterface
  public interface Draft {
    /** Makes it at a path that is free. */
    void makeAt(Path temporary) throws IOException;
  }

  private AtomicFile() {}

  /**
   * Writes the content to disk beside the file, making its folder if need be, and renames it. A
   * file that was there keeps its permissions.
   */
  public static void write(Path file, byte[] content) throws IOException {
    replace(
        file,
        temporary -> {
          try (OutputStream out = Files.newOutputStream(temporary, CREATE_NEW, WRITE, SYNC)) {
            Set<PosixFilePermission> permissions = permissionsOf(file);
            if (permissions != null) {
              Files.setPosixFilePermissions(temporary, permissions);
            }
            out.write(content);
          }
        });
  }

  /**
   * As {@link #write}, for a file that belongs to somebody: it also keeps its owner, its group, its
   * extended attributes and its hard links. Where a rename would lose the links or the owner, the
   * file is overwritten in place, and until that is done the whole new content lies beside it.
   * Writers of one file must take turns.
   *
   * @throws PlinthException if an earlier call was killed in the middle of overwriting the file
   */
  public static void edit(Path file, byte[] content) throws IOException {
    if (!Files.exists(file)) {
      write(file, content);
      return;
    }
    Path whole = file.resolveSibling(".plinth-new-" + file.getFileName() + ".part");
    if (Files.exists(whole) && Files.mismatch(whole, file) >= 0) {
      throw new PlinthException(
          new Problem(
              "file-edit-interrupted",
              file.toString(),
              0,
              "an edit was interrupted, and its whole result is in " + whole.getFileName(),
              "compare the two, copy that one's content over if need be, and delete it"));
    }
    RetryingFiles.delete(whole);
    Path draft = temporaryBeside(file);
    try {
      Files.copy(file, draft, COPY_ATTRIBUTES);
      overwrite(draft, content);
      if (canTakeThePlaceOf(draft, file)) {
        RetryingFiles.rename(draft, file);
        return;
      }
      byte[] old = Files.readAllBytes(file);
      RetryingFiles.rename(draft, whole);
      try {
        overwrite(file, content);
      } catch (IOException e) {
        // The old content needs no more room than it had.
        overwrite(file, old);
        RetryingFiles.delete(whole);
        throw e;
      }
      RetryingFiles.delete(whole);
    } finally {
      RetryingFiles.delete(draft);
    }
  }

  /** Not through a channel, which Ctrl-C would close half way. */
  private static void overwrite(Path file, byte[] content) throws IOException {
    try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
      out.write(content);
      out.setLength(content.length);
      out.getFD().sync();
    }
  }

  private static boolean canTakeThePlaceOf(Path draft, Path file) throws IOException {
    String identity = "unix:nlink,uid,gid";
    return !file.getFileSystem().supportedFileAttributeViews().contains("unix")
        || Files.readAttributes(draft, identity).equals(Files.readAttributes(file, identity));
  }

  /**
   * Has a draft made beside the file, making its folder if need be, and renames it. Unlike {@link
   * #write} it does not wait for the disk, so a power cut may leave the file damaged.
   */
  public static void replace(Path file, Draft draft) throws IOException {
    Path temporary = temporaryBeside(file);
    Path folder = temporary.resolveSibling("");
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    boolean moved = false;
    try {
      draft.makeAt(temporary);
      RetryingFiles.rename(temporary, file);
      moved = true;
    } finally {
      if (!moved) {
        RetryingFiles.delete(temporary);
      }
    }
  }

  /**
   * Deletes the temporary files in a folder that writers left at least so long ago, when killed.
   */
  public static void sweep(Path folder, Duration age) throws IOException {
    long before = System.currentTimeMillis() - age.toMillis();
    for (Path file : Folders.list(folder)) {
      // Locks and drafts have such names too, but with a word in them.
      if (Folders.name(file).matches("\\.plinth-[0-9a-f]+\\.part")
          && file.toFile().isFile()
          && file.toFile().lastModified() <= before) {
        RetryingFiles.delete(file);
      }
    }
  }

  /** Whether a file or folder cannot be written, or is marked so even though this user could. */
  public static boolean isReadOnly(Path path) {
    Set<PosixFilePermission> permissions = permissionsOf(path);
    return !Files.isWritable(path)
        || (permissions != null && !PosixFilePermissions.toString(permissions).contains("w"));
  }

  private static @Nullable Set<PosixFilePermission> permissionsOf(Path path) {
    try {
      return Files.getPosixFilePermissions(path);
    } catch (IOException | UnsupportedOperationException absentOrNotPosix) {
      return null;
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
