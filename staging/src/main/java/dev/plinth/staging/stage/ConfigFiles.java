package dev.plinth.staging.stage;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Which files below a {@code Config/} folder a game reads.
 *
 * @param chain the names of the platform and its ancestors, in a set that ignores case
 */
record ConfigFiles(Set<String> chain) {
  private static final String GAME_TYPES =
      "(engine|game|input|gameusersettings|deviceprofiles|scalability|hardware|compat|runtimeoptions|installbundle|gameplaytags)";
  private static final Pattern KNOWN =
      Pattern.compile(GAME_TYPES + "|datadrivenplatforminfo|configredirects|pluginbase|");
  private static final Pattern OF_ANOTHER = Pattern.compile(".+" + GAME_TYPES);
  private static final Pattern TOOLS_ONLY =
      Pattern.compile(
          "editor.*|.*(editor|lightmass|pakfilerules|crypto|encryption)|modules|filterplugin|consolevariables|dedicatedserver.*");
  private static final Pattern LAYER = Pattern.compile("^(default|base|generated|shippable)+");
  private static final List<String> FOLDERS = List.of("layouts", "tags");

  /** Why something stays out, given its path below {@code Config/}. */
  Optional<String> objection(List<String> names, boolean folder) {
    String first = names.getFirst();
    if ((folder || names.size() > 1) && !chain.contains(first) && !FOLDERS.contains(lower(first))) {
      return Optional.of("this platform reads no config there");
    }
    if (folder || FOLDERS.contains(lower(first))) {
      return Optional.empty();
    }
    String name = names.getLast();
    if (!isIni(name)) {
      return Optional.of("it is no ini file");
    } else if (lower(name).startsWith("user") || TOOLS_ONLY.matcher(type(name)).matches()) {
      return Optional.of("only the editor, the build, a server or one user reads it");
    }
    boolean shared = lower(name).startsWith("default") || names.size() > 1;
    return !shared && !isKnownType(name) && OF_ANOTHER.matcher(type(name)).matches()
        ? Optional.of("it is another platform's")
        : Optional.empty();
  }

  boolean isKnownType(String name) {
    return KNOWN.matcher(type(name)).matches();
  }

  static boolean isIni(String name) {
    return lower(name).endsWith(".ini");
  }

  /** What is left of an ini's name without the layer and the platform. */
  private String type(String name) {
    String stem =
        LAYER.matcher(lower(name).substring(0, name.length() - ".ini".length())).replaceFirst("");
    int platform =
        chain.stream()
            .filter(link -> stem.startsWith(lower(link)))
            .mapToInt(String::length)
            .max()
            .orElse(0);
    return stem.substring(platform);
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
