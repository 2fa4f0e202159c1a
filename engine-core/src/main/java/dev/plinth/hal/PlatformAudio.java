package dev.plinth.hal;

import java.io.IOException;

/** Opens sound output. Safe on any thread. */
public interface PlatformAudio {
  /**
   * Opens the default output. A machine with none gives a {@link SilentSound}.
   *
   * @throws IOException if the platform sends sound to a file, and cannot make it
   */
  Sound open() throws IOException;
}
