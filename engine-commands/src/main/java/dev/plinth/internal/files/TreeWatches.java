package dev.plinth.internal.files;

import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * One key for a wanted folder and all below it. The system that offers this holds a watched folder
 * open, and lets nobody move a folder above an open one. So nothing is held inside a tree.
 */
final class TreeWatches implements Watches {

  /** Gives the key of the folder that is now at a path: the same one again for the same folder. */
  interface Keys {
    WatchKey of(Path folder, boolean whole) throws IOException;
  }

  private record Held(WatchKey key, boolean whole) {}

  private final Keys keys;

  // The paths that these go by are real ones, since a tree does not reach through a link.
  private final Map<Path, Held> held = new HashMap<>();
  private final Map<Path, Set<Path>> names = new HashMap<>();

  TreeWatches(Keys keys) {
    this.keys = keys;
  }

  @Override
  public boolean add(Path folder, boolean wanted) throws IOException {
    Path real = folder.toRealPath();
    if (!Files.isDirectory(real)) {
      throw new NotDirectoryException(folder.toString());
    }
    Path top = real;
    boolean whole = wanted;
    for (Path at = real; at != null; at = at.getParent()) {
      Held tree = held.get(at);
      if (tree != null && tree.whole) {
        top = at;
        whole = true;
      }
    }
    boolean replaced = hold(top, whole);
    return names.computeIfAbsent(real, _ -> new HashSet<>()).add(folder) || replaced;
  }

  /** Asks for the key even if there is one, since that one follows its folder through a rename. */
  private boolean hold(Path top, boolean whole) throws IOException {
    Held now = new Held(keys.of(top, whole), whole);
    if (now.equals(held.get(top))) {
      return false;
    }
    held.entrySet()
        .removeIf(
            old -> {
              boolean same = old.getValue().key.equals(now.key);
              boolean covered = whole ? old.getKey().startsWith(top) : old.getKey().equals(top);
              if (covered && !same) {
                old.getValue().key.cancel();
              }
              return covered || same;
            });
    held.put(top, now);
    return true;
  }

  @Override
  public Set<Path> changes(WatchKey key) {
    // A key that was given up, with events still in it, knows its own folder.
    Path top =
        held.entrySet().stream()
            .filter(entry -> entry.getValue().key.equals(key))
            .map(Map.Entry::getKey)
            .findFirst()
            .orElse((Path) key.watchable());
    Set<Path> changed = new HashSet<>();
    for (WatchEvent<?> event : key.pollEvents()) {
      if (event.context() instanceof Path below) {
        Path entry = top.resolve(below);
        Set<Path> folders = names.getOrDefault(entry.getParent(), Set.of());
        // A folder counts as modified with each of its entries, which have events of their own.
        if (!folders.isEmpty()
            && !(event.kind().equals(ENTRY_MODIFY) && Files.isDirectory(entry))) {
          folders.forEach(folder -> changed.add(folder.resolve(entry.getFileName())));
        }
      } else {
        addAllBelow(top, changed);
      }
    }
    if (!key.reset() && held.values().removeIf(lost -> lost.key.equals(key))) {
      addAllBelow(top, changed);
    }
    return changed;
  }

  private void addAllBelow(Path top, Set<Path> changed) {
    names.forEach(
        (real, folders) -> {
          if (real.startsWith(top)) {
            changed.addAll(folders);
          }
        });
  }
}
