package dev.plinth.staging.export;

import dev.plinth.ini.IniText;
import dev.plinth.staging.search.PathPatterns;
import dev.plinth.staging.search.Slashed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the Perforce ignore files at, above and below a project name. Letter case is ignored. For
 * one thread.
 */
final class PerforceIgnored {
  private final List<String> names =
      new ArrayList<>(List.of(".p4ignore", ".p4ignore.txt", "p4ignore.txt"));
  private final Map<Path, PathPatterns> rules = new HashMap<>();

  PerforceIgnored() {
    names.addAll(List.of(System.getenv().getOrDefault("P4IGNORE", "").split(";", -1)));
  }

  /** The nearest file with a rule for the path decides. */
  boolean test(Path file) throws IOException {
    for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
      Optional<Boolean> ignored = rulesIn(folder).match(Slashed.of(folder.relativize(file)));
      if (ignored.isPresent()) {
        return ignored.get();
      }
    }
    return false;
  }

  private PathPatterns rulesIn(Path folder) throws IOException {
    PathPatterns known = rules.get(folder);
    if (known == null) {
      List<String> lines = new ArrayList<>();
      for (String name : names) {
        if (Files.isRegularFile(folder.resolve(name))) {
          IniText.read(folder.resolve(name))
              .text()
              .lines()
              .map(
                  line ->
                      line.strip()
                          .replace('\\', '/')
                          .replaceAll("(?<![^/!])\\.\\.\\.(?=\\.)", "**/*")
                          .replace("...", "**"))
              // Unlike git, Perforce anchors a rule only by a slash at its start.
              .map(line -> line.replaceFirst("^(!?)(?=[^/#!].*/.)", "$1**/"))
              .forEach(lines::add);
        }
      }
      known = new PathPatterns(lines, true);
      rules.put(folder, known);
    }
    return known;
  }
}
