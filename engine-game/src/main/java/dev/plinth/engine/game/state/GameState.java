package dev.plinth.engine.game.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.command.Json;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game's fields, in a form that names none of its classes and so pins no loader. It shares plain
 * arrays and JDK objects with the game, so use it before that game runs again.
 */
public final class GameState {
  private final StateNode root;

  private GameState(StateNode root) {
    this.root = root;
  }

  public static GameState of(Object game) {
    return new GameState(StateCapture.of(game));
  }

  /** Gives the state to a new build, and returns each field that had to start afresh, and why. */
  public Map<String, String> restore(Object game) {
    return StateRestore.into(game, root);
  }

  /** The state as maps, lists and plain values. An object that is met again is only named. */
  public Map<String, @Nullable Object> plain() {
    return StateTree.of(root);
  }

  /** A hash that is the same wherever {@link #plain()} is. */
  public String digest() {
    try {
      byte[] text = Json.line(plain()).getBytes(UTF_8);
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
