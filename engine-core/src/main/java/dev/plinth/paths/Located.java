package dev.plinth.paths;

import java.nio.file.Files;
import java.nio.file.Path;

/** A directory, and the reason that it is this one. */
public record Located(Path path, String why) {
  /** A folder of the directory, in the letter case that it has on disk if it exists. */
  public Path child(String name) {
    Path exact = path.resolve(name);
    String[] names = Files.exists(exact) ? null : path.toFile().list();
    for (String other : names == null ? new String[0] : names) {
      if (other.equalsIgnoreCase(name)) {
        return path.resolve(other);
      }
    }
    return exact;
  }
}
