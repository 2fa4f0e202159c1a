package dev.plinth.engine.config.layers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The plugins of the engine and of the project. No descriptor is read here. */
public final class Plugins {
  private static final int MAX_DEPTH = 16;

  private final Tree tree;
  private final Map<String, Plugin> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, Plugins> byPlatform = new HashMap<>();

  Plugins(Tree tree) {
    this(tree, List.of());
  }

  private Plugins(Tree tree, List<String> chain) {
    this.tree = tree;
    side(tree.engine(), false, chain);
    side(tree.project(), true, chain);
    search(tree.project(), "Mods/", true, 0);
  }

  /** These plugins, and those in a platform's own folders. */
  Plugins on(Target target) {
    return byPlatform.computeIfAbsent(target.name(), _ -> new Plugins(tree, target.chain()));
  }

  /** The engine's plugins and then the project's, each sorted by name. */
  public List<Plugin> list() {
    List<Plugin> sorted = new ArrayList<>();
    for (boolean inProject : new boolean[] {false, true}) {
      for (Plugin plugin : byName.values()) {
        if (plugin.inProject() == inProject) {
          sorted.add(plugin);
        }
      }
    }
    return sorted;
  }

  @Nullable Plugin named(String name) {
    return byName.get(name);
  }

  private void side(Folder side, boolean inProject, List<String> chain) {
    search(side, "Plugins/", inProject, 0);
    for (String platform : chain) {
      search(side, "Platforms/" + platform + "/Plugins/", inProject, 0);
    }
  }

  /** A folder with a descriptor is a plugin, and holds no other. A project's hides the engine's. */
  private void search(Folder side, String folder, boolean inProject, int depth) {
    List<String> names = side.names(folder);
    boolean isPlugin = false;
    for (String name : names) {
      if (name.toLowerCase(Locale.ROOT).endsWith(Plugin.SUFFIX) && !name.startsWith(".")) {
        Plugin plugin =
            new Plugin(
                side, side.respell(folder + name).substring(0, folder.length()), name, inProject);
        byName.put(plugin.name(), plugin);
        isPlugin = true;
      }
    }
    for (String name : isPlugin || depth == MAX_DEPTH ? List.<String>of() : names) {
      if (!name.startsWith(".")) {
        search(side, folder + name + "/", inProject, depth + 1);
      }
    }
  }
}
