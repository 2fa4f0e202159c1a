package dev.plinth.core.config.layers;

import dev.plinth.config.ProjectFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The plugins of the engine and of the project. A descriptor is read only when it matters. */
public final class Plugins {
  private static final int MAX_DEPTH = 16;

  private final Tree tree;
  private final Map<String, Plugin> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, Set<String>> enabledByPlatform = new HashMap<>();

  Plugins(Tree tree) {
    this.tree = tree;
    search(tree.engine(), "Plugins/", false, 0);
    search(tree.project(), "Plugins/", true, 0);
    search(tree.project(), "Mods/", true, 0);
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

  boolean isEnabled(Plugin plugin, Target target) {
    return enabledByPlatform
        .computeIfAbsent(target.name(), _ -> enabled(target))
        .contains(plugin.name());
  }

  /**
   * Those that the project turns on, those on by default that it leaves alone, and what they need.
   */
  private Set<String> enabled(Target target) {
    Deque<String> wanted = new ArrayDeque<>();
    Set<String> mentioned = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    Optional<ProjectFile> project = tree.provenance().descriptor();
    for (ProjectFile reference : project.map(file -> file.objects("Plugins")).orElse(List.of())) {
      mentioned.add(reference.text("Name").orElse(""));
      want(reference, target, wanted);
    }
    boolean engineDefaults =
        !project.map(file -> file.flag("DisableEnginePluginsByDefault", false)).orElse(false);
    for (Plugin plugin : byName.values()) {
      if (!mentioned.contains(plugin.name())
          && (plugin.inProject() || engineDefaults)
          && plugin.read().flag("EnabledByDefault", plugin.inProject())) {
        wanted.add(plugin.name());
      }
    }
    Set<String> enabled = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (String name = wanted.poll(); name != null; name = wanted.poll()) {
      Plugin plugin = enabled.contains(name) ? null : byName.get(name);
      ProjectFile descriptor = plugin == null ? null : plugin.read();
      if (descriptor != null && allows(descriptor, "SupportedTargetPlatforms", target)) {
        enabled.add(name);
        descriptor.objects("Plugins").forEach(reference -> want(reference, target, wanted));
      }
    }
    return enabled;
  }

  private static void want(ProjectFile reference, Target target, Deque<String> wanted) {
    if (reference.flag("Enabled", false)
        && allows(reference, "PlatformAllowList", target)
        && allows(reference, "WhitelistPlatforms", target)
        && !target.isAmong(reference.texts("PlatformDenyList"))
        && !target.isAmong(reference.texts("BlacklistPlatforms"))) {
      wanted.add(reference.text("Name").orElse(""));
    }
  }

  private static boolean allows(ProjectFile object, String list, Target target) {
    return object.texts(list).isEmpty() || target.isAmong(object.texts(list));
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
