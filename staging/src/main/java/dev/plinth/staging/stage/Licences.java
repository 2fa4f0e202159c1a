package dev.plinth.staging.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.internal.Folders;
import dev.plinth.staging.output.Content;
import dev.plinth.staging.output.FileSelection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The licences that a game must pass on with the libraries that it takes. */
final class Licences {
  private static final Pattern NAME = Pattern.compile("`([^`]+)`");

  private Licences() {}

  /**
   * Adds Plinth's licence, the rows of the installation's index that name some jars, and the texts
   * that those rows name.
   */
  static void addTo(FileSelection selection, Path home, List<Jar> jars) throws IOException {
    Path folder = home.resolve("share/licenses");
    Set<String> shipped =
        jars.stream().map(jar -> Folders.name(jar.file())).collect(Collectors.toSet());
    List<String> table =
        Files.readAllLines(folder.resolve("README.md")).stream()
            .filter(line -> line.startsWith("|"))
            .toList();
    StringBuilder index =
        new StringBuilder(
            "# Licences of the engine and its libraries\n\nPlinth is under Apache-2.0. The texts are in this folder, and a jar may hold notices of its own.\n\n");
    for (int row = 0; row < table.size(); row++) {
      if (row < 2
          || NAME.matcher(table.get(row))
              .results()
              .anyMatch(name -> shipped.contains(name.group(1)))) {
        index.append(table.get(row)).append('\n');
      }
    }
    selection.add("share/licenses/README.md", Content.of(index.toString().getBytes(UTF_8), false));
    for (Path text : Folders.list(folder)) {
      String name = Folders.name(text);
      if (name.endsWith(".txt") && index.indexOf(name.replace(".txt", "")) >= 0) {
        selection.add("share/licenses/" + name, Content.of(text));
      }
    }
  }
}
