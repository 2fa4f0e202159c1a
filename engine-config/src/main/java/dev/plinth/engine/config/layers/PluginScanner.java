package dev.plinth.engine.config.layers;

import dev.plinth.Problem;
import dev.plinth.engine.config.layers.PluginFolder.Side;
import dev.plinth.internal.json.ProjectFile;
import dev.plinth.platform.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the plugins of the engine, the platforms and the project, at any depth. It reads no {@code
 * .uplugin}.
 */
public final class PluginScanner {
  private final Predicate<String> platforms;
  private final List<PluginFolder> found = new ArrayList<>();
  private final List<Problem> warnings = new ArrayList<>();
  private final Map<String, PluginFolder> apart = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Set<Path> linked = new HashSet<>();
  private final List<Path> additional = new ArrayList<>();
  private final Map<String, PluginFolder> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Set<String> skipped = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final List<PluginFolder> sorted;

  /** Looks into the folders and jars of some platforms only. */
  PluginScanner(Tree tree, Predicate<String> platforms) {
    this.platforms = platforms;
    side(tree.engine(), Side.ENGINE);
    if (tree.root() != tree.project()) {
      extensions(tree.root(), Side.DROPPED);
    }
    for (Platform platform : tree.platforms().present()) {
      String name = platform.name().toString();
      Place bundle = tree.places().bundle(name);
      if (bundle != null && bundle.find("Plugins") != null && enters(name)) {
        searchTop(bundle, "Plugins/", Side.DROPPED, name);
      }
    }
    tree.provenance().descriptor().ifPresent(project -> additional(tree, project));
    if (tree.provenance().plugin().isPresent()) {
      search(tree.project(), "", Side.PROJECT, "", false);
    }
    side(tree.project(), Side.PROJECT);
    searchTop(tree.project(), "Mods/", Side.PROJECT, "");
    for (PluginFolder plugin : found) {
      byName.put(plugin.name(), plugin);
    }
    sorted = new ArrayList<>(byName.values());
    if (sorted.size() > 1) {
      sorted.sort(Comparator.comparing(PluginFolder::inProject));
    }
  }

  /** The folders of the project's plugins, whatever their platform. */
  public static List<Path> foldersInProject(Tree tree) {
    return tree.allPlugins().found.stream()
        .filter(PluginFolder::inProject)
        .flatMap(plugin -> plugin.file().stream())
        .map(file -> file.resolveSibling("").normalize())
        .distinct()
        .toList();
  }

  /** Every descriptor, the engine's first. A later one replaces an earlier one of its name. */
  public List<PluginFolder> all() {
    return found;
  }

  /**
   * The plugins that are not replaced: the engine's and then the project's, each sorted by name.
   */
  public List<PluginFolder> list() {
    return sorted;
  }

  /** The {@code AdditionalPluginDirectories} that are there. */
  public List<Path> additionalFolders() {
    return additional;
  }

  /** The folders that the project names and that are not there. */
  public List<Problem> warnings() {
    return warnings;
  }

  /**
   * The child {@code Parent_Platform} in that platform's own {@code Plugins/}, which lies apart
   * from its parent. It is known by its name and place.
   */
  public @Nullable PluginFolder childApart(String parent, String platform) {
    return apart.isEmpty() ? null : apart.get(parent + "_" + platform);
  }

  /** The plugin of a name, in any letter case. */
  public @Nullable PluginFolder named(String name) {
    return byName.get(name);
  }

  boolean skippedNone() {
    return skipped.isEmpty();
  }

  /** Whether it passed over the plugins in the folder or the jar of one of some platforms. */
  boolean skippedAny(Set<String> names) {
    for (String name : names) {
      if (skipped.contains(name)) {
        return true;
      }
    }
    return false;
  }

  private boolean enters(String platform) {
    boolean wanted = platforms.test(platform);
    if (!wanted) {
      skipped.add(platform);
    }
    return wanted;
  }

  private void side(Folder top, Side side) {
    searchTop(top, "Plugins/", side, "");
    extensions(top, side);
  }

  private void extensions(Folder top, Side side) {
    for (String platform : top.names("Platforms/")) {
      if (!platform.contains(".")
          && top.find("Platforms/" + platform + "/Plugins") != null
          && enters(platform)) {
        searchTop(top, "Platforms/" + platform + "/Plugins/", side, platform);
      }
    }
  }

  private void additional(Tree tree, ProjectFile project) {
    for (String typed : project.texts("AdditionalPluginDirectories")) {
      Path path = Path.of(typed.replace('\\', '/')).normalize();
      Path folder =
          tree.project()
              .resolve(
                  path.isAbsolute()
                      ? path.toString()
                      : tree.project().respell(path.toString().replace('\\', '/')));
      if (!typed.isEmpty() && Files.isDirectory(folder)) {
        additional.add(folder);
        search(tree.folder(folder), "", Side.PROJECT, "", true);
      } else if (!typed.isEmpty()) {
        warnings.add(
            new Problem(
                "plugin-directory",
                project.file(),
                0,
                "AdditionalPluginDirectories names "
                    + typed
                    + ", which is no folder, so its plugins are missing",
                "get that folder, or take it out"));
      }
    }
  }

  private void searchTop(Place place, String folder, Side side, String platform) {
    for (String spelt : place.matches(folder.substring(0, folder.length() - 1))) {
      search(place, spelt + "/", side, platform, true);
    }
  }

  /** A plugin's folder may be huge, and holds no other plugin but its own platforms' children. */
  private void search(Place place, String folder, Side side, String platform, boolean top) {
    int before = found.size();
    addDescriptors(place, folder, side, platform);
    boolean isPlugin = found.size() > before;
    for (int i = before; i < found.size() && !platform.isEmpty(); i++) {
      apart.put(found.get(i).name(), found.get(i));
    }
    for (String name : place.listing(folder)) {
      if (name.equalsIgnoreCase("Platforms")) {
        for (String own : place.listing(folder + name + "/")) {
          if (enters(own)) {
            addDescriptors(place, folder + name + "/" + own + "/", side, own);
          }
        }
      } else if ((top || !isPlugin) && !name.startsWith(".") && !isLoop(place, folder + name)) {
        search(place, folder + name + "/", side, platform, false);
      }
    }
  }

  private void addDescriptors(Place place, String folder, Side side, String platform) {
    for (String name : place.listing(folder)) {
      if (name.toLowerCase(Locale.ROOT).endsWith(PluginFolder.SUFFIX) && !name.startsWith(".")) {
        found.add(new PluginFolder(place, folder, name, side, platform));
      }
    }
  }

  /** A link is followed once, and never to a folder above it. */
  private boolean isLoop(Place place, String path) {
    if (place instanceof Folder disk && Files.isSymbolicLink(disk.resolve(path))) {
      try {
        Path target = disk.resolve(path).toRealPath();
        return disk.resolve(path + "/..").toRealPath().startsWith(target) || !linked.add(target);
      } catch (IOException leadsNowhere) {
        return true;
      }
    }
    return false;
  }
}
