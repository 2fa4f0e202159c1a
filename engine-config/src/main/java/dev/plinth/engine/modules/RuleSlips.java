package dev.plinth.engine.modules;

import dev.plinth.Problem;
import dev.plinth.config.ConfigValue;
import dev.plinth.config.ConfigView;
import dev.plinth.engine.config.layers.PlatformWords;
import dev.plinth.engine.config.layers.Tree;
import dev.plinth.internal.Spelling;
import dev.plinth.internal.json.ProjectFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the slips that would quietly put a module in a build or leave it out. A word that must be
 * one of a few is held against those. A platform may be absent, so it is at fault only as a near
 * miss.
 */
final class RuleSlips {
  private static final List<String> PLATFORMS =
      List.of(
          "PlatformAllowList",
          "PlatformDenyList",
          "WhitelistPlatforms",
          "BlacklistPlatforms",
          "SupportedTargetPlatforms");
  private static final List<String> TARGETS =
      List.of("TargetAllowList", "TargetDenyList", "WhitelistTargets", "BlacklistTargets");
  private static final List<String> CONFIGURATIONS =
      List.of(
          "TargetConfigurationAllowList",
          "TargetConfigurationDenyList",
          "WhitelistTargetConfigurations",
          "BlacklistTargetConfigurations");
  private static final List<String> OTHERS =
      List.of(
          "Modules",
          "Plugins",
          "Type",
          "Enabled",
          "EnabledByDefault",
          "AdditionalDependencies",
          "AdditionalPluginDirectories",
          "DisableEnginePluginsByDefault",
          "HasExplicitPlatforms",
          "bHasExplicitPlatforms",
          "IsPluginExtension",
          "bIsPluginExtension");
  private static final List<String> FIELDS =
      Stream.of(PLATFORMS, TARGETS, CONFIGURATIONS, OTHERS).flatMap(List::stream).toList();

  private static final int SHORTEST_FIELD = 4;
  private static final int SHORTEST_MODULE = 5;

  private final Tree tree;
  private final Destination to;
  private @Nullable PlatformWords words;

  RuleSlips(Tree tree, Destination to) {
    this.tree = tree;
    this.to = to;
  }

  /** Those of a {@code .uproject} or a {@code .uplugin}. */
  List<Problem> in(ProjectFile descriptor) {
    List<Problem> found = new ArrayList<>(inObject(descriptor));
    for (ProjectFile module : descriptor.objects("Modules")) {
      found.addAll(inObject(module));
      found.addAll(notAmong(module, List.of("Type"), "type of module", Types.OF_DESCRIPTORS));
    }
    descriptor.objects("Plugins").forEach(reference -> found.addAll(inObject(reference)));
    return found.stream().map(problem -> problem.at(descriptor.file(), 0)).toList();
  }

  /** Those in the platform lists of the {@code Modules} config. */
  List<Problem> in(ConfigView rules) {
    List<Problem> found = new ArrayList<>();
    for (String section : rules.sections()) {
      for (String key : IniRules.PLATFORM_LISTS) {
        for (ConfigValue value : rules.values(section, key)) {
          IniRules.split(value.text())
              .forEach(
                  word ->
                      platform(word, key)
                          .ifPresent(
                              slip -> found.add(slip.at(value.file().path(), value.line()))));
        }
      }
    }
    return found;
  }

  /**
   * A dependency may have no rules, but a near miss would keep a module in while what it needs is
   * out.
   */
  static List<Problem> inDependencies(ConfigView rules, List<String> modules) {
    List<Problem> found = new ArrayList<>();
    for (String section : rules.sections()) {
      for (String key : List.of("Dependencies", "Modules")) {
        for (ConfigValue value : rules.values(section, key)) {
          for (String name : IniRules.split(value.text()).toList()) {
            Spelling.slipFor(name, modules, SHORTEST_MODULE)
                .map(
                    meant ->
                        problem(
                            "no module is called " + name,
                            "did you mean " + meant + "? If not, add [Module " + name + "]"))
                .ifPresent(slip -> found.add(slip.at(value.file().path(), value.line())));
          }
        }
      }
    }
    return found;
  }

  private List<Problem> inObject(ProjectFile object) {
    List<Problem> found = new ArrayList<>();
    for (String field : object.names()) {
      Spelling.slipFor(field, FIELDS, SHORTEST_FIELD)
          .filter(meant -> !object.has(meant))
          .ifPresent(
              meant ->
                  found.add(
                      problem("nothing reads the field " + field, "did you mean " + meant + "?")));
    }
    for (String field : PLATFORMS) {
      object.texts(field).forEach(word -> platform(word, field).ifPresent(found::add));
    }
    found.addAll(
        notAmong(
            object,
            TARGETS,
            "type of target",
            NameFilter.joined(Types.TARGETS, List.of("Program"))));
    found.addAll(
        notAmong(
            object,
            CONFIGURATIONS,
            "configuration",
            List.of("Debug", "DebugGame", "Development", "Test", "Shipping")));
    return found;
  }

  private static List<Problem> notAmong(
      ProjectFile object, List<String> fields, String what, List<String> known) {
    return fields.stream()
        .flatMap(field -> object.texts(field).stream())
        .filter(word -> known.stream().noneMatch(word::equalsIgnoreCase))
        .map(
            word ->
                problem(
                    "'" + word + "' is no " + what,
                    Spelling.mend(word, known, "use one of " + String.join(", ", known))))
        .toList();
  }

  /** A slip for a confidential name counts only on that platform, and is never corrected aloud. */
  private Optional<Problem> platform(String typed, String list) {
    // An architecture may follow the name.
    String word = typed.split(":", 2)[0];
    if (to.answersTo(word) || tree.platforms().catalog().find(word).isPresent()) {
      return Optional.empty();
    }
    if (words == null) {
      words = new PlatformWords(tree.platforms().catalog());
    }
    Optional<String> meant = words.meantBy(word);
    if (meant.isPresent()) {
      return Optional.of(
          problem(
              "no platform is called " + word + " in " + list,
              "did you mean " + meant.get() + "? If not, give it a folder in Platforms/"));
    }
    return words.isDescribed(word)
        ? Optional.empty()
        : PlatformWords.slipFor(word, to.words())
            .map(
                _ ->
                    problem(
                        "a name in " + list + " is one slip from this platform's",
                        "check its spelling"));
  }

  private static Problem problem(String cause, String mend) {
    return Problem.of("module-rules", cause, mend);
  }
}
