package dev.plinth.engine.game.replay;

import dev.plinth.engine.game.input.InputState;
import java.util.List;

/** Gives a recording's input back, frame by frame. */
public final class Playback {
  private final InputState state = new InputState();
  private final List<Recording.Change> changes;
  private int next;

  public Playback(Recording recording) {
    changes = recording.changes();
  }

  /** The input of a frame. Frames are asked for in order. */
  public InputState input(long frame) {
    state.beginFrame();
    while (next < changes.size() && changes.get(next).frame() <= frame) {
      Recording.Change change = changes.get(next++);
      change.values().forEach((name, value) -> state.control(name).set(value));
      change.pressed().forEach(name -> state.control(name).press());
    }
    return state;
  }
}
