package dev.plinth.engine.game.state;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An object of a game, with its class reduced to a name. Nodes are shared wherever the objects
 * were, so they may form cycles. Values of the JDK and of the engine are kept as they are.
 */
final class StateNode {
  /** How many objects deep a walk recurses, before it puts the rest off. */
  static final int DEEPEST = 50;

  enum Kind {
    OBJECT,
    /** An enum's constant; its one item is the name. */
    CONSTANT,
    ARRAY,
    LIST,
    SET,
    /** Its items are keys and values in turn. */
    MAP,
    OPTIONAL,
    /** An {@code AtomicReference}. */
    ATOMIC,
    /** A map's entry on its own; its items are the key and the value. */
    ENTRY,
    /** A lambda or a class, which means nothing in another build. */
    CODE
  }

  final Kind kind;
  final String type;
  final Map<String, @Nullable Object> fields = new LinkedHashMap<>();
  final List<@Nullable Object> items = new ArrayList<>();
  boolean hasComparator;

  StateNode(Kind kind, String type) {
    this.kind = kind;
    this.type = type;
  }
}
