package dev.plinth.platform.xxx;

import dev.plinth.config.Config;
import dev.plinth.hal.PlatformContext;
import dev.plinth.log.Verbosity;
import dev.plinth.paths.AtomicFile;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The folder that stands in for the console's television. It holds the latest run only. */
final class Capture {
  private final PlatformContext context;
  private final Path folder;

  /**
   * How much to keep. The virtual clock lets a game run thousands of frames a second, so there have
   * to be limits.
   */
  record Limits(int frameInterval, int mostFrames, int mostSoundSeconds) {
    static Limits of(PlatformContext context) {
      Config config = context.engine().service(Config.class);
      return config.view("Game", context.platform().name()).bind("XXX.Capture", Limits.class);
    }
  }

  /** Deletes the files of this kind that an earlier run left. */
  Capture(PlatformContext context, String glob) throws IOException {
    this.context = context;
    folder = Files.createDirectories(context.savedDirectory().resolve("Capture"));
    try (DirectoryStream<Path> stale = Files.newDirectoryStream(folder, glob)) {
      for (Path file : stale) {
        Files.deleteIfExists(file);
      }
    }
  }

  interface Content {
    byte[] bytes() throws IOException;
  }

  /** Says whether it worked. A full disk is no fault of the console, so it only warns. */
  boolean write(String name, Content content) {
    try {
      AtomicFile.write(folder.resolve(name), content.bytes());
      return true;
    } catch (IOException e) {
      context.log().log(Verbosity.Warning, name + " was not captured: " + e);
      return false;
    }
  }

  void sayFull(String key) {
    context.log().log(
        Verbosity.Warning, "The capture ends here; raise [XXX.Capture] " + key + " for more");
  }
}
