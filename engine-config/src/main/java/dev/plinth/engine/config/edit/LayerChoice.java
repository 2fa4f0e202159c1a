package dev.plinth.engine.config.edit;

import dev.plinth.PlinthException;
import dev.plinth.config.ConfigQuery;
import dev.plinth.config.ConfigQuery.Trait;
import dev.plinth.config.LayerVersion;
import dev.plinth.engine.config.Hierarchy;
import dev.plinth.engine.config.layers.Folder;
import dev.plinth.engine.config.layers.Slot;
import dev.plinth.engine.config.layers.Source;
import dev.plinth.internal.Spelling;
import java.util.List;

/** Which files an edit may go into, so that it reaches the builds that a query names. */
public final class LayerChoice {
  private LayerChoice() {}

  /**
   * The project's layer that has a file for just the query's builds.
   *
   * @throws PlinthException if every layer would change other builds too
   */
  public static String narrowest(Hierarchy hierarchy) {
    ConfigQuery query = hierarchy.query();
    if (query.is(Trait.EDITOR) || query.is(Trait.COOKED)) {
      throw noFileFor(query.is(Trait.EDITOR) ? "the editor" : "cooked builds");
    }
    boolean perPlatform =
        query.platform().isPresent() || (query.is(Trait.SERVER) && serverIsPlatform(hierarchy));
    boolean custom = !query.customConfig().isEmpty();
    String layer =
        custom
            ? (perPlatform ? "ProjectPlatformCustom" : "ProjectCustom")
            : (perPlatform ? "ProjectPlatform" : "ProjectDefault");
    List<Source> files = inLayer(hierarchy.stack().sources(), layer);
    if (custom && files.isEmpty()) {
      throw noFileFor("a custom config");
    }
    if (query.is(Trait.SERVER) && files.stream().noneMatch(file -> file.slot().isForServer())) {
      throw noFileFor("the server");
    }
    return layer;
  }

  /** The places of a layer's own file, in order. Where it has a file for the server, only that. */
  static List<Source> places(Hierarchy hierarchy, String layer) {
    String platform = hierarchy.stack().target().name();
    List<Source> onDisk =
        hierarchy.stack().sources().stream()
            .filter(source -> source.place() instanceof Folder)
            .toList();
    List<Source> server =
        inLayer(onDisk, layer).stream().filter(source -> source.slot().isForServer()).toList();
    if (!server.isEmpty() && serverIsPlatform(hierarchy)) {
      if (!platform.isEmpty()) {
        throw noFileFor("the server of one platform");
      }
      return server.stream().filter(source -> !source.slot().restricted()).toList();
    }
    if (!server.isEmpty()) {
      // The prefix's variants in the restricted folders come later.
      return server.stream().filter(source -> isFor(source.slot(), platform)).limit(1).toList();
    }
    List<Source> editable =
        onDisk.stream()
            .filter(source -> !source.slot().restricted() && isFor(source.slot(), platform))
            .toList();
    List<Source> places = inLayer(editable, layer);
    if (places.isEmpty()) {
      List<String> names = editable.stream().map(other -> other.slot().layer()).distinct().toList();
      throw new PlinthException(
          "config-layer",
          "this hierarchy has no layer called " + layer + " on disk",
          Spelling.mend(layer, names, "give one of " + String.join(", ", names)));
    }
    return places;
  }

  private static boolean serverIsPlatform(Hierarchy hierarchy) {
    return hierarchy.stack().version() != LayerVersion.UE_4_23;
  }

  private static boolean isFor(Slot slot, String platform) {
    return slot.platform().isEmpty() || slot.platform().equals(platform);
  }

  private static List<Source> inLayer(List<Source> sources, String layer) {
    return sources.stream().filter(each -> each.slot().layer().equalsIgnoreCase(layer)).toList();
  }

  private static PlinthException noFileFor(String builds) {
    return new PlinthException(
        "config-layer",
        "this hierarchy has no project file for " + builds + " alone, so other builds would change",
        "leave out an option to change them too, or choose a --layer");
  }
}
