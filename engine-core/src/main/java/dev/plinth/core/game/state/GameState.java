package dev.plinth.core.game.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.command.Json;
import java.lang.reflect.Array;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game's fields, in a form that names none of its classes and so pins no loader. It shares plain
 * arrays and JDK objects with the game, so use it before that game runs again.
 */
public final class GameState {
  private final Node root;

  private GameState(Node root) {
    this.root = root;
  }

  public static GameState of(Object game) {
    return new GameState(
        new Capture(game.getClass().getClassLoader()).node(game, Node.Kind.OBJECT));
  }

  /** Gives the state to a new build, and returns each field that had to start afresh, and why. */
  public Map<String, String> restore(Object game) {
    return Restore.into(game, root);
  }

  /** The state as maps, lists and plain values. An object that is met again is only named. */
  public Map<String, @Nullable Object> plain() {
    Set<Node> open = Collections.newSetFromMap(new IdentityHashMap<>());
    open.add(root);
    return fields(root, open);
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

  private static Map<String, @Nullable Object> fields(Node node, Set<Node> met) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    node.fields.forEach((name, value) -> fields.put(name, plain(value, met)));
    return fields;
  }

  private static @Nullable Object plain(@Nullable Object value, Set<Node> met) {
    return switch (value) {
      case null -> null;
      case Node node -> plainNode(node, met);
      case Number _, Boolean _, Character _, String _ -> value;
      case CharSequence text -> text.toString();
      case Object array when array.getClass().isArray() ->
          IntStream.range(0, Array.getLength(array)).mapToObj(i -> Array.get(array, i)).toList();
      default -> "(" + value.getClass().getSimpleName() + ")";
    };
  }

  private static @Nullable Object plainNode(Node node, Set<Node> met) {
    return switch (node.kind) {
      case CODE -> "(code)";
      case CONSTANT, OPTIONAL -> plain(node.items.getFirst(), met);
      case OBJECT -> met.add(node) ? fields(node, met) : "(the same " + node.type + ")";
      case ARRAY, LIST, SET, MAP -> met.add(node) ? items(node, met) : "(the same container)";
    };
  }

  private static List<@Nullable Object> items(Node node, Set<Node> met) {
    List<@Nullable Object> items = new ArrayList<>();
    for (int i = 0; i < node.items.size(); i++) {
      Object item = plain(node.items.get(i), met);
      if (node.kind == Node.Kind.MAP) {
        item = Arrays.asList(item, plain(node.items.get(++i), met));
      }
      items.add(item);
    }
    if (node.kind == Node.Kind.SET || node.kind == Node.Kind.MAP) {
      // The order of a hashed container differs from one run to the next.
      items.sort(Comparator.comparing(String::valueOf));
    }
    return items;
  }
}
