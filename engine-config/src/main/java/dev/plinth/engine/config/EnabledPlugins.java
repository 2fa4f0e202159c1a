package dev.plinth.engine.config;

import dev.plinth.config.ConfigQuery;
import dev.plinth.config.ConfigQuery.Trait;
import dev.plinth.engine.config.layers.Target;
import dev.plinth.engine.config.layers.Tree;
import dev.plinth.engine.modules.Descriptors;
import dev.plinth.modules.ModuleRules;
import dev.plinth.platform.PlatformName;
import java.util.Optional;
import java.util.Set;

/** The plugins that patch a query's config: those that {@code plinth modules} lets in. */
final class EnabledPlugins {
  private EnabledPlugins() {}

  static Set<String> of(Tree tree, ConfigQuery query) {
    // The module rules decide which plugins are enabled, so no plugin can have a say in them.
    if (query.type().equalsIgnoreCase(ModuleRules.TYPE)) {
      return Set.of();
    }
    Target target = tree.platforms().target(query.platform());
    Optional<PlatformName> platform = query.platform().map(_ -> PlatformName.of(target.name()));
    String type = Descriptors.targetOf(query);
    return tree.enabledPlugins(type + " " + target.name(), () -> choose(tree, platform, type));
  }

  private static Set<String> choose(Tree tree, Optional<PlatformName> platform, String type) {
    ConfigQuery shared = ConfigQuery.of(ModuleRules.TYPE).with(Trait.SHIPPED);
    return new Descriptors(tree, platform)
        .enabled(type, new Hierarchy(tree, platform.map(shared::on).orElse(shared)).view());
  }
}
