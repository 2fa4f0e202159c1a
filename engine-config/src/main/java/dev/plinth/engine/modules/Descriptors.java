package dev.plinth.engine.modules;

import dev.plinth.Problem;
import dev.plinth.config.ConfigQuery;
import dev.plinth.config.ConfigQuery.Trait;
import dev.plinth.config.ConfigView;
import dev.plinth.internal.json.ProjectFile;
import dev.plinth.paths.Directories;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformName;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The {@code .uproject} and every {@code .uplugin}, as one platform sees them. */
public final class Descriptors {
  final Destination to;
  final Plugin project;
  final List<Plugin> plugins;
  final List<Problem> warnings = new ArrayList<>();

  /**
   * Reads them.
   *
   * @param platform by its own name; without one, only what is for every platform counts
   * @param folders the platforms that have config, which need not be present
   */
  public Descriptors(
      Directories directories,
      Optional<PlatformName> platform,
      List<Platform> present,
      List<PlatformName> folders) {
    to = Destination.of(platform, present);
    Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    folders.forEach(name -> known.add(name.toString()));
    for (Platform other : present) {
      other.iniChain().forEach(name -> known.add(name.toString()));
      known.addAll(other.info().aliases());
      known.addAll(other.info().groups());
    }
    try {
      Optional<Path> file = directories.projectFile();
      Optional<ProjectFile> json =
          file.isEmpty() ? Optional.empty() : Optional.of(ProjectFile.read(file.get()));
      project = json.map(read -> Plugin.of("", read, file, true)).orElse(Plugin.named(""));
      plugins =
          PluginExtensions.merge(
              PluginFiles.of(directories, present),
              to,
              json.filter(read -> read.flag("DisableEnginePluginsByDefault", false)).isEmpty(),
              known::contains,
              warnings::add);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The type of target that reads a query's config. */
  public static String targetOf(ConfigQuery query) {
    return query.is(Trait.EDITOR) ? "Editor" : query.is(Trait.SERVER) ? "Server" : Types.GAME;
  }

  /** The names of the plugins that a type of target has, given the module rules. */
  public Set<String> enabled(String targetType, ConfigView rules) {
    Build build = new Build(Rule.of(targetType).ofType(targetType), to);
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (PluginChoice choice :
        PluginChoice.of(build, project, plugins, IniRules.of(rules).plugins())) {
      if (choice.included()) {
        names.add(choice.plugin().rule().name());
      }
    }
    return names;
  }
}
