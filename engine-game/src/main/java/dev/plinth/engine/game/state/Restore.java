package dev.plinth.engine.game.state;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.AbstractMap.SimpleEntry;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Builds nodes into a new build's objects. Where that build's initialisers already made an object
 * of the right class, it is filled in, so that added fields and comparators keep their values.
 */
final class Restore {
  private final ClassLoader game;
  private final Instances instances = new Instances();
  private final IdentityHashMap<Node, Object> built = new IdentityHashMap<>();
  private final Set<Object> taken = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Map<Class<?>, Map<String, Field>> layouts = new HashMap<>();
  private final Map<String, String> losses = new TreeMap<>();
  private final Queue<Runnable> postponed = new ArrayDeque<>();
  private int depth;

  private Restore(ClassLoader game) {
    this.game = game;
  }

  /** Fills the game, and returns a reason for each field that could not take its old value. */
  static Map<String, String> into(Object game, Node state) {
    Restore restore = new Restore(game.getClass().getClassLoader());
    restore.built.put(state, game);
    restore.taken.add(game);
    restore.fields(state, game);
    while (!restore.postponed.isEmpty()) {
      restore.postponed.remove().run();
    }
    return restore.losses;
  }

  private void fields(Node node, Object target) {
    Map<String, Field> layout =
        layouts.computeIfAbsent(target.getClass(), type -> Fields.of(type, game));
    // Plain values go first: a cycle may put this object in a set, which hashes them.
    for (boolean nested : new boolean[] {false, true}) {
      node.fields.forEach(
          (name, old) -> {
            Field field = layout.get(name);
            if (field != null && (old instanceof Node) == nested) {
              field(field, target, old);
            }
          });
    }
  }

  private void field(Field field, Object target, @Nullable Object old) {
    String name = field.getDeclaringClass().getSimpleName() + "." + field.getName();
    try {
      Object initial = field.get(target);
      if (!(old instanceof Node node && node.kind == Node.Kind.CODE && initial != null)) {
        field.set(target, Instances.fitted(value(old, initial, name), field.getType()));
      }
    } catch (ReflectiveOperationException | Instances.Misfit e) {
      losses.put(name, Instances.reason(e));
    }
  }

  private @Nullable Object value(@Nullable Object old, @Nullable Object initial, String field)
      throws ReflectiveOperationException {
    if (!(old instanceof Node node)) {
      return old;
    }
    Object done = built.get(node);
    if (done != null) {
      return done;
    }
    return switch (node.kind) {
      case CODE -> throw new Instances.Misfit("a lambda or a class cannot move to another build");
      case CONSTANT -> Instances.constant(type(node), String.valueOf(node.items.getFirst()));
      case OPTIONAL -> Optional.ofNullable(value(node.items.getFirst(), null, field));
      case ATOMIC -> atomic(node, field);
      case ENTRY -> entry(node, field);
      case ARRAY -> array(node, initial, field);
      case OBJECT -> type(node).isRecord() ? record(node, field) : object(node, initial);
      case LIST, SET, MAP -> container(node, initial, field);
    };
  }

  private Object object(Node node, @Nullable Object initial) throws ReflectiveOperationException {
    Object target = isUsable(initial, node) ? requireNonNull(initial) : instances.of(type(node));
    built.put(node, target);
    // Depth first, so that a key is whole when it is hashed; but not down a whole linked list.
    if (depth < Node.DEEPEST) {
      depth++;
      fields(node, target);
      depth--;
    } else {
      postponed.add(() -> fields(node, target));
    }
    return target;
  }

  private Object atomic(Node node, String field) throws ReflectiveOperationException {
    AtomicReference<@Nullable Object> target = new AtomicReference<>();
    built.put(node, target);
    target.set(value(node.items.getFirst(), null, field));
    return target;
  }

  private Object entry(Node node, String field) throws ReflectiveOperationException {
    Map.Entry<@Nullable Object, @Nullable Object> target =
        new SimpleEntry<>(value(node.items.getFirst(), null, field), null);
    built.put(node, target);
    target.setValue(value(node.items.getLast(), null, field));
    return target;
  }

  private Object record(Node node, String field) throws ReflectiveOperationException {
    RecordComponent[] components = type(node).getRecordComponents();
    @Nullable Object[] values = new Object[components.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = value(node.fields.get(components[i].getName()), null, field);
    }
    // A cycle through the record has built it already.
    if (!built.containsKey(node)) {
      built.put(node, Instances.record(type(node), values));
    }
    return requireNonNull(built.get(node));
  }

  private Object array(Node node, @Nullable Object initial, String field)
      throws ReflectiveOperationException {
    Class<?> element = type(node).componentType();
    Object array = Array.newInstance(element, node.items.size());
    built.put(node, array);
    Object[] initials = initial instanceof Object[] made ? made : new Object[0];
    for (int i = 0; i < node.items.size(); i++) {
      Object item = value(node.items.get(i), i < initials.length ? initials[i] : null, field);
      Array.set(array, i, Instances.fitted(item, element));
    }
    return array;
  }

  @SuppressWarnings("unchecked") // The items came out of a container of the same kind.
  private Object container(Node node, @Nullable Object initial, String field)
      throws ReflectiveOperationException {
    Object target =
        isUsable(initial, node) && Instances.emptied(requireNonNull(initial))
            ? initial
            : Instances.container(type(node), node);
    built.put(node, target);
    fields(node, target);
    for (int i = 0; i < node.items.size(); i += node.kind == Node.Kind.MAP ? 2 : 1) {
      try {
        Object item = value(node.items.get(i), null, field);
        if (node.kind == Node.Kind.MAP) {
          Object mapped = value(node.items.get(i + 1), null, field);
          ((Map<@Nullable Object, @Nullable Object>) target).put(item, mapped);
        } else {
          ((Collection<@Nullable Object>) target).add(item);
        }
      } catch (ReflectiveOperationException | Instances.Misfit | ClassCastException e) {
        losses.put("an item of " + field, Instances.reason(e));
      }
    }
    return target;
  }

  private boolean isUsable(@Nullable Object initial, Node node) {
    return initial != null && initial.getClass().getName().equals(node.type) && taken.add(initial);
  }

  private Class<?> type(Node node) throws ClassNotFoundException {
    return Class.forName(node.type, true, game);
  }
}
