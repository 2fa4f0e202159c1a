package dev.plinth.engine.game;

import dev.plinth.hal.PlatformFile;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * One game's saves. They are read before it starts and written between frames, so that a platform
 * which leaves can never cut an update in two.
 */
final class Saves {
  private final String folder;
  private final Map<String, byte[]> content = new HashMap<>();
  private final Set<String> untouched = new HashSet<>();
  private final Map<String, byte[]> unwritten = new LinkedHashMap<>();
  private final BiConsumer<String, byte[]> onFirstLoad;

  /** The callback learns of each stored save that reaches the game. */
  Saves(String game, BiConsumer<String, byte[]> onFirstLoad) {
    folder = game.replaceAll("[^\\p{L}\\p{N}-]", "_") + "/";
    this.onFirstLoad = onFirstLoad;
  }

  void readFrom(PlatformFile storage) throws IOException {
    for (String stored : storage.list()) {
      if (stored.startsWith(folder)) {
        offer(stored.substring(folder.length()), storage.read(stored));
      }
    }
  }

  void offer(String name, byte[] stored) {
    content.put(name, stored);
    untouched.add(name);
  }

  Optional<byte[]> load(String name) {
    String key = key(name);
    Optional<byte[]> found = Optional.ofNullable(content.get(key));
    if (untouched.remove(key)) {
      onFirstLoad.accept(key, found.orElseThrow());
    }
    return found.map(byte[]::clone);
  }

  void save(String name, byte[] saved) {
    String key = key(name);
    byte[] copy = saved.clone();
    content.put(key, copy);
    untouched.remove(key);
    unwritten.put(key, copy);
  }

  boolean hasUnwritten() {
    return !unwritten.isEmpty();
  }

  /** What is not written when this throws waits for the next call. */
  void writeTo(PlatformFile storage) throws IOException {
    for (var saves = unwritten.entrySet().iterator(); saves.hasNext(); saves.remove()) {
      Map.Entry<String, byte[]> save = saves.next();
      storage.write(folder + save.getKey(), save.getValue());
    }
  }

  private static String key(String name) {
    if (!name.matches("\\p{Alnum}[\\p{Alnum}._-]{0,63}")) {
      throw new IllegalArgumentException("'" + name + "' is no name for a save");
    }
    return name.toLowerCase(Locale.ROOT);
  }
}
