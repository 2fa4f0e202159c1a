package dev.plinth.launcher.framework;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.plinth.PlinthException;
import dev.plinth.internal.Folders;
import dev.plinth.paths.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The folder of one run, which only its user can enter: Felix's cache, the private copies and a
 * host's socket. The run holds a lock on a file beside it, so the next run can tell a crashed one's
 * folder, and deletes it. It has more such folders where one file system does not serve for all.
 */
public final class RunFolder implements Scratch, AutoCloseable {
  private static final Set<PosixFilePermission> PRIVATE =
      PosixFilePermissions.fromString("rwx------");

  /** By their bases. The first is the main one. */
  private final Map<Path, Path> folders = new LinkedHashMap<>();

  private final List<FileChannel> locks = new ArrayList<>();
  private final Path path;
  private final List<Path> others;

  private RunFolder() throws IOException {
    Optional<Path> memory =
        RunBases.memory()
            .filter(
                base -> base.resolveSibling("").toFile().getUsableSpace() >= RunBases.LEAST_ROOM);
    Path made;
    try {
      made = in(memory.orElse(RunBases.disk()));
    } catch (IOException noRoom) {
      made = in(RunBases.disk());
    }
    path = made;
    others = othersNow();
  }

  public static RunFolder create() throws IOException {
    return new RunFolder();
  }

  public Path path() {
    return path;
  }

  /** Whether the folder can be deleted while Felix still has its jars open. */
  public boolean deletesOpenFiles() {
    return Folders.isPosix(path);
  }

  /** Whether the main folder is short of room. */
  public boolean isNearlyFull() {
    return path.toFile().getUsableSpace() < RunBases.LEAST_ROOM / 2;
  }

  /** A folder for what is too large to keep in memory. */
  public Path onDisk() throws IOException {
    return in(RunBases.disk());
  }

  /**
   * A folder from which native code can be loaded, as it cannot where a file system is mounted
   * noexec.
   *
   * @throws IOException if there is none
   */
  public Path executable() throws IOException {
    for (Path base : RunBases.all()) {
      Path probe = Files.createTempFile(in(base), "probe", null);
      boolean runs = probe.toFile().setExecutable(true) && Files.isExecutable(probe);
      Files.delete(probe);
      if (runs) {
        return in(base);
      }
    }
    throw new IOException(
        "no private folder lets native code run; set PLINTH_RUN_DIR to one that does");
  }

  /** A folder that outlasts the run, for a user who has no home. */
  public Path standInHome() throws IOException {
    return onDisk().resolveSibling("home");
  }

  @Override
  public Path folder() throws IOException {
    return onDisk();
  }

  /** The note is on disk, since the temporary outlives a power cut. */
  @Override
  public void adopt(Path temporary) throws IOException {
    Path notes = Files.createDirectories(onDisk().resolve(OtherRuns.ADOPTED));
    Files.writeString(
        notes.resolve(Folders.name(temporary)), temporary.toAbsolutePath().toString());
  }

  /** The folders of this user's other runs that were alive when this one started. */
  public List<Path> others() {
    return others;
  }

  /** Those of {@link #others()} and of later runs that are alive now. */
  public synchronized List<Path> othersNow() throws IOException {
    List<Path> alive = new ArrayList<>();
    for (Path base : RunBases.all()) {
      if (folders.containsKey(base) || (base.toFile().exists() && isPrivate(base, path))) {
        alive.addAll(OtherRuns.sweep(base));
      }
    }
    alive.removeAll(folders.values());
    return alive;
  }

  @Override
  public synchronized void close() {
    try {
      for (Path folder : folders.values()) {
        OtherRuns.delete(folder);
      }
      for (FileChannel lock : locks) {
        lock.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private synchronized Path in(Path base) throws IOException {
    if (!folders.containsKey(base) && !base.toFile().exists()) {
      try {
        Files.createDirectories(base.resolve("..").normalize());
        makeBase(base);
      } catch (FileAlreadyExistsException raced) {
        // Whoever made it, the check below decides.
      }
    }
    while (!folders.containsKey(base)) {
      Path folder =
          base.resolve(
              OtherRuns.processPrefix()
                  + Integer.toHexString(ThreadLocalRandom.current().nextInt()));
      Path lockFile = OtherRuns.lockOf(folder);
      FileChannel lock = FileChannel.open(lockFile, CREATE_NEW, WRITE);
      locks.add(lock);
      lock.lock();
      // Another run may have taken the new file for a crashed run's before it was locked.
      if (Files.exists(lockFile)) {
        if (!isPrivate(base, lockFile)) {
          Files.delete(lockFile);
          throw new PlinthException(
              "run-folder-unsafe",
              base + " is not private to this user",
              "delete it, or set PLINTH_RUN_DIR to another folder");
        }
        folders.put(base, Folders.createPrivate(folder));
      }
    }
    return Objects.requireNonNull(folders.get(base));
  }

  /** An elevated run's files belong to a group, which would lock the user's other runs out. */
  private static void makeBase(Path base) throws IOException {
    if (Folders.isPosix(base)) {
      Folders.createPrivate(base);
    } else {
      Files.createDirectory(base);
    }
  }

  private static boolean isPrivate(Path base, Path ours) throws IOException {
    return !Folders.isPosix(base)
        || (Files.getPosixFilePermissions(base, NOFOLLOW_LINKS).equals(PRIVATE)
            && Files.getAttribute(base, "unix:uid", NOFOLLOW_LINKS)
                .equals(Files.getAttribute(ours, "unix:uid")));
  }
}
