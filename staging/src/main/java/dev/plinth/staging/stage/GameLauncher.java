package dev.plinth.staging.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.command.Json;
import dev.plinth.internal.Folders;
import dev.plinth.platform.Platform;
import dev.plinth.staging.output.Content;
import dev.plinth.staging.output.FileSelection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The part of Plinth's installation that a game takes along: the launcher, its script, and the
 * libraries and natives that the game's bundles lead to. A platform says in {@code [Staging]} of
 * its descriptor which script and natives are its own; one that does not gets them all.
 *
 * @param lineage the platform, its ancestors and its lenders
 */
record GameLauncher(Path home, List<Platform> lineage) {

  private record Game(int formatVersion, String name, String platform) {}

  /** Whether every game has a jar: the launcher, and the engine whose services it looks up. */
  static boolean isEssential(Jar jar) {
    return Folders.name(jar.file()).matches("plinth-(launcher|engine-\\w+)\\.jar");
  }

  /** The jars of {@code lib/}. */
  List<Jar> libraries() throws IOException {
    List<Jar> jars = new ArrayList<>();
    for (Path file : Folders.list(home.resolve("lib"))) {
      if (Folders.name(file).endsWith(".jar")) {
        jars.add(Jar.read(file));
      }
    }
    return jars;
  }

  /** Adds the scripts, the natives of some jars, and the file that makes the launcher a game's. */
  void addTo(FileSelection selection, List<Jar> jars, String name, Platform platform)
      throws IOException {
    List<String> scripts = said("Script");
    for (String folder : List.of("bin", "lib")) {
      for (Path file : Folders.list(home.resolve(folder))) {
        String script = Folders.name(file);
        String type = script.contains(".") ? script.substring(script.indexOf('.') + 1) : "sh";
        if ((folder.equals("bin") || script.startsWith("jdk."))
            && (scripts.isEmpty() || scripts.contains(type))) {
          selection.add(
              folder + "/" + script, Content.of(Files.readAllBytes(file), folder.equals("bin")));
        }
      }
    }
    selection.add("lib/jvm.options", Content.of(home.resolve("lib/jvm.options")));
    List<String> systems = said("Natives");
    for (Path system : Folders.list(home.resolve("lib/natives"))) {
      if (systems.isEmpty() || systems.contains(Folders.name(system))) {
        selection
            .gather(home, system, (_, _) -> Optional.empty())
            .forEach(
                (path, file) -> {
                  if (jars.stream().anyMatch(jar -> jar.gives().contains(packageOf(path)))) {
                    selection.add(path, Content.of(file));
                  }
                });
      }
    }
    Licences.addTo(selection, home, jars);
    String game = Json.pretty(new Game(1, name, platform.name().toString())) + "\n";
    selection.add("lib/game.json", Content.of(game.getBytes(UTF_8), false));
  }

  /** A native lies at {@code lib/natives/SYSTEM/ARCHITECTURE/} and then its library's package. */
  private static String packageOf(String path) {
    List<String> names = List.of(path.split("/", -1));
    return String.join(".", names.subList(Math.min(4, names.size() - 1), names.size() - 1));
  }

  private List<String> said(String key) {
    return lineage.stream()
        .flatMap(platform -> platform.info().sections("Staging").stream())
        .flatMap(section -> section.list(key).stream())
        .toList();
  }
}
