package dev.plinth.engine.game.state;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What static final fields held before their build played. When two builds differ in such a field,
 * only this tells whether play changed it or an edit did.
 */
public final class InitialConstants {
  private static final Map<Class<?>, Map<String, String>> DIGESTS =
      Collections.synchronizedMap(new WeakHashMap<>());

  private InitialConstants() {}

  /**
   * Looks at a game that was just made: at its class, and at those of its fields' objects. Looking
   * at others would run their initialisers early.
   */
  public static void note(Object game) {
    StateFields fields = new StateFields(game);
    try {
      Stream.concat(
              Stream.of(game),
              fields.of(game.getClass()).values().stream().map(field -> field.get(game)))
          .filter(Objects::nonNull)
          .map(Object::getClass)
          .filter(type -> fields.isReplaceable(type) && !type.isHidden())
          .forEach(type -> note(type, fields));
    } catch (RuntimeException | LinkageError expected) {
      // The game must start even if its objects cannot be read. A swap then names what is in doubt.
    }
  }

  /** Only the first look at a class counts. */
  static void note(Class<?> owner, StateFields fields) {
    if (!DIGESTS.containsKey(owner)) {
      Map<String, String> digests = new HashMap<>();
      Initialisers.constants(owner)
          .forEach(
              (name, value) -> {
                if (!(value instanceof String || value instanceof Enum)) {
                  digests.put(name, StateTree.digestOf(value, fields));
                }
              });
      DIGESTS.put(owner, digests);
    }
  }

  /** The digest of a field's first value, or null if its class was not looked at. */
  static @Nullable String digest(Class<?> owner, String field) {
    return DIGESTS.getOrDefault(owner, Map.of()).get(field);
  }
}
