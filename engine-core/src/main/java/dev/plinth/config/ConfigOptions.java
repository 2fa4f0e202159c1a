package dev.plinth.config;

import dev.plinth.PlinthException;
import dev.plinth.config.ConfigQuery.Trait;
import dev.plinth.platform.PlatformName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Unmatched;

/** The options that choose how config is read: a picocli mixin for any command that reads it. */
public final class ConfigOptions {
  @Option(
      names = "--layers",
      paramLabel = "VERSION",
      description = "The table of layers: 4.23, 4.27 or 5.x (default: by the project's version).")
  private @Nullable String layers;

  @Option(
      names = "--dialect",
      paramLabel = "NAME",
      description = "Read as the runtime (default) or as the build tool: runtime, build.")
  private String dialect = "runtime";

  @Option(names = "--server", description = "Read as a dedicated server.")
  private boolean server;

  @Option(names = "--editor", description = "Read the editor's Saved files, not the game's.")
  private boolean editor;

  @Option(names = "--cooked", description = "Leave out the NoRedist folders.")
  private boolean cooked;

  @Option(names = "--shipped", description = "Leave out the user and Saved files.")
  private boolean shipped;

  @Option(
      names = "--custom-config",
      paramLabel = "NAME",
      description = "Add the layers of Config/Custom/NAME.")
  private String customConfig = "";

  // picocli cannot declare an option such as -ini:Game:[S]:K=V, whose name runs into its value.
  @Unmatched private List<String> unmatched = new ArrayList<>();

  /** The query for a type and a platform. */
  public ConfigQuery query(String type, PlatformName platform) {
    return query(type).on(platform);
  }

  /**
   * The query for a type, on no platform.
   *
   * @throws PlinthException for an argument that is neither the command's nor Unreal's
   */
  public ConfigQuery query(String type) {
    String custom = customConfig;
    List<String> arguments = new ArrayList<>();
    for (String argument : unmatched) {
      String lower = argument.toLowerCase(Locale.ROOT);
      String name = lower.substring(0, lower.indexOf('=') + 1);
      if (name.equals("-customconfig=")) {
        custom = argument.substring(name.length());
      } else if (lower.startsWith("-ini:")
          || name.equals("-inifile=")
          || (name.endsWith("ini=") && name.lastIndexOf('-') == 0)) {
        arguments.add(argument);
      } else {
        throw usage("the argument '" + argument + "' is not understood", "see --help");
      }
    }
    return new ConfigQuery(type, Optional.empty(), version(), traits(), custom, arguments);
  }

  private Optional<LayerVersion> version() {
    if (layers == null) {
      return Optional.empty();
    }
    Optional<LayerVersion> version = LayerVersion.nearest(layers);
    if (version.isEmpty()) {
      throw usage("'" + layers + "' is no table of layers", "give 4.23, 4.27 or 5.x");
    }
    return version;
  }

  private Set<Trait> traits() {
    Set<Trait> traits = new HashSet<>();
    if (dialect.equalsIgnoreCase("build")) {
      traits.add(Trait.BUILD_TOOL);
    } else if (!dialect.equalsIgnoreCase("runtime")) {
      throw usage("'" + dialect + "' is no dialect", "give runtime or build");
    }
    if (server) {
      traits.add(Trait.SERVER);
    }
    if (editor) {
      traits.add(Trait.EDITOR);
    }
    if (cooked) {
      traits.add(Trait.COOKED);
    }
    if (shipped) {
      traits.add(Trait.SHIPPED);
    }
    return traits;
  }

  private static PlinthException usage(String cause, String mend) {
    return new PlinthException("usage", cause, mend);
  }
}
