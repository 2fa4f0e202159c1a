package dev.plinth.engine.game.state;

import dev.plinth.engine.game.state.StateNode.Kind;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Takes a game's objects apart into nodes. It runs none of the game's code but its iterators. */
final class StateCapture {
  private final ClassLoader game;
  private final IdentityHashMap<Object, StateNode> seen = new IdentityHashMap<>();
  private final Map<Class<?>, Map<String, Field>> layouts = new HashMap<>();
  private final Queue<Runnable> unread = new ArrayDeque<>();

  private StateCapture(ClassLoader game) {
    this.game = game;
  }

  /** Works through a queue, since a linked list can be longer than any stack. */
  static StateNode of(Object game) {
    StateCapture capture = new StateCapture(game.getClass().getClassLoader());
    StateNode root = capture.node(game, Kind.OBJECT);
    while (!capture.unread.isEmpty()) {
      capture.unread.remove().run();
    }
    return root;
  }

  private @Nullable Object value(@Nullable Object value) {
    Kind kind = value == null ? null : kindOf(value);
    return value == null || kind == null ? value : node(value, kind);
  }

  private StateNode node(Object value, Kind kind) {
    StateNode known = seen.get(value);
    if (known != null) {
      return known;
    }
    Class<?> type = value instanceof Enum<?> e ? e.getDeclaringClass() : value.getClass();
    StateNode node = new StateNode(kind, type.getName());
    node.hasComparator = hasComparator(value);
    seen.put(value, node);
    unread.add(() -> read(value, node));
    return node;
  }

  private void read(Object value, StateNode node) {
    switch (node.kind) {
      case CONSTANT -> node.items.add(((Enum<?>) value).name());
      case ARRAY -> {
        for (int i = 0; i < Array.getLength(value); i++) {
          node.items.add(value(Array.get(value, i)));
        }
      }
      case LIST, SET -> {
        for (Object item : (Collection<?>) value) {
          node.items.add(value(item));
        }
      }
      case MAP -> {
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
          node.items.add(value(entry.getKey()));
          node.items.add(value(entry.getValue()));
        }
      }
      case OPTIONAL -> node.items.add(value(((Optional<?>) value).orElse(null)));
      case ATOMIC -> node.items.add(value(((AtomicReference<?>) value).get()));
      case ENTRY -> {
        node.items.add(value(((Map.Entry<?, ?>) value).getKey()));
        node.items.add(value(((Map.Entry<?, ?>) value).getValue()));
      }
      case OBJECT, CODE -> {}
    }
    if (node.kind != Kind.CONSTANT && node.kind != Kind.CODE) {
      fields(value, node);
    }
  }

  private void fields(Object value, StateNode node) {
    Map<String, Field> layout =
        layouts.computeIfAbsent(value.getClass(), c -> StateFields.of(c, game));
    for (Map.Entry<String, Field> field : layout.entrySet()) {
      try {
        node.fields.put(field.getKey(), value(field.getValue().get(value)));
      } catch (IllegalAccessException e) {
        throw new IllegalStateException("the field was made accessible", e);
      }
    }
  }

  private @Nullable Kind kindOf(Object value) {
    Class<?> type = value.getClass();
    if (type.isArray()) {
      return type.componentType().isPrimitive() ? null : Kind.ARRAY;
    }
    boolean replaceable = StateFields.isReplaceable(type, game);
    // A game's own container is its fields, unless the JDK keeps the content for it.
    if (replaceable && !(value instanceof Enum) && !inheritsContent(type)) {
      return type.isHidden() ? Kind.CODE : Kind.OBJECT;
    }
    return switch (value) {
      case Enum<?> _ -> Kind.CONSTANT;
      case Set<?> _ -> Kind.SET;
      case Collection<?> _ -> Kind.LIST;
      case Map<?, ?> _ -> Kind.MAP;
      case Optional<?> _ -> Kind.OPTIONAL;
      case AtomicReference<?> _ -> Kind.ATOMIC;
      case Map.Entry<?, ?> _ -> Kind.ENTRY;
      case Class<?> _ -> Kind.CODE;
      default -> type.isHidden() ? Kind.CODE : null;
    };
  }

  private static boolean hasComparator(Object value) {
    return (value instanceof SortedSet<?> set && set.comparator() != null)
        || (value instanceof SortedMap<?, ?> map && map.comparator() != null)
        || (value instanceof PriorityQueue<?> queue && queue.comparator() != null);
  }

  private boolean inheritsContent(Class<?> type) {
    Class<?> base = type;
    while (StateFields.isReplaceable(base, game)) {
      base = base.getSuperclass();
    }
    return (Collection.class.isAssignableFrom(base) || Map.class.isAssignableFrom(base))
        && !Modifier.isAbstract(base.getModifiers());
  }
}
