package dev.plinth.engine.modules;

import dev.plinth.modules.ModulePlan.Entry;
import dev.plinth.modules.ModulePlan.Kind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Whether a plugin is in a build.
 *
 * @param plugin with what the config adds to its rule
 */
record PluginChoice(PluginDescriptor plugin, boolean included, String reason) {
  private static final String UNASKED = "nothing enables it";

  /** Decides every plugin that is found or asked for, sorted by name. */
  static List<PluginChoice> of(
      TargetBuild build, PluginDescriptor project, List<PluginDescriptor> found, List<Rule> extra) {
    Map<String, PluginDescriptor> plugins = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    found.forEach(plugin -> plugins.put(plugin.rule().name(), plugin));
    for (Rule rule : extra) {
      PluginDescriptor base =
          plugins.getOrDefault(rule.name(), PluginDescriptor.named(rule.name()));
      plugins.put(
          rule.name(),
          new PluginDescriptor(
              base.rule().extended(rule), base.modules(), base.references(), base.file()));
    }
    for (Rule reference : project.references()) {
      if (reference.enabled().orElse(true)) {
        plugins.putIfAbsent(reference.name(), PluginDescriptor.named(reference.name()));
      }
    }
    Map<String, PluginChoice> choices = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    Deque<PluginDescriptor> included = new ArrayDeque<>();
    for (PluginDescriptor plugin : plugins.values()) {
      String name = plugin.rule().name();
      PluginChoice choice =
          choose(build, plugin, Rule.find(project.references(), name), Rule.find(extra, name));
      choices.put(name, choice);
      if (choice.included) {
        included.add(plugin);
      }
    }
    while (!included.isEmpty()) {
      PluginDescriptor asking = included.pop();
      for (String name : needs(build, asking)) {
        PluginChoice asked = choices.get(name);
        if (asked != null && asked.reason.equals(UNASKED)) {
          choices.put(
              name, new PluginChoice(asked.plugin, true, asking.rule().name() + " needs it"));
          included.add(asked.plugin);
        }
      }
    }
    return List.copyOf(choices.values());
  }

  Entry entry(TargetBuild build) {
    return new Entry(
        Kind.PLUGIN,
        plugin.rule().name(),
        included,
        reason,
        needs(build, plugin),
        Map.of(),
        plugin.file());
  }

  /** The config has the last word on enabling, then the project's file, then the plugin's own. */
  private static PluginChoice choose(
      TargetBuild build, PluginDescriptor plugin, Optional<Rule> reference, Optional<Rule> extra) {
    Optional<Boolean> said =
        extra.flatMap(Rule::enabled).or(() -> reference.flatMap(Rule::enabled));
    Optional<String> refusal =
        build
            .impossible()
            .or(() -> said.filter(enabled -> !enabled).map(_ -> "the project disables it"))
            .or(() -> reference.flatMap(build::refusal))
            .or(() -> build.refusal(plugin.rule()));
    if (refusal.isPresent()) {
      return new PluginChoice(plugin, false, refusal.get());
    }
    if (said.isPresent()) {
      return new PluginChoice(plugin, true, "the project enables it");
    }
    boolean byDefault = plugin.rule().enabled().orElse(false);
    return new PluginChoice(plugin, byDefault, byDefault ? "it is enabled by default" : UNASKED);
  }

  private static List<String> needs(TargetBuild build, PluginDescriptor plugin) {
    return plugin.references().stream()
        .filter(reference -> reference.enabled().orElse(true) && build.refusal(reference).isEmpty())
        .map(Rule::name)
        .toList();
  }
}
