package dev.plinth.internal.files;

import dev.plinth.internal.Daemons;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Tells a listener, on a thread of its own, which paths in some folders changed. Safe on any
 * thread.
 */
public final class FolderWatcher implements AutoCloseable {
  /** An editor that saves in place first empties the file, and writes it within this time. */
  public static final Duration SAVE = Duration.ofMillis(40);

  /** A folder that is never quiet must not hold back its other files for ever. */
  private static final Duration LONGEST_DELAY = Duration.ofSeconds(5);

  private final WatchService service = FileSystems.getDefault().newWatchService();
  private final Predicate<Path> filter;
  private final Set<Path> wanted = new HashSet<>();
  private final Set<Path> pending = ConcurrentHashMap.newKeySet();
  private final Watches watches = Watches.of(service);

  /**
   * Starts to watch nothing.
   *
   * @param quiet how long there must be no change before the listener is told
   * @param filter which entries of a watched folder matter
   * @param listener gets the entries that changed, or a folder where any of its entries may have
   */
  public FolderWatcher(
      String thread, Duration quiet, Predicate<Path> filter, Consumer<Set<Path>> listener)
      throws IOException {
    this.filter = filter;
    Daemons.thread(thread, () -> run(quiet, listener)).start();
  }

  /**
   * Watches a folder's entries, and its being made, replaced or deleted. It need not exist. Call
   * this again before each reading of the folder, since a replacement needs a watch of its own.
   *
   * @return whether the watch is new, so that an earlier change may have been missed
   * @throws IOException if the system will watch no more folders
   */
  public synchronized boolean watch(Path folder) throws IOException {
    boolean added = wanted.add(folder);
    Path above = folder.getParent();
    while (above != null && !Files.isDirectory(above)) {
      above = above.getParent();
    }
    if (above != null) {
      added |= register(above, false);
    }
    return register(folder, true) || added;
  }

  /** The paths that changed and that the listener has yet to hear of. They may be half written. */
  public Set<Path> pending() {
    return Set.copyOf(pending);
  }

  @Override
  public void close() {
    try {
      service.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private boolean register(Path folder, boolean isWanted) throws IOException {
    try {
      return watches.add(folder, isWanted);
    } catch (NoSuchFileException | ClosedWatchServiceException gone) {
      return false;
    } catch (IOException e) {
      if (Files.isDirectory(folder) && Files.isReadable(folder)) {
        throw e;
      }
      return false;
    }
  }

  private void run(Duration quiet, Consumer<Set<Path>> listener) {
    try {
      while (true) {
        if (collect(service.take())) {
          awaitQuiet(quiet.toNanos());
          Set<Path> changed = pending();
          pending.clear();
          listener.accept(changed);
        }
      }
    } catch (ClosedWatchServiceException | InterruptedException closed) {
      pending.clear();
    }
  }

  private void awaitQuiet(long quiet) throws InterruptedException {
    long start = System.nanoTime();
    long lastChange = start;
    for (long now = start; now - start < LONGEST_DELAY.toNanos(); now = System.nanoTime()) {
      WatchKey key = service.poll(lastChange + quiet - now, TimeUnit.NANOSECONDS);
      if (key == null) {
        return;
      } else if (collect(key)) {
        lastChange = System.nanoTime();
      }
    }
  }

  /** Notes a key's events, and says whether any matters. */
  private synchronized boolean collect(WatchKey key) {
    Set<Path> changed = watches.changes(key);
    changed.removeIf(path -> !matters(path));
    pending.addAll(changed);
    return !changed.isEmpty();
  }

  private boolean matters(Path path) {
    return (path.getParent() != null && wanted.contains(path.getParent()) && filter.test(path))
        || wanted.stream().anyMatch(folder -> folder.startsWith(path));
  }
}
