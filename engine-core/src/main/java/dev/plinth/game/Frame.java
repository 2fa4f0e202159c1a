package dev.plinth.game;

import org.osgi.annotation.versioning.ProviderType;

/** The timing and input of one update. Valid until that update returns. */
@ProviderType
public interface Frame {
  /** How many frames came before this one. Pauses do not count. */
  long number();

  /** The game time that this frame covers: one over the frame rate, however long it really took. */
  float seconds();

  /** What the player is doing. */
  Input input();
}
