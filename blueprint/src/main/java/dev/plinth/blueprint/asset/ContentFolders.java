package dev.plinth.blueprint.asset;

import dev.plinth.blueprint.source.ClassFiles;
import dev.plinth.internal.Folders;
import dev.plinth.internal.catalog.StandIns;
import dev.plinth.internal.files.UnrealLayout;
import dev.plinth.paths.Directories;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the file of a package such as {@code /Game/Doors/BP_Door}, from where another asset lies.
 */
final class ContentFolders {
  private static final int PLUGIN_DEPTH = 5;

  private final List<Path> projectContent;
  private final Map<Path, List<Path>> pluginContent = new HashMap<>();

  /**
   * The given {@code Content} folders serve an asset that lies in none, such as git's copy of an
   * old one.
   */
  ContentFolders(List<Path> projectContent) {
    this.projectContent = projectContent;
  }

  /** The file of an object's path, if it is at hand. */
  Optional<Path> find(String path, Path user) {
    String[] steps = path.substring(0, Math.max(0, path.indexOf('.'))).split("/", -1);
    if (steps.length < 3 || steps[1].equals("Script") || steps[1].equals("Engine")) {
      return Optional.empty();
    }
    try {
      Path own = contentAround(user);
      for (Path content : own == null ? projectContent : List.of(own)) {
        for (Path mounted : mounts(steps[1], content)) {
          Optional<Path> found = below(mounted, steps);
          if (found.isPresent()) {
            return found;
          }
        }
      }
      // Assets that were copied out of a project may still lie side by side.
      return own != null
          ? Optional.empty()
          : file(user.toAbsolutePath().resolveSibling(""), steps[steps.length - 1]);
    } catch (IOException e) {
      throw ClassFiles.unreadable(user, e);
    } catch (InvalidPathException cannotBeAFile) {
      return Optional.empty();
    }
  }

  /**
   * A project may have a folder named Content inside its own, so the one beside a descriptor
   * counts.
   */
  private static @Nullable Path contentAround(Path file) throws IOException {
    Path nearest = null;
    for (Path folder = file.toAbsolutePath().normalize().getParent();
        folder != null;
        folder = folder.getParent()) {
      if (Folders.name(folder).equalsIgnoreCase("Content")) {
        Path top = folder.resolveSibling("");
        if (UnrealLayout.holdsProjectFiles(top) || !pluginName(top).isEmpty()) {
          return folder;
        }
        nearest = nearest == null ? folder : nearest;
      }
    }
    return nearest;
  }

  private List<Path> mounts(String mount, Path content) throws IOException {
    Path holder = content.resolveSibling("");
    Path project = holder;
    for (Path folder = holder.getParent();
        folder != null && Directories.projectFilesIn(project).isEmpty();
        folder = folder.getParent()) {
      if (Folders.name(folder).equalsIgnoreCase("Plugins")) {
        project = folder.resolveSibling("");
      }
    }
    if (mount.equalsIgnoreCase("Game")) {
      return Folders.find(project, "Content").stream().toList();
    }
    if (!pluginContent.containsKey(project)) {
      List<Path> found = new ArrayList<>();
      collect(Folders.find(project, "Plugins").stream().toList(), 0, found);
      pluginContent.put(project, found);
    }
    List<Path> mounted = new ArrayList<>();
    for (Path candidate :
        Stream.concat(Stream.of(content), pluginContent.get(project).stream()).toList()) {
      Path plugin = candidate.resolveSibling("");
      if (Folders.name(plugin).equalsIgnoreCase(mount)
          || pluginName(plugin).equalsIgnoreCase(mount)) {
        mounted.add(candidate);
      }
    }
    // A plugin that was copied without its descriptor does not say under which name it is mounted.
    if (pluginName(holder).isEmpty() && Directories.projectFilesIn(holder).isEmpty()) {
      mounted.add(content);
    }
    return mounted;
  }

  private static void collect(List<Path> entries, int depth, List<Path> found) throws IOException {
    for (Path entry : entries) {
      Optional<Path> content =
          Files.isDirectory(entry) ? Folders.find(entry, "Content") : Optional.empty();
      content.ifPresent(found::add);
      if (content.isEmpty() && depth < PLUGIN_DEPTH && pluginName(entry).isEmpty()) {
        collect(Folders.list(entry), depth + 1, found);
      }
    }
  }

  private static String pluginName(Path folder) {
    return StandIns.pluginIn(folder)
        .map(file -> file.substring(0, file.lastIndexOf('.')))
        .orElse("");
  }

  private static Optional<Path> below(Path content, String[] steps) throws IOException {
    Optional<Path> folder = Optional.of(content);
    for (int i = 2; i < steps.length - 1 && folder.isPresent(); i++) {
      folder =
          steps[i].contains("\\") || steps[i].contains(":")
              ? Optional.empty()
              : Folders.find(folder.get(), steps[i]);
    }
    return folder.isEmpty() ? folder : file(folder.get(), steps[steps.length - 1]);
  }

  private static Optional<Path> file(Path folder, String name) throws IOException {
    return name.contains("\\") ? Optional.empty() : Folders.find(folder, name + ".uasset");
  }
}
