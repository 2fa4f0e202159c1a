package dev.plinth.blueprint.service;

import dev.plinth.Subscription;
import dev.plinth.blueprint.reload.ReloadingWorld;
import dev.plinth.blueprint.source.ClassFiles;
import dev.plinth.internal.files.FolderWatcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Asks a world to reload when the folders of its loaded classes change. */
final class SaveWatch implements Subscription {
  private final ReloadingWorld world;
  private final Consumer<String> warn;
  private final Set<Path> classes = new HashSet<>();
  private @Nullable FolderWatcher watcher;
  private boolean stopped;

  SaveWatch(ReloadingWorld world, Consumer<String> warn) {
    this.world = world;
    this.warn = warn;
    world.onLoad(this::watch);
  }

  @Override
  public synchronized void close() {
    stopped = true;
    if (watcher != null) {
      watcher.close();
    }
  }

  private synchronized void watch(Path path) {
    if (stopped) {
      return;
    }
    classes.add(path);
    try {
      if (watcher == null) {
        watcher =
            new FolderWatcher(
                "plinth-blueprint-watch", FolderWatcher.SAVE, _ -> true, _ -> changed());
      }
      for (Path folder : ClassFiles.folders(path)) {
        // A save between the reading of the class and a new watch made no event.
        if (watcher.watch(folder)) {
          world.reloadSoon();
        }
      }
    } catch (IOException e) {
      stopped = true;
      warn.accept("Saved Blueprints may not be reloaded: " + e.getMessage());
    }
  }

  private synchronized void changed() {
    // A folder that was replaced needs a new watch.
    List.copyOf(classes).forEach(this::watch);
    world.reloadSoon();
  }
}
