package dev.plinth.shader.compiler.commands;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.Subscription;
import dev.plinth.config.Config;
import dev.plinth.config.ConfigQuery;
import dev.plinth.internal.Folders;
import dev.plinth.internal.files.FolderWatcher;
import dev.plinth.modules.ModulePlan;
import dev.plinth.modules.ModuleRules;
import dev.plinth.platform.Platform;
import dev.plinth.shader.compiler.ShaderFormat;
import dev.plinth.shader.compiler.source.SourceFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;

/** Waits for a change to anything that a shader build depends on. For one thread. */
final class ShaderWatch implements AutoCloseable {
  /** Deep enough for a new plugin in a category folder, without entering its content. */
  private static final int PLUGIN_DEPTH = 2;

  private final Engine engine;
  private final Semaphore events = new Semaphore(0);
  private final FolderWatcher watcher;
  private final List<Subscription> subscriptions = new ArrayList<>();
  private final Set<ConfigQuery> queries = new HashSet<>();

  ShaderWatch(Engine engine) throws IOException {
    this.engine = engine;
    watcher =
        new FolderWatcher(
            "plinth-shader-watch", FolderWatcher.SAVE, _ -> true, _ -> events.release());
    subscriptions.add(engine.platforms().listen(_ -> events.release()));
    subscriptions.add(engine.onExtensionsChanged(ShaderFormat.class, events::release));
  }

  /** Returns once the files of a build are stale, or its settings have changed. */
  void await(List<Path> sources, SourceFiles files, BooleanSupplier settingsChanged)
      throws IOException, InterruptedException {
    while (true) {
      events.drainPermits();
      for (Path source : sources) {
        watch(source, Integer.MAX_VALUE);
      }
      for (Path visited : files.visited()) {
        watch(visited, 0);
      }
      watch(engine.directories().project(), 0);
      watch(engine.directories().project().resolve("Plugins"), PLUGIN_DEPTH);
      for (Platform platform : engine.platforms().all()) {
        watchSettings(platform);
      }
      // Checked after the watches are set, so that no change falls between the two.
      if (files.isStale() || settingsChanged.getAsBoolean()) {
        return;
      }
      events.acquire();
    }
  }

  @Override
  public void close() {
    subscriptions.forEach(Subscription::close);
    watcher.close();
  }

  /** Watches a file, or a folder and those below it to a depth, also where links lead. */
  private void watch(Path given, int depth) throws IOException {
    Path path = given.toAbsolutePath().normalize();
    if (Files.isRegularFile(path)) {
      watcher.watch(path.resolveSibling(""));
      watcher.watch(path.toFile().getCanonicalFile().toPath().resolveSibling(""));
      return;
    }
    watcher.watch(path);
    for (Path entry : depth > 0 && Files.isReadable(path) ? Folders.list(path) : List.<Path>of()) {
      if (Files.isDirectory(entry) && !Folders.name(entry).startsWith(".")) {
        watch(entry, Files.isSymbolicLink(entry) ? 0 : depth - 1);
      }
    }
  }

  /** Follows the module rules, the plugins' descriptors and the targets of redirects. */
  private void watchSettings(Platform platform) throws IOException {
    try {
      ShaderConfig.of(platform).forEach(this::listen);
      for (ModulePlan.Entry entry :
          engine.service(ModuleRules.class).plan(platform.name()).entries()) {
        if (entry.file().isPresent()) {
          watch(entry.file().get(), 0);
        }
      }
    } catch (PlinthException malformed) {
      // The build has reported it, and the watches made so far see the correction.
    }
  }

  private void listen(ConfigQuery query) {
    if (!queries.contains(query)) {
      subscriptions.add(engine.service(Config.class).listen(query, _ -> events.release()));
      queries.add(query);
    }
  }
}
