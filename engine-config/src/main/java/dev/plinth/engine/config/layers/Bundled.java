package dev.plinth.engine.config.layers;

import dev.plinth.ini.IniText;
import dev.plinth.platform.PlatformFiles;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The {@code Config/} and {@code Plugins/} of a platform's bundle, as a place. */
final class Bundled extends Place {
  private final PlatformFiles files;
  private final List<String> paths;

  Bundled(PlatformFiles files) {
    this.files = files;
    this.paths = new ArrayList<>(files.list(""));
    paths.removeIf(path -> !isIn("Config/", path) && !isIn("Plugins/", path));
  }

  /** Whether it holds more than the descriptor. */
  boolean hasLayers() {
    return paths.stream().filter(path -> isIn("Config/", path)).count() > 1;
  }

  private static boolean isIn(String folder, String path) {
    return path.regionMatches(true, 0, folder, 0, folder.length());
  }

  @Override
  public String describe(String path) {
    return files.describe(path);
  }

  @Override
  List<String> list(String folder) {
    Set<String> names = new TreeSet<>();
    for (String path : paths) {
      if (path.startsWith(folder)) {
        int slash = path.indexOf('/', folder.length());
        names.add(path.substring(folder.length(), slash < 0 ? path.length() : slash));
      }
    }
    return List.copyOf(names);
  }

  @Override
  IniText read(String path) throws IOException {
    try (InputStream in = files.open(path)) {
      return IniText.read(in, describe(path));
    }
  }
}
