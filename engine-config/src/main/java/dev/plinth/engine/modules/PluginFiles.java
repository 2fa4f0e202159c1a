package dev.plinth.engine.modules;

import static dev.plinth.internal.Folders.name;

import dev.plinth.ini.IniText;
import dev.plinth.internal.Folders;
import dev.plinth.internal.json.ProjectFile;
import dev.plinth.paths.Directories;
import dev.plinth.platform.Platform;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Finds the {@code .uplugin} files of the engine, the project and the platforms. */
final class PluginFiles {
  private static final String SUFFIX = ".uplugin";
  private static final String FOLDER = "Plugins";
  private static final int DEEPEST = 8;

  /** Where a file is. A child must be on its parent's side. */
  enum Side {
    ENGINE,
    /** A platform in the drop folder, which serves any project and so either side. */
    DROPPED,
    PROJECT
  }

  /**
   * One descriptor.
   *
   * @param platform the platform in whose folder or jar it is, or empty
   */
  record Found(String name, ProjectFile json, Optional<Path> file, Side side, String platform) {}

  private final List<Found> found = new ArrayList<>();

  private PluginFiles() {}

  static List<Found> of(Directories directories, List<Platform> platforms) throws IOException {
    PluginFiles files = new PluginFiles();
    files.side(directories.engine(), Side.ENGINE);
    if (!directories.root().equals(directories.project())) {
      files.platforms(directories.root(), Side.DROPPED);
    }
    for (Platform platform : platforms) {
      files.bundle(platform);
    }
    files.side(directories.project(), Side.PROJECT);
    files.search(children(directories.project(), "Mods"), Side.PROJECT, "", 0);
    return files.found;
  }

  /** What a folder holds that is not hidden, sorted; nothing if there is no such folder. */
  static List<Path> children(Path folder) throws IOException {
    return Folders.list(folder).stream().filter(child -> !name(child).startsWith(".")).toList();
  }

  /** What the subfolder of a name holds, whatever its letter case. */
  static List<Path> children(Path parent, String folder) throws IOException {
    Optional<Path> found = Folders.find(parent, folder);
    return found.isPresent() ? children(found.get()) : List.of();
  }

  private void side(Path top, Side side) throws IOException {
    search(children(top, FOLDER), side, "", 0);
    platforms(top, side);
  }

  private void platforms(Path top, Side side) throws IOException {
    for (Path platform : children(top, "Platforms")) {
      search(children(platform, FOLDER), side, name(platform), 0);
    }
  }

  /** A plugin's folder may be huge, and holds no other plugin but its own platforms' children. */
  private void search(List<Path> entries, Side side, String platform, int depth)
      throws IOException {
    List<Path> descriptors = entries.stream().filter(file -> isDescriptor(name(file))).toList();
    for (Path file : descriptors) {
      found.add(
          new Found(stem(name(file)), ProjectFile.read(file), Optional.of(file), side, platform));
    }
    for (Path entry : depth < DEEPEST ? entries : List.<Path>of()) {
      if (name(entry).equalsIgnoreCase("Platforms")) {
        for (Path own : children(entry)) {
          search(children(own), side, name(own), DEEPEST);
        }
      } else if (descriptors.isEmpty() || depth == 0) {
        search(children(entry), side, platform, depth + 1);
      }
    }
  }

  private void bundle(Platform platform) throws IOException {
    for (String path : platform.files().list(FOLDER)) {
      if (isDescriptor(path)) {
        String shown = platform.files().describe(path);
        try (InputStream in = platform.files().open(path)) {
          found.add(
              new Found(
                  stem(path.substring(path.lastIndexOf('/') + 1)),
                  ProjectFile.parse(IniText.read(in, shown).text(), shown),
                  Optional.empty(),
                  Side.DROPPED,
                  platform.name().toString()));
        }
      }
    }
  }

  private static boolean isDescriptor(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(SUFFIX);
  }

  private static String stem(String name) {
    return name.substring(0, name.length() - SUFFIX.length());
  }
}
