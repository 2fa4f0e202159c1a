package dev.plinth.engine.config;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.Subscription;
import dev.plinth.config.ConfigChange;
import dev.plinth.config.ConfigKey;
import dev.plinth.config.ConfigQuery;
import dev.plinth.config.ConfigView;
import dev.plinth.internal.Daemons;
import dev.plinth.internal.Folders;
import dev.plinth.internal.files.FolderWatcher;
import dev.plinth.log.LogCategory;
import dev.plinth.log.Verbosity;
import dev.plinth.platform.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;

/** Keeps the views that were asked for, loads them again after a change, and tells listeners. */
final class Follower implements AutoCloseable {
  /** A view, and the snapshot of the registry that it was loaded with. */
  record Kept(ConfigView view, List<Platform> platforms, Set<Path> folders, boolean known) {}

  /** Each listener has its own last view, so none misses a change that a reader saw first. */
  private static final class Listening {
    final ConfigQuery query;
    final Consumer<ConfigChange> listener;
    ConfigView told;

    Listening(ConfigQuery query, Consumer<ConfigChange> listener, ConfigView told) {
      this.query = query;
      this.listener = listener;
      this.told = told;
    }
  }

  private final Engine engine;
  private final Function<ConfigQuery, Kept> load;
  private final Map<ConfigQuery, Kept> kept = new ConcurrentHashMap<>();
  private final List<Listening> listeners = new CopyOnWriteArrayList<>();
  private final AtomicBoolean pending = new AtomicBoolean();
  private final ExecutorService events = Daemons.queue("Plinth config");
  private final FolderWatcher watcher;
  private final Subscription arrivals;

  Follower(Engine engine, Function<ConfigQuery, Kept> load) {
    this.engine = engine;
    this.load = load;
    try {
      watcher =
          new FolderWatcher(
              "Plinth config watcher",
              FolderWatcher.SAVE,
              path -> isConfig(path) || !Files.isRegularFile(path),
              _ -> changed());
    } catch (IOException e) {
      throw unwatchable(e);
    }
    arrivals = engine.platforms().listen(_ -> changed());
  }

  /** The kept view. One older than the registry's snapshot is never given. */
  Kept current(ConfigQuery query) {
    Kept last = kept.get(query);
    return last != null && isCurrent(last) ? last : refresh(query);
  }

  Subscription listen(ConfigQuery query, Consumer<ConfigChange> listener) {
    Listening listening = new Listening(query, listener, current(query).view());
    listeners.add(listening);
    changed();
    return () -> listeners.remove(listening);
  }

  @Override
  public void close() {
    arrivals.close();
    listeners.clear();
    events.shutdown();
    watcher.close();
    try {
      // A reload that outlived this would find the engine gone, and die with a stack trace.
      var _ = events.awaitTermination(2, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @SuppressWarnings("ReferenceEquality") // The registry keeps one list until something changes.
  private boolean isCurrent(Kept view) {
    return view.platforms() == engine.platforms().all();
  }

  private synchronized Kept refresh(ConfigQuery query) {
    Kept last = kept.get(query);
    Kept next;
    try {
      do {
        next = load.apply(query);
      } while (watch(next.folders()));
    } catch (PlinthException e) {
      if (last == null) {
        throw e;
      }
      warn(query, "the last good config stays: " + e.getMessage());
      next = new Kept(last.view(), engine.platforms().all(), last.folders(), last.known());
    }
    if (last != null
        && isCurrent(last)
        && watcher.pending().stream().anyMatch(Follower::isConfig)) {
      return last;
    }
    if (last != null && isSame(last.view(), next.view())) {
      next = new Kept(last.view(), next.platforms(), next.folders(), next.known());
    }
    kept.put(query, next);
    return next;
  }

  /** Whether any watch is new, in which case a change there may have been missed. */
  private boolean watch(Set<Path> folders) {
    boolean added = false;
    try {
      for (Path folder : folders) {
        added |= watcher.watch(folder);
      }
    } catch (IOException e) {
      throw unwatchable(e);
    }
    return added;
  }

  private static boolean isConfig(Path file) {
    return Folders.name(file).matches("(?i).*\\.(ini|uproject|uplugin|version|jar)");
  }

  private static PlinthException unwatchable(IOException cause) {
    return new PlinthException(
        Problem.of(
            "config-unwatchable",
            "a folder cannot be watched: " + cause.getMessage(),
            "raise the system's limit on file watches"),
        cause);
  }

  private static boolean isSame(ConfigView a, ConfigView b) {
    return a.files().equals(b.files())
        && a.sections().equals(b.sections())
        && a.sections().stream()
            .allMatch(
                section ->
                    a.keys(section).equals(b.keys(section))
                        && a.keys(section).stream()
                            .allMatch(
                                key -> a.values(section, key).equals(b.values(section, key))));
  }

  private void changed() {
    if (!pending.getAndSet(true)) {
      events.execute(this::update);
    }
  }

  private void update() {
    pending.set(false);
    kept.keySet().forEach(this::refresh);
    for (Listening listening : listeners) {
      ConfigView before = listening.told;
      listening.told = current(listening.query).view();
      Set<ConfigKey> keys = before.differences(listening.told);
      try {
        if (!keys.isEmpty() && listeners.contains(listening)) {
          listening.listener.accept(new ConfigChange(before, listening.told, keys));
        }
      } catch (RuntimeException | LinkageError e) {
        warn(listening.query, "a config listener failed: " + e);
      }
    }
  }

  /** What concerns a platform goes to its own log, and nowhere once it has left. */
  private void warn(ConfigQuery query, String message) {
    Optional<LogCategory> log =
        query.platform().isEmpty()
            ? Optional.of(engine.logs().category("LogConfig"))
            : engine.platforms().find(query.platform().get().toString()).map(Platform::log);
    log.ifPresent(category -> category.log(Verbosity.Warning, message));
  }
}
