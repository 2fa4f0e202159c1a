package dev.plinth.engine.config.lint;

import dev.plinth.Problem;
import dev.plinth.engine.config.layers.Folder;
import dev.plinth.engine.config.layers.PluginFolder;
import dev.plinth.engine.config.layers.Target;
import dev.plinth.engine.config.layers.Tree;
import dev.plinth.internal.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** The ini files in a project's config folders that no layer reads. */
final class UnreadFiles {
  /** Files and folders that Unreal's tools load by themselves. */
  private static final List<String> LOADED_ALONE =
      List.of(
          "localization",
          "layouts",
          "tags",
          "filterplugin.ini",
          "datadrivenplatforminfo.ini",
          "configredirects.ini",
          "consolevariables.ini");

  private static final int MAX_DEPTH = 8;

  private final Folder project;
  private final List<String> files = new ArrayList<>();

  UnreadFiles(Tree tree) {
    project = tree.project();
    for (String base : bases(tree)) {
      search(base + "Config/", 0);
      project
          .names(base + "Platforms/")
          .forEach(name -> search(base + "Platforms/" + name + "/Config/", 0));
    }
    // A plugin for 4.x ships this file for the case that it is installed in the engine.
    for (PluginFolder plugin : tree.plugins(Target.NONE).list()) {
      files.remove(
          plugin.place().describe(plugin.folder() + "Config/Base" + plugin.name() + ".ini"));
    }
  }

  /**
   * The project, its restricted parts and its plugins: each folder that may have a {@code Config/}.
   */
  static List<String> bases(Tree tree) {
    Folder project = tree.project();
    List<String> bases = new ArrayList<>(List.of(""));
    project.names("Restricted/").forEach(kind -> bases.add("Restricted/" + kind + "/"));
    tree.plugins(Target.NONE).list().stream()
        .filter(plugin -> plugin.place() == project)
        .forEach(plugin -> bases.add(plugin.folder()));
    return bases;
  }

  /**
   * Those that are not among the files read.
   *
   * @param tried the paths that were looked for and not found, from which a mend is suggested
   */
  List<Problem> except(Set<String> read, Set<String> tried) {
    String top = project.describe("");
    List<String> near =
        tried.stream().filter(path -> path.startsWith(top)).map(this::relative).toList();
    List<Problem> problems = new ArrayList<>();
    for (String file : files) {
      if (!read.contains(file)) {
        problems.add(
            new Problem(
                "file-unread",
                file,
                0,
                "no layer reads this file",
                Spelling.mend(
                    relative(file),
                    near,
                    "see 'plinth config files' for the names that are read")));
      }
    }
    return problems;
  }

  private String relative(String file) {
    return project.resolve("").relativize(Path.of(file)).toString().replace('\\', '/');
  }

  private void search(String folder, int depth) {
    for (String name : new TreeSet<>(project.names(folder))) {
      String lower = name.toLowerCase(Locale.ROOT);
      if (LOADED_ALONE.contains(lower) || name.startsWith(".")) {
        continue;
      }
      if (lower.endsWith(".ini") || lower.endsWith(".ini.txt")) {
        project.matches(folder + name).forEach(path -> files.add(project.describe(path)));
      } else if (depth < MAX_DEPTH) {
        search(folder + name + "/", depth + 1);
      }
    }
  }
}
