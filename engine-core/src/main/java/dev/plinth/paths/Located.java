package dev.plinth.paths;

import dev.plinth.internal.Folders;
import java.io.IOException;
import java.nio.file.Path;

/** A directory, and the reason that it is this one. */
public record Located(Path path, String why) {
  /** A folder of the directory, in the letter case that it has on disk if it exists. */
  public Path child(String name) {
    try {
      return Folders.find(path, name).orElse(path.resolve(name));
    } catch (IOException unreadable) {
      return path.resolve(name);
    }
  }
}
