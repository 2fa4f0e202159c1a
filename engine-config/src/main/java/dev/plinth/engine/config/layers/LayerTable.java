package dev.plinth.engine.config.layers;

import dev.plinth.config.ConfigQuery;
import dev.plinth.config.ConfigQuery.Trait;
import dev.plinth.config.LayerVersion;
import java.util.ArrayList;
import java.util.List;

/** Layers and their expansions. The order is by layer, then by expansion, then by platform. */
record LayerTable(List<Layer> layers, List<Expansion> expansions) {
  /** Tells whether a platform has a folder of its own under a root. */
  interface Extensions {
    boolean exist(Root root, String platform);
  }

  /**
   * Every path to try.
   *
   * @param chain the oldest ancestor first
   */
  List<Slot> slots(
      ConfigQuery query, LayerVersion version, List<String> chain, Extensions extensions) {
    boolean server = query.is(Trait.SERVER) && !query.is(Trait.BUILD_TOOL);
    List<String> platforms = new ArrayList<>(chain);
    if (server && version != LayerVersion.UE_4_23) {
      platforms.add(LayerTables.SERVER);
    }
    List<Slot> slots = new ArrayList<>();
    for (Layer layer : layers) {
      if (query.customConfig().isEmpty() && layer.path().contains("{CUSTOM}")) {
        continue;
      }
      Root root = Root.valueOf(layer.path().substring(1, layer.path().indexOf('}')));
      for (Expansion expansion : layer.expands() ? expansions : List.of(Expansion.NONE)) {
        if ((!server && expansion.prefix().equals(LayerTables.SERVER))
            || (query.is(Trait.COOKED)
                && (expansion.restricted().contains("NoRedist")
                    || expansion.directory().contains("NoRedist")))
            || (expansion.form() == Expansion.Form.EXTENSION && !layer.isPerPlatform())) {
          continue;
        }
        for (String platform : layer.isPerPlatform() ? platforms : List.of("")) {
          boolean extension =
              expansion.form() == Expansion.Form.EXTENSION
                  || (expansion.form() == Expansion.Form.EITHER
                      && layer.isPerPlatform()
                      && extensions.exist(root, platform));
          String path =
              fill(extension ? layer.extensionPath() : layer.path(), expansion, platform, query);
          if (version == LayerVersion.UE_5 && platform.equals(LayerTables.SERVER)) {
            path = path.replace("Config/" + platform + "/", "Config/");
          }
          slots.add(
              new Slot(layer.name(), root, path, platform, extension, expansion.isRestricted()));
        }
      }
    }
    return slots;
  }

  private static String fill(
      String template, Expansion expansion, String platform, ConfigQuery query) {
    StringBuilder path = new StringBuilder(96).append(expansion.restricted());
    if (template.startsWith("{EXT")) {
      path.append("Platforms/").append(platform).append('/');
    }
    int copied = template.indexOf('}') + 1;
    for (int open = template.indexOf('{', copied);
        open >= 0;
        open = template.indexOf('{', copied)) {
      path.append(template, copied, open);
      copied = template.indexOf('}', open) + 1;
      path.append(
          switch (template.substring(open, copied)) {
            case "{TYPE}" -> query.type();
            case "{PLATFORM}" -> platform;
            case "{CUSTOM}" -> query.customConfig();
            case "{ED}" -> expansion.directory();
            case "{EF}" -> expansion.prefix();
            default -> throw new IllegalArgumentException("unknown token in " + template);
          });
    }
    return path.append(template, copied, template.length()).toString();
  }
}
