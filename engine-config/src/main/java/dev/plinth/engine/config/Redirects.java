package dev.plinth.engine.config;

import dev.plinth.config.ConfigQuery;
import dev.plinth.config.ConfigView;
import dev.plinth.engine.config.layers.Tree;
import dev.plinth.ini.IniValues;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import dev.plinth.platform.Section;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Follows the {@code ini:Type:Platform:Section:Key} values of a descriptor. */
public final class Redirects {
  private static final List<String> LITERAL =
      List.of("IniParent", "PlatformNameAliases", "AdditionalRestrictedFolders");

  private final Function<ConfigQuery, ConfigView> views;

  public Redirects(Tree tree) {
    Map<ConfigQuery, ConfigView> read = new HashMap<>();
    views = query -> read.computeIfAbsent(query, _ -> new Hierarchy(tree, query).view());
  }

  Redirects(Function<ConfigQuery, ConfigView> views) {
    this.views = views;
  }

  /** The descriptor with every redirect replaced. */
  public PlatformInfo resolve(PlatformInfo info) {
    return new PlatformInfo(
        info.name(), resolve(info.main()), info.sections().stream().map(this::resolve).toList());
  }

  Section resolve(Section section) {
    Map<String, List<String>> entries = new HashMap<>();
    section
        .entries()
        .forEach(
            (key, values) -> {
              boolean follows =
                  values.size() == 1
                      && Section.isRedirect(values.getFirst())
                      && LITERAL.stream().noneMatch(key::equalsIgnoreCase);
              entries.put(key, follows ? List.of(follow(values.getFirst())) : values);
            });
    return new Section(section.kind(), section.name(), entries);
  }

  private String follow(String redirect) {
    String[] parts = redirect.split(":", -1);
    if (parts.length != 5 || !ConfigQuery.isType(parts[1]) || !PlatformName.isValid(parts[2])) {
      return "";
    }
    ConfigQuery query = ConfigQuery.of(parts[1], PlatformName.of(parts[2]));
    String value = views.apply(query).text(parts[3], parts[4], "");
    return redirect.startsWith("!") && !value.isEmpty()
        ? String.valueOf(!IniValues.toBool(value))
        : value;
  }
}
