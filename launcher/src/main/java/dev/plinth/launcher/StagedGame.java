package dev.plinth.launcher;

import dev.plinth.PlinthException;
import dev.plinth.internal.json.ProjectFile;
import dev.plinth.launcher.dispatch.CommonOptions;
import dev.plinth.paths.Directories;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What makes this launcher a game's: the file that {@code plinth stage} puts beside it. */
final class StagedGame {
  private static final String FILE = "lib/game.json";

  private StagedGame() {}

  static boolean isAt(Path home) {
    return Files.exists(home.resolve(FILE));
  }

  /** Points the host at the game's own folders, and makes {@code run} the default command. */
  static void adapt(Path home, Map<String, String> properties, List<String> arguments) {
    ProjectFile game;
    try {
      game = ProjectFile.read(home.resolve(FILE));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (!game.text("formatVersion").orElse("").equals("1")) {
      throw new PlinthException(
          "installation-broken", FILE + " is in another format", "stage the game again");
    }
    properties.put(Directories.STAGED, "true");
    properties.put(Directories.ROOT, home.toString());
    properties.put(Directories.PROJECT, home.resolve("Game").toString());
    game.text("name").ifPresent(name -> properties.put(Directories.GAME, name));
    if (arguments.isEmpty()
        || (arguments.getFirst().startsWith("-")
            && !CommonOptions.isVersion(arguments.getFirst())
            && !HostOptions.isCommand("run", arguments))) {
      arguments.addFirst("run");
    }
    if (HostOptions.isCommand("run", arguments)
        && arguments.stream().noneMatch(argument -> argument.startsWith("--platform"))) {
      game.text("platform").ifPresent(name -> arguments.add("--platform=" + name));
    }
  }
}
