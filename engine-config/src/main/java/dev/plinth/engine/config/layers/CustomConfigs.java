package dev.plinth.engine.config.layers;

import dev.plinth.PlinthException;
import dev.plinth.config.ConfigQuery;
import dev.plinth.config.LayerVersion;
import dev.plinth.internal.Spelling;
import dev.plinth.platform.PlatformName;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The custom configs that a project has a folder for. */
public final class CustomConfigs {
  private static final String SHARED = "Config/Custom/";

  private CustomConfigs() {}

  /** Those that may be suggested, since no confidential or restricted folder gives their names. */
  public static List<String> shared(Tree tree) {
    return tree.project().names(SHARED).stream().filter(ConfigQuery::isType).toList();
  }

  /**
   * Refuses a custom config that would add nothing in any of the trees.
   *
   * @throws PlinthException if none has both a folder and a layer for it
   */
  public static void require(ConfigQuery query, List<Tree> trees) {
    String name = query.customConfig();
    if (name.isEmpty()) {
      return;
    }
    List<Tree> having = trees.stream().filter(tree -> has(tree, name)).toList();
    if (having.isEmpty()) {
      throw new PlinthException(
          "config-custom",
          "the project has no folder " + SHARED + name,
          Spelling.mend(name, shared(trees.getFirst()), "give the name of a folder there"));
    }
    if (having.stream().noneMatch(tree -> tree.provenance().layers(query) == LayerVersion.UE_5)) {
      throw new PlinthException(
          "config-custom",
          "only the layers of 5.x read " + SHARED + name,
          "leave the custom config out, or give --layers 5.x");
    }
  }

  /** Whether the project has a folder for it, for all platforms or for one. */
  public static boolean has(Tree tree, String name) {
    return tree.project().find(SHARED + name) != null || of(tree).contains(name);
  }

  /** Their names, sorted. */
  public static Set<String> of(Tree tree) {
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    List<String> tops = new ArrayList<>(List.of(""));
    tree.project().names("Restricted/").forEach(kind -> tops.add("Restricted/" + kind + "/"));
    for (String top : tops) {
      names.addAll(tree.project().names(top + SHARED));
      for (PlatformName platform : tree.platforms().list()) {
        names.addAll(tree.project().names(top + "Config/" + platform + "/Custom/"));
        names.addAll(tree.project().names(top + "Platforms/" + platform + "/" + SHARED));
      }
    }
    names.removeIf(name -> !ConfigQuery.isType(name));
    return names;
  }
}
