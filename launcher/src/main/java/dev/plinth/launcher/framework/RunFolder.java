package dev.plinth.launcher.framework;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.plinth.PlinthException;
import dev.plinth.internal.Folders;
import dev.plinth.paths.AtomicFile;
import dev.plinth.paths.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * The folder of one run, which only its user can enter: Felix's cache, the private copies and the
 * status file. The run holds a lock on a file beside it, so the next run can tell a crashed one's
 * folder, and deletes it.
 */
public final class RunFolder implements Scratch, AutoCloseable {
  private static final String LOCK = ".lock";
  private static final String ADOPTED = "adopted";
  private static final Set<PosixFilePermission> PRIVATE =
      PosixFilePermissions.fromString("rwx------");

  private final Path path;
  private final FileChannel lock;
  private final List<Path> others;
  private @Nullable RunFolder onDisk;

  private RunFolder(Path path, FileChannel lock, List<Path> others) {
    this.path = path;
    this.lock = lock;
    this.others = others;
  }

  /** In memory where the system offers that: it is faster, and a power cut leaves nothing. */
  public static RunFolder create() throws IOException {
    String named = System.getenv("PLINTH_RUN_DIR");
    Path memory = Path.of("/dev/shm");
    Path base =
        named != null
            ? userFolder(Path.of(named))
            : Files.isWritable(memory) ? userFolder(memory) : diskBase();
    RunFolder folder = createIn(base);
    if (!base.equals(diskBase()) && diskBase().toFile().exists()) {
      folder.onDisk();
    }
    return folder;
  }

  public Path path() {
    return path;
  }

  /** Whether the folder can be deleted while Felix still has its jars open. */
  public boolean deletesOpenFiles() {
    return isPosix(path);
  }

  /** A second such folder, for copies too large to keep in memory. */
  public synchronized Path onDisk() throws IOException {
    if (onDisk == null) {
      onDisk = createIn(diskBase());
    }
    return onDisk.path;
  }

  @Override
  public Path folder() throws IOException {
    return onDisk();
  }

  /** The note is on disk, since the temporary outlives a power cut. */
  @Override
  public void adopt(Path temporary) throws IOException {
    Path notes = Files.createDirectories(onDisk().resolve(ADOPTED));
    Files.writeString(
        notes.resolve(Folders.name(temporary)), temporary.toAbsolutePath().toString());
  }

  /** The folders of this user's other runs that were alive when this one started. */
  public List<Path> others() {
    return others;
  }

  /** Those of {@link #others()} and of later runs that are alive now. */
  public List<Path> othersNow() throws IOException {
    return sweep(path.resolve("..").normalize(), path);
  }

  @Override
  public synchronized void close() {
    try (lock) {
      if (onDisk != null) {
        onDisk.close();
      }
      delete(path);
      Files.deleteIfExists(lockOf(path));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static RunFolder createIn(Path base) throws IOException {
    boolean posix = isPosix(base);
    if (!base.toFile().exists()) {
      try {
        Files.createDirectories(base.resolve("..").normalize());
        makePrivate(base, posix);
      } catch (FileAlreadyExistsException raced) {
        // Whoever made it, the check below decides.
      }
    }
    while (true) {
      Path path =
          base.resolve(processPrefix() + Long.toHexString(ThreadLocalRandom.current().nextLong()));
      FileChannel lock = FileChannel.open(lockOf(path), CREATE_NEW, WRITE);
      lock.lock();
      // Another run may have taken the new file for a crashed run's before it was locked.
      if (Files.exists(lockOf(path))) {
        if (posix && !isPrivate(base, lockOf(path))) {
          lock.close();
          Files.delete(lockOf(path));
          throw new PlinthException(
              "run-folder-unsafe",
              base + " is not private to this user",
              "delete it, or set PLINTH_RUN_DIR to another folder");
        }
        return new RunFolder(makePrivate(path, posix), lock, sweep(base, path));
      }
      lock.close();
    }
  }

  private static boolean isPosix(Path path) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix");
  }

  private static Path makePrivate(Path folder, boolean posix) throws IOException {
    return posix
        ? Files.createDirectory(folder, PosixFilePermissions.asFileAttribute(PRIVATE))
        : Files.createDirectory(folder);
  }

  private static boolean isPrivate(Path base, Path ours) throws IOException {
    return Files.getPosixFilePermissions(base, NOFOLLOW_LINKS).equals(PRIVATE)
        && Files.getAttribute(base, "unix:uid", NOFOLLOW_LINKS)
            .equals(Files.getAttribute(ours, "unix:uid"));
  }

  /** Deletes what crashed runs left, and returns the folders of the living. */
  private static List<Path> sweep(Path base, Path own) throws IOException {
    List<Path> alive = new ArrayList<>();
    for (Path entry : Folders.list(base)) {
      String name = Folders.name(entry);
      if (name.endsWith(LOCK)) {
        Path folder = base.resolve(name.substring(0, name.length() - LOCK.length()));
        // Opening and closing a lock file of this same process would release its lock.
        if (!folder.equals(own) && (name.startsWith(processPrefix()) || isAlive(folder))) {
          alive.add(folder);
        }
      }
    }
    return alive;
  }

  private static boolean isAlive(Path folder) throws IOException {
    try (FileChannel probe = FileChannel.open(lockOf(folder), WRITE)) {
      if (probe.tryLock() == null) {
        return true;
      }
      delete(folder);
      Files.deleteIfExists(lockOf(folder));
      return false;
    } catch (NoSuchFileException | OverlappingFileLockException sweptByAnother) {
      return false;
    }
  }

  private static void delete(Path folder) throws IOException {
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
    Folders.delete(folder);
  }

  private static Path diskBase() {
    String named = System.getenv("PLINTH_RUN_DIR");
    return userFolder(Path.of(named != null ? named : System.getProperty("java.io.tmpdir")));
  }

  private static Path userFolder(Path parent) {
    return parent
        .toAbsolutePath()
        .resolve("plinth-" + System.getProperty("user.name").replace('?', '_'));
  }

  private static String processPrefix() {
    return ProcessHandle.current().pid() + "-";
  }

  private static Path lockOf(Path folder) {
    return folder.resolveSibling(Folders.name(folder) + LOCK);
  }
}
