package dev.plinth.staging.stage;

import dev.plinth.config.ConfigView;
import dev.plinth.staging.secrets.SigningKeys;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a project's {@code Game} config says of staging, under the names of 5.x and of 4.x. Paths
 * are as in the output: they start with {@code Game/} or {@code Engine/}.
 */
record StageSettings(
    List<Map.Entry<String, String>> remaps,
    List<String> allowedFolders,
    List<String> deniedFolders,
    List<String> allowedConfig,
    List<String> deniedConfig,
    List<String> deniedSections,
    List<String> deniedKeys,
    List<String> javaModules) {

  static final String PROJECT = "Game/";
  private static final String STAGING = "Staging";
  private static final String PACKAGING = "/Script/UnrealEd.ProjectPackagingSettings";

  static StageSettings of(ConfigView game, String project) {
    return new StageSettings(
        game.structs(STAGING, "RemapDirectories").stream()
            .map(
                remap ->
                    Map.entry(
                        path(remap.text("From").orElse(""), project),
                        path(remap.text("To").orElse(""), project)))
            .toList(),
        paths(game, project, "AllowedDirectories", "WhitelistDirectories"),
        paths(game, project, "DisallowedDirectories"),
        paths(game, project, "AllowedConfigFiles", "WhitelistConfigFiles"),
        paths(game, project, "DisallowedConfigFiles", "BlacklistConfigFiles"),
        Stream.concat(
                Stream.of(STAGING),
                values(game, PACKAGING, "IniSectionDenylist", "IniSectionBlacklist"))
            .toList(),
        values(game, PACKAGING, "IniKeyDenylist", "IniKeyBlacklist").toList(),
        values(game, STAGING, "JavaModules")
            .flatMap(names -> Stream.of(names.split("[,\\s]+")))
            .filter(name -> !name.isEmpty())
            .toList());
  }

  /**
   * Every setting that a stage goes by. A record's own toString is slow to link, for a run that
   * does little else.
   */
  List<?> lists() {
    return List.of(
        remaps,
        allowedFolders,
        deniedFolders,
        allowedConfig,
        deniedConfig,
        deniedSections,
        deniedKeys);
  }

  /** Where a path lands in the output. */
  String remapped(String path) {
    for (Map.Entry<String, String> remap : remaps) {
      if (isWithin(path, remap.getKey())) {
        return remap.getValue() + path.substring(remap.getKey().length());
      }
    }
    return path;
  }

  /** Whether a folder must be entered, since something below it is renamed or allowed. */
  boolean leadsToException(String folder) {
    return Stream.of(
            remaps.stream().map(Map.Entry::getKey), allowedFolders.stream(), allowedConfig.stream())
        .flatMap(paths -> paths)
        .anyMatch(path -> isWithin(path, folder));
  }

  /** An ini file without what is denied. One that loses nothing keeps its very bytes. */
  byte[] cleaned(byte[] original, String file) throws IOException {
    return SigningKeys.strip(original, file, deniedSections, deniedKeys);
  }

  static boolean isWithin(String path, String folder) {
    return (path + "/").regionMatches(true, 0, folder + "/", 0, folder.length() + 1);
  }

  private static List<String> paths(ConfigView game, String project, String... keys) {
    return values(game, STAGING, keys).map(path -> path(path, project)).toList();
  }

  /** A comment after a name would otherwise keep that name from ever matching. */
  private static Stream<String> values(ConfigView game, String section, String... keys) {
    return Stream.of(keys)
        .flatMap(key -> game.list(section, key).stream())
        .map(value -> value.replaceFirst("\\s*;.*", ""));
  }

  /** Unreal starts a path with the project's name. Here that may be left out. */
  private static String path(String typed, String project) {
    String path = typed.replace('\\', '/').replaceAll("^/+|/+$", "");
    if (isWithin(path, project)) {
      return PROJECT + path.substring(Math.min(path.length(), project.length() + 1));
    }
    return isWithin(path, "Engine") || isWithin(path, "Game") ? path : PROJECT + path;
  }
}
