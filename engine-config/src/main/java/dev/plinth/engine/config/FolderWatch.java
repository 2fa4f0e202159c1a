package dev.plinth.engine.config;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Calls back, on a thread of its own, once the config files in some folders have settled. */
final class FolderWatch implements AutoCloseable {
  /** An editor that saves in place first empties the file, and writes it within this time. */
  private static final long QUIET_MILLIS = 40;

  /** A folder that is never quiet must not hold back its other files for ever. */
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  private static final List<String> SUFFIXES = List.of(".ini", ".uproject", ".uplugin", ".version");

  private final WatchService service;
  private final Map<Path, WatchKey> keys = new HashMap<>();

  private volatile boolean saving;

  FolderWatch(Runnable changed) {
    try {
      service = FileSystems.getDefault().newWatchService();
    } catch (IOException e) {
      throw unwatchable("the config", e);
    }
    daemon("plinth-config-watch", () -> run(changed)).start();
  }

  /** A thread that inherits nothing from the bundle whose call happened to start it. */
  static Thread daemon(String name, Runnable work) {
    Thread thread =
        Thread.ofPlatform()
            .name(name)
            .daemon()
            .inheritInheritableThreadLocals(false)
            .unstarted(work);
    thread.setContextClassLoader(FolderWatch.class.getClassLoader());
    return thread;
  }

  /**
   * Adds folders. For one that is absent, its nearest ancestor is watched.
   *
   * @return whether any was new, in which case a change there may have been missed
   */
  synchronized boolean add(Set<Path> folders) {
    keys.values().removeIf(key -> !key.isValid());
    boolean added = false;
    for (Path folder : folders) {
      Path existing = folder;
      while (existing != null && !keys.containsKey(existing) && !Files.isDirectory(existing)) {
        existing = existing.getParent();
      }
      if (existing != null && !keys.containsKey(existing) && Files.isReadable(existing)) {
        added |= register(existing);
      }
    }
    return added;
  }

  /** Whether a config file was written just now, and may be incomplete. A call back will follow. */
  boolean isSaving() {
    return saving;
  }

  @Override
  public void close() throws IOException {
    service.close();
  }

  private boolean register(Path folder) {
    try {
      keys.put(folder, folder.register(service, ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY));
    } catch (ClosedWatchServiceException closed) {
      return false;
    } catch (IOException e) {
      if (Files.isDirectory(folder)) {
        throw unwatchable(folder.toString(), e);
      }
    }
    return true;
  }

  private void run(Runnable changed) {
    try {
      while (true) {
        if (matters(service.take())) {
          settle();
          saving = false;
          changed.run();
        }
      }
    } catch (ClosedWatchServiceException | InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  private void settle() throws InterruptedException {
    long giveUp = System.nanoTime() + PATIENCE.toNanos();
    long quiet = TimeUnit.MILLISECONDS.toNanos(QUIET_MILLIS);
    long settled = System.nanoTime() + quiet;
    for (long now = System.nanoTime(); now < settled && now < giveUp; now = System.nanoTime()) {
      WatchKey key = service.poll(settled - now, TimeUnit.NANOSECONDS);
      if (key != null && matters(key)) {
        settled = System.nanoTime() + quiet;
      }
    }
  }

  private boolean matters(WatchKey key) {
    boolean matters = false;
    for (WatchEvent<?> event : key.pollEvents()) {
      String name = String.valueOf(event.context()).toLowerCase(Locale.ROOT);
      boolean moved = !event.kind().equals(ENTRY_MODIFY);
      boolean config = SUFFIXES.stream().anyMatch(name::endsWith);
      if (config) {
        saving = true;
      }
      matters |= moved || config;
      if (moved && event.context() instanceof Path child) {
        forget(((Path) key.watchable()).resolve(child));
      }
    }
    return !key.reset() || matters;
  }

  /** A key stays with a folder that is moved away, and would say nothing of its replacement. */
  private synchronized void forget(Path folder) {
    keys.entrySet()
        .removeIf(
            entry -> {
              boolean below = entry.getKey().startsWith(folder);
              if (below) {
                entry.getValue().cancel();
              }
              return below;
            });
  }

  private static PlinthException unwatchable(String what, IOException cause) {
    return new PlinthException(
        Problem.of(
            "config-unwatchable",
            what + " cannot be watched: " + cause.getMessage(),
            "raise the system's limit on file watches"),
        cause);
  }
}
