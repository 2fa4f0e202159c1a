package dev.plinth.engine.game.state;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game's fields, in a form that names none of its classes and so pins no loader. It shares plain
 * arrays and JDK objects with the game, so take it only from a game that will not run again.
 */
public final class GameState {
  private final StateNode root;
  private final Map<String, @Nullable Object> firstTree;
  private final Map<String, @Nullable Object> latestTree;

  public GameState(Object game) {
    firstTree = StateTree.of(game, StateTree.FIRST);
    latestTree = StateTree.of(game, StateTree.LATEST);
    root = StateCapture.of(game);
  }

  /** Gives the state to a new build, and returns each field that had to start afresh, and why. */
  public Map<String, String> restore(Object game) {
    return StateRestore.into(game, root);
  }

  /** What {@link StateTree#of} gave for the game. */
  public Map<String, @Nullable Object> tree(int format) {
    return format == StateTree.FIRST ? firstTree : latestTree;
  }
}
