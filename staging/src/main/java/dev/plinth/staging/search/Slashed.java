package dev.plinth.staging.search;

import java.io.File;
import java.nio.file.Path;

/** Paths as rules, manifests and reports spell them. */
public final class Slashed {
  private Slashed() {}

  /** A path with {@code /} between its names, on any system. */
  public static String of(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }
}
