package dev.plinth.launcher;

import dev.plinth.PlinthException;
import dev.plinth.internal.home.Home;
import dev.plinth.launcher.dispatch.CommonOptions;
import dev.plinth.launcher.drop.DescriptorOverrides;
import dev.plinth.launcher.host.RunningHost;
import dev.plinth.launcher.trust.Signers;
import dev.plinth.paths.Directories;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The options that shape the host. They are taken out first, since the commands, and so the rest of
 * the grammar, come from the host's own registry.
 *
 * @param rest the arguments that are left for the command
 */
record HostOptions(Map<String, String> properties, List<String> rest) {
  private static final Map<String, String> OPTIONS =
      Map.of("--root", Directories.ROOT, "--project", Directories.PROJECT);

  /** Unless a project is named, one is looked for from the folder {@code here} upwards. */
  static HostOptions take(List<String> arguments, Map<String, String> environment, Path here) {
    Map<String, String> properties = RunningHost.defaults();
    preset(properties, Directories.CHECKOUT, environment.getOrDefault("PLINTH_CHECKOUT", ""));
    preset(properties, Directories.ROOT, environment.getOrDefault("PLINTH_ROOT", ""));
    preset(properties, Directories.PROJECT, environment.getOrDefault("PLINTH_PROJECT", ""));
    preset(properties, Signers.PROPERTY, environment.getOrDefault("PLINTH_TRUST", ""));
    List<String> rest = new ArrayList<>();
    for (Iterator<String> all = arguments.iterator(); all.hasNext(); ) {
      String argument = all.next();
      String[] parts = argument.split("=", 2);
      String property = OPTIONS.get(parts[0]);
      if (property != null) {
        String value = parts.length == 2 ? parts[1] : all.hasNext() ? all.next() : "";
        if (value.isEmpty()) {
          throw new PlinthException("usage", parts[0] + " needs a folder", "see 'plinth --help'");
        }
        properties.put(property, value);
      } else if (argument.startsWith("ddpi:") || argument.startsWith("-ddpi:")) {
        properties.merge(
            DescriptorOverrides.PROPERTY,
            argument.substring(argument.indexOf(':') + 1),
            (a, b) -> a + "\n" + b);
      } else {
        rest.add(argument);
        if (argument.equals("--")) {
          all.forEachRemaining(rest::add);
        }
      }
    }
    properties.put(RunningHost.CALLS_OTHERS, Boolean.toString(isCommand("platform", rest)));
    if (StagedGame.isAt(Home.find())) {
      StagedGame.adapt(Home.find(), properties, rest);
    } else if (!properties.containsKey(Directories.PROJECT)) {
      chooseProject(properties, rest, here);
    }
    return new HostOptions(properties, rest);
  }

  private static void chooseProject(
      Map<String, String> properties, List<String> arguments, Path here) {
    Directories directories = Directories.of(properties::get);
    if (!directories.project().equals(directories.root())
        && Files.isDirectory(directories.project())) {
      // The game's name chose it.
      return;
    }
    Optional<Path> found = ProjectSearch.upwards(here, directories);
    if (found.isEmpty() && isCommand("modules", arguments)) {
      found = ProjectSearch.pluginUpwards(here);
    }
    if (found.isPresent()) {
      properties.put(Directories.PROJECT, found.get().toString());
      // What lies in the root is loaded wherever the user stands.
      properties.put(Directories.FOUND, String.valueOf(!found.get().equals(directories.root())));
    } else if (needsAGame(directories.root(), arguments)) {
      Path sample = directories.home().resolve("Samples/Bricks");
      preset(properties, Directories.PROJECT, Files.isDirectory(sample) ? sample.toString() : "");
    }
  }

  /** The sample stands in, unless a root that has bundles of its own is to be staged. */
  private static boolean needsAGame(Path root, List<String> arguments) {
    return isCommand("run", arguments)
        || ((isCommand("stage", arguments) || isCommand("package", arguments))
            && !Files.exists(root.resolve("Binaries")));
  }

  /** Whether a word is the command, and not the second word of another. */
  static boolean isCommand(String word, List<String> arguments) {
    int at = arguments.indexOf(word);
    for (int i = 0; i < at; i++) {
      boolean isValue =
          i > 0
              && arguments.get(i - 1).startsWith("--")
              && !CommonOptions.isFlag(arguments.get(i - 1));
      if (!arguments.get(i).startsWith("-") && !isValue) {
        return false;
      }
    }
    return at >= 0;
  }

  private static void preset(Map<String, String> properties, String name, String value) {
    if (!value.isEmpty()) {
      properties.put(name, value);
    }
  }
}
