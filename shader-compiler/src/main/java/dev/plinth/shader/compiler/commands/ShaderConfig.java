package dev.plinth.shader.compiler.commands;

import dev.plinth.config.ConfigQuery;
import dev.plinth.modules.ModuleRules;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformName;
import dev.plinth.platform.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The config that a platform's shaders depend on. */
final class ShaderConfig {
  private static final Pattern REDIRECT = Pattern.compile("!?ini:(\\w+):(\\w+):.*");

  private ShaderConfig() {}

  /** Its module rules, and the target of each redirect in its descriptor. */
  static List<ConfigQuery> of(Platform platform) {
    List<ConfigQuery> queries = new ArrayList<>();
    queries.add(ConfigQuery.of(ModuleRules.TYPE, platform.name()).with(ConfigQuery.Trait.SHIPPED));
    for (Section section : platform.info().sections()) {
      for (List<String> values : section.entries().values()) {
        Matcher redirect = REDIRECT.matcher(String.join("\n", values));
        if (redirect.matches() && PlatformName.isValid(redirect.group(2))) {
          queries.add(ConfigQuery.of(redirect.group(1), PlatformName.of(redirect.group(2))));
        }
      }
    }
    return queries;
  }
}
