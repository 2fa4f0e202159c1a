package dev.plinth.internal.files;

import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** One key for each folder. */
final class FolderWatches implements Watches {

  private final WatchService service;

  /** A key follows its folder through a rename, and two links may lead to one folder. */
  private final Map<WatchKey, Set<Path>> names = new HashMap<>();

  FolderWatches(WatchService service) {
    this.service = service;
  }

  @Override
  public boolean add(Path folder, boolean wanted) throws IOException {
    return names
        .computeIfAbsent(Watches.register(service, folder), _ -> new HashSet<>())
        .add(folder);
  }

  @Override
  public Set<Path> changes(WatchKey key) {
    Set<Path> folders = names.getOrDefault(key, Set.of());
    Set<Path> changed = new HashSet<>();
    for (WatchEvent<?> event : key.pollEvents()) {
      for (Path folder : folders) {
        // After an overflow there is no name, and all of the folder must be read again.
        changed.add(event.context() instanceof Path name ? folder.resolve(name) : folder);
      }
    }
    if (!key.reset()) {
      changed.addAll(folders);
      names.remove(key);
    }
    return changed;
  }
}
