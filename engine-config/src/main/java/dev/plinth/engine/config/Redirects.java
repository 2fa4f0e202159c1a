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

/** Follows the {@code ini:Type:Platform:Section:Key} values of a descriptor. */
public final class Redirects {
  private static final List<String> LITERAL =
      List.of("IniParent", "PlatformNameAliases", "AdditionalRestrictedFolders");

  private final Tree tree;
  private final Map<ConfigQuery, ConfigView> views = new HashMap<>();

  public Redirects(Tree tree) {
    this.tree = tree;
  }

  /** The descriptor with every redirect replaced. */
  public PlatformInfo resolve(PlatformInfo info) {
    return new PlatformInfo(
        info.name(), resolve(info.main()), info.sections().stream().map(this::resolve).toList());
  }

  private Section resolve(Section section) {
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
    String value =
        views
            .computeIfAbsent(query, _ -> new Hierarchy(tree, query).view())
            .text(parts[3], parts[4], "");
    return redirect.startsWith("!") && !value.isEmpty()
        ? String.valueOf(!IniValues.toBool(value))
        : value;
  }
}
