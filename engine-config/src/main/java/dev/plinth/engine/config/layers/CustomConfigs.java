package dev.plinth.engine.config.layers;

import dev.plinth.config.ConfigQuery;
import dev.plinth.platform.PlatformName;
import java.util.Set;
import java.util.TreeSet;

/** The custom configs that a project has a folder for. */
public final class CustomConfigs {
  private CustomConfigs() {}

  /** Their names, sorted. */
  public static Set<String> of(Tree tree) {
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    names.addAll(tree.project().names("Config/Custom/"));
    for (PlatformName platform : tree.platforms().list()) {
      names.addAll(tree.project().names("Config/" + platform + "/Custom/"));
      names.addAll(tree.project().names("Platforms/" + platform + "/Config/Custom/"));
    }
    names.removeIf(name -> !ConfigQuery.isType(name));
    return names;
  }
}
