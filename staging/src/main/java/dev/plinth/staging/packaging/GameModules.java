package dev.plinth.staging.packaging;

import dev.plinth.PlinthException;
import dev.plinth.staging.output.Content;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Works out which modules of a JDK a staged game needs. */
public final class GameModules {
  /** The player's system may use any encoding, whatever the game does. */
  private static final List<String> ALWAYS = List.of("java.base", "jdk.charsets");

  /** Parts of the engine's libraries that it never reaches, and that would bring large modules. */
  private static final Pattern UNUSED =
      Pattern.compile("org/ini4j/(spi/BeanTool|IniPreferences).*|com/google/gson/internal/sql/.*");

  /** Modules that no class names, since they give services, and the API that looks those up. */
  private static final Map<String, Pattern> PROVIDERS =
      Map.of(
          "jdk.localedata",
          Pattern.compile(
              "java/(text/.*|time/(format/.*|temporal/WeekFields)"
                  + "|util/(Locale|Currency|(Gregorian)?Calendar|Formatter|Scanner|TimeZone))"),
          "jdk.zipfs",
          Pattern.compile("java/nio/file/(FileSystems|spi/.*)"),
          "jdk.accessibility",
          Pattern.compile("(java/awt|javax/swing)/.*"),
          "jdk.management",
          Pattern.compile("(java/lang|javax)/management/.*"),
          "jdk.naming.dns",
          Pattern.compile("javax/naming/.*"),
          "jdk.compiler",
          Pattern.compile("javax/tools/ToolProvider"),
          "jdk.crypto.mscapi",
          Pattern.compile("java/security/KeyStore|javax/net/ssl/.*"));

  private GameModules() {}

  /**
   * Those that its code leads to, without what they require in turn.
   *
   * @param asked more, from the game's config
   * @throws PlinthException if the JDK lacks one of those, or is too old for the code
   */
  public static SortedSet<String> of(
      Map<String, Content> staged, List<String> asked, Jdk jdk, Path scratch) throws IOException {
    // The engine's libraries only probe for what they name in strings.
    NamedClasses engine = new NamedClasses(scratch, false, UNUSED.asMatchPredicate());
    NamedClasses game = new NamedClasses(scratch, true, _ -> false);
    for (Map.Entry<String, Content> file : staged.entrySet()) {
      if (NamedClasses.isCode(file.getKey())) {
        try (InputStream in = file.getValue().open()) {
          (file.getKey().startsWith("lib/") ? engine : game).read(file.getKey(), in);
        }
      }
    }
    NamedClasses newer = game.newest > engine.newest ? game : engine;
    if (newer.newest > jdk.feature()) {
      throw jdk.unfit(
          "it is " + jdk.summary() + ", and " + newer.newestFile + " needs Java " + newer.newest,
          "give a newer one with --jdk, or compile with --release " + jdk.feature());
    }
    try (JdkContents contents = new JdkContents(jdk)) {
      SortedSet<String> modules = new TreeSet<>(ALWAYS);
      PROVIDERS.forEach(
          (module, api) -> {
            if (game.names.stream().anyMatch(api.asMatchPredicate())) {
              modules.add(module);
            }
          });
      modules.retainAll(contents.modules());
      for (String module : asked) {
        if (!contents.modules().contains(module)) {
          throw jdk.unfit(
              "it has no module " + module + ", which JavaModules in the Game config names",
              "mend the name, or give a whole JDK with --jdk");
        }
        modules.add(module);
      }
      modules.addAll(contents.modulesOf(engine.names));
      modules.addAll(contents.modulesOf(game.names));
      return modules;
    }
  }
}
