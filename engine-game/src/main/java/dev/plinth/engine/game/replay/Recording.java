package dev.plinth.engine.game.replay;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A play as it was recorded. It holds actions and not keys, so it plays under any bindings.
 *
 * @param format which tree of the state its digest is of
 * @param saves what the game read from storage
 * @param stateDigest how the play ended; empty if the run was killed
 */
public record Recording(
    int format,
    String game,
    int frameRate,
    List<Change> changes,
    Map<String, byte[]> saves,
    long frames,
    Optional<String> stateDigest) {

  /** The controls that took a new value in one frame, and those that were pressed. */
  public record Change(long frame, Map<String, Float> values, List<String> pressed) {}
}
