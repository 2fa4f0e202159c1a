package dev.plinth.paths;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where the engine's folder and the root are. Each can follow from the other. */
record Installation(Located root, Located engine) {
  /**
   * @param root the folder that was named, or Plinth's own
   * @param foreign the engine to use where the root has none that was built
   */
  static Installation find(Located root, @Nullable Path foreign) {
    Path usual = root.child("Engine");
    if (foreign != null && !Files.isDirectory(usual.resolve("Binaries"))) {
      return around(
          new Located(
              foreign,
              Directories.FOREIGN_ENGINE + " names it, and " + usual + " has no Binaries folder"));
    }
    if (!Files.exists(usual) && isEngine(root.path())) {
      return around(new Located(root.path(), "the folder given as the root is itself an engine"));
    }
    return new Installation(root, new Located(usual, "it is the root's Engine folder"));
  }

  private static boolean isEngine(Path folder) {
    return Files.exists(folder.resolve("Build/Build.version"))
        || Files.exists(folder.resolve("Config/BaseEngine.ini"))
        || Files.exists(folder.resolve("Config/Base.ini"));
  }

  /** Unreal cuts the path at "/Engine", which fails for another name; the parent always serves. */
  private static Installation around(Located engine) {
    Path parent = engine.path().resolve("..").normalize();
    return new Installation(new Located(parent, "it holds the engine's folder"), engine);
  }
}
