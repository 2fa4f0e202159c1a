package dev.plinth.launcher.reconcile;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import dev.plinth.launcher.drop.DropScanner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Sleeps until the system reports a change, and then says which paths to read again. */
final class FolderWatcher {
  private final WatchService service = FileSystems.getDefault().newWatchService();
  private final Consumer<Set<Path>> onChange;
  private final Consumer<String> complaints;

  // A key follows its folder through a rename, and two links may lead to one folder.
  private final Map<WatchKey, Set<Path>> paths = new ConcurrentHashMap<>();
  private final Set<Path> wanted = ConcurrentHashMap.newKeySet();

  FolderWatcher(Consumer<Set<Path>> onChange, Consumer<String> complaints) throws IOException {
    this.onChange = onChange;
    this.complaints = complaints;
    Thread.ofPlatform().daemon().name("Plinth reconciler").start(this::run);
  }

  /** Watches a folder, and the nearest one above it, which sees it being made or replaced. */
  void watch(Path folder) {
    wanted.add(folder);
    Path above = folder.getParent();
    while (above != null && !Files.isDirectory(above)) {
      above = above.getParent();
    }
    if (above != null) {
      register(above);
    }
    register(folder);
  }

  void close() {
    try {
      service.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void register(Path folder) {
    try {
      WatchKey key = folder.register(service, ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY);
      paths.computeIfAbsent(key, _ -> ConcurrentHashMap.newKeySet()).add(folder);
    } catch (IOException e) {
      // The message may hold a confidential name, and so stays out of the shared log.
      if (Files.isDirectory(folder)
          && Files.isReadable(folder)
          && !(e instanceof NoSuchFileException)) {
        complaints.accept(
            "A folder cannot be watched; raise the system's limit on watches [watch-refused]");
      }
    }
  }

  private void run() {
    try {
      while (true) {
        Set<Path> changed = new HashSet<>();
        for (WatchKey key = service.take(); key != null; key = service.poll()) {
          collect(key, changed);
        }
        changed.removeIf(path -> !matters(path));
        if (!changed.isEmpty()) {
          report(changed);
        }
      }
    } catch (ClosedWatchServiceException | InterruptedException closed) {
      paths.clear();
    }
  }

  private void collect(WatchKey key, Set<Path> changed) {
    Set<Path> folders = paths.getOrDefault(key, Set.of((Path) key.watchable()));
    for (WatchEvent<?> event : key.pollEvents()) {
      for (Path folder : folders) {
        // After an overflow there is no name, and all of the folder is read again.
        changed.add(event.context() instanceof Path name ? folder.resolve(name) : folder);
      }
    }
    if (!key.reset()) {
      changed.addAll(folders);
      paths.remove(key);
    }
  }

  private boolean matters(Path path) {
    boolean inside = path.getParent() != null && wanted.contains(path.getParent());
    return inside
        ? !DropScanner.isIgnored(path)
        : wanted.stream().anyMatch(folder -> folder.startsWith(path));
  }

  private void report(Set<Path> changed) {
    try {
      onChange.accept(changed);
    } catch (RuntimeException e) {
      complaints.accept(
          "A change was not applied, for "
              + e.getClass().getName()
              + " at "
              + e.getStackTrace()[0]
              + " [internal]");
    }
  }
}
