package dev.plinth.engine.config.commands;

import dev.plinth.internal.Folders;
import dev.plinth.paths.Directories;
import dev.plinth.paths.Located;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A host loads only its own platforms' jars, so it can read another tree's config only if they
 * match.
 */
final class PlatformJars {
  private PlatformJars() {}

  static boolean areTheSame(Directories one, Directories other) throws IOException {
    return areTheSame(one.dropFolder(), other.dropFolder())
        && areTheSame(platformsOf(one), platformsOf(other));
  }

  private static Path platformsOf(Directories side) {
    return new Located(side.project(), "").child("Platforms");
  }

  private static boolean areTheSame(Path one, Path other) throws IOException {
    List<Path> ours = jarsIn(one);
    List<Path> theirs = jarsIn(other);
    boolean same = ours.size() == theirs.size();
    for (int i = 0; same && i < ours.size(); i++) {
      same = Files.mismatch(ours.get(i), theirs.get(i)) < 0;
    }
    return same;
  }

  private static List<Path> jarsIn(Path folder) throws IOException {
    return Folders.list(folder).stream()
        .filter(file -> Folders.name(file).matches("(?i)[^.].*\\.jar") && Files.isRegularFile(file))
        .toList();
  }
}
