package dev.plinth.config;

import dev.plinth.PlinthException;
import dev.plinth.platform.PlatformName;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Which hierarchy to read, and as which program.
 *
 * @param type the end of the files' names, such as {@code Engine}
 * @param platform without one, only the layers that all platforms share are read
 * @param layers without one, the project's or the engine's version decides
 * @param customConfig the folder below {@code Config/Custom/}, or empty
 * @param arguments Unreal's own config arguments, such as {@code -ini:Game:[Section]:Key=Value}
 */
public record ConfigQuery(
    String type,
    Optional<PlatformName> platform,
    Optional<LayerVersion> layers,
    Set<Trait> traits,
    String customConfig,
    List<String> arguments) {

  /** How the reading program differs from an uncooked game on this machine. */
  public enum Trait {
    /** It is UnrealBuildTool. */
    BUILD_TOOL,
    /** It is a dedicated server. */
    SERVER,
    /** It is the editor, which has a Saved folder of its own. */
    EDITOR,
    /** It is cooked, and so reads no NoRedist folder. */
    COOKED,
    /** It runs on another machine, which has none of this one's user and Saved files. */
    SHIPPED
  }

  public ConfigQuery {
    traits = Set.copyOf(traits);
    arguments = List.copyOf(arguments);
    if (!isType(type)) {
      throw new PlinthException(
          "config-type", "'" + type + "' is no config type", "give a name such as Engine or Game");
    }
    if (!isFileName(customConfig)) {
      throw new PlinthException(
          "config-custom",
          "'" + customConfig + "' is no custom config",
          "give the name of a folder in Config/Custom");
    }
  }

  /** The layers of a type that all platforms share. */
  public static ConfigQuery of(String type) {
    return new ConfigQuery(type, Optional.empty(), Optional.empty(), Set.of(), "", List.of());
  }

  /** The hierarchy of a type for a platform. */
  public static ConfigQuery of(String type, PlatformName platform) {
    return of(type).on(platform);
  }

  /** Whether the text can name a type. */
  public static boolean isType(String type) {
    return !type.isEmpty() && isFileName(type) && !type.endsWith(".ini");
  }

  /** The same query for another type. */
  public ConfigQuery about(String type) {
    return new ConfigQuery(type, platform, layers, traits, customConfig, arguments);
  }

  /** The same query for another platform. */
  public ConfigQuery on(PlatformName platform) {
    return new ConfigQuery(type, Optional.of(platform), layers, traits, customConfig, arguments);
  }

  /** The same query with one more trait. */
  public ConfigQuery with(Trait trait) {
    Set<Trait> more = EnumSet.of(trait);
    more.addAll(traits);
    return new ConfigQuery(type, platform, layers, more, customConfig, arguments);
  }

  /** Whether the query has a trait. */
  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  private static boolean isFileName(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (name.charAt(i) < ' ' || "/\\:{}".indexOf(name.charAt(i)) >= 0) {
        return false;
      }
    }
    return !name.startsWith(".");
  }
}
