package dev.plinth.game;

import dev.plinth.Engine;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * What a game may ask of its run. It outlives builds and platforms, and is for the game's thread.
 */
@ProviderType
public interface GameContext {
  /** The engine, for config, logs and other services. What they give is in no recording. */
  Engine engine();

  /** The content of one of this game's saves. A replay gives what the recorded run was given. */
  Optional<byte[]> load(String name);

  /**
   * Stores a save at the end of the frame, whole or not at all; if the platform has just left, on
   * the next one. A replay stores nothing.
   *
   * @param name up to 64 letters, digits, dots, hyphens and underscores, starting with a letter or
   *     digit; letter case is ignored
   */
  void save(String name, byte[] content);

  /** Ends the run after this frame. */
  void quit();
}
