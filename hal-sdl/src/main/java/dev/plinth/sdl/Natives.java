package dev.plinth.sdl;

import dev.plinth.paths.Directories;
import org.lwjgl.system.Configuration;

/** Points LWJGL at the native libraries that the build unpacked, so that it extracts none. */
public final class Natives {
  private Natives() {}

  /** Call before the first use of any LWJGL binding. A path that the user set is kept. */
  public static void locate(Directories directories) {
    if (Configuration.LIBRARY_PATH.get() == null) {
      Configuration.LIBRARY_PATH.set(directories.home().resolve("lib/natives").toString());
      // These came with LWJGL's jars, and hashing them at each start would only prove that again.
      Configuration.DISABLE_HASH_CHECKS.set(true);
    }
  }
}
