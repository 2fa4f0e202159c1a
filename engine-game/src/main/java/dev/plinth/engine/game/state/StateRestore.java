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
final class StateRestore {
  private final ClassLoader game;
  private final ObjectFactory factory = new ObjectFactory();
  private final IdentityHashMap<StateNode, Object> built = new IdentityHashMap<>();
  private final Set<Object> taken = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Map<Class<?>, Map<String, Field>> layouts = new HashMap<>();
  private final Map<String, String> losses = new TreeMap<>();
  private final Queue<Runnable> postponed = new ArrayDeque<>();
  private int depth;

  private StateRestore(ClassLoader game) {
    this.game = game;
  }

  /** Fills the game, and returns a reason for each field that could not take its old value. */
  static Map<String, String> into(Object game, StateNode state) {
    StateRestore restore = new StateRestore(game.getClass().getClassLoader());
    restore.built.put(state, game);
    restore.taken.add(game);
    restore.fields(state, game);
    while (!restore.postponed.isEmpty()) {
      restore.postponed.remove().run();
    }
    return restore.losses;
  }

  private void fields(StateNode node, Object target) {
    Map<String, Field> layout =
        layouts.computeIfAbsent(target.getClass(), type -> StateFields.of(type, game));
    // Plain values go first: a cycle may put this object in a set, which hashes them.
    for (boolean nested : new boolean[] {false, true}) {
      node.fields.forEach(
          (name, old) -> {
            Field field = layout.get(name);
            if (field != null && (old instanceof StateNode) == nested) {
              field(field, target, old);
            }
          });
    }
  }

  private void field(Field field, Object target, @Nullable Object old) {
    String name = field.getDeclaringClass().getSimpleName() + "." + field.getName();
    try {
      Object initial = field.get(target);
      if (!(old instanceof StateNode node && node.kind == StateNode.Kind.CODE && initial != null)) {
        field.set(target, ObjectFactory.fitted(value(old, initial, name), field.getType()));
      }
    } catch (ReflectiveOperationException | ObjectFactory.Incompatible e) {
      losses.put(name, ObjectFactory.reason(e));
    }
  }

  private @Nullable Object value(@Nullable Object old, @Nullable Object initial, String field)
      throws ReflectiveOperationException {
    if (!(old instanceof StateNode node)) {
      return old;
    }
    Object done = built.get(node);
    if (done != null) {
      return done;
    }
    return switch (node.kind) {
      case CODE ->
          throw new ObjectFactory.Incompatible("a lambda or a class cannot move to another build");
      case CONSTANT -> ObjectFactory.constant(type(node), String.valueOf(node.items.getFirst()));
      case OPTIONAL -> Optional.ofNullable(value(node.items.getFirst(), null, field));
      case ATOMIC -> atomic(node, field);
      case ENTRY -> entry(node, field);
      case ARRAY -> array(node, initial, field);
      case OBJECT -> type(node).isRecord() ? record(node, field) : object(node, initial);
      case LIST, SET, MAP -> container(node, initial, field);
    };
  }

  private Object object(StateNode node, @Nullable Object initial)
      throws ReflectiveOperationException {
    Object target = isUsable(initial, node) ? requireNonNull(initial) : factory.of(type(node));
    built.put(node, target);
    // Depth first, so that a key is whole when it is hashed; but not down a whole linked list.
    if (depth < StateNode.DEEPEST) {
      depth++;
      fields(node, target);
      depth--;
    } else {
      postponed.add(() -> fields(node, target));
    }
    return target;
  }

  private Object atomic(StateNode node, String field) throws ReflectiveOperationException {
    AtomicReference<@Nullable Object> target = new AtomicReference<>();
    built.put(node, target);
    target.set(value(node.items.getFirst(), null, field));
    return target;
  }

  private Object entry(StateNode node, String field) throws ReflectiveOperationException {
    Map.Entry<@Nullable Object, @Nullable Object> target =
        new SimpleEntry<>(value(node.items.getFirst(), null, field), null);
    built.put(node, target);
    target.setValue(value(node.items.getLast(), null, field));
    return target;
  }

  private Object record(StateNode node, String field) throws ReflectiveOperationException {
    RecordComponent[] components = type(node).getRecordComponents();
    @Nullable Object[] values = new Object[components.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = value(node.fields.get(components[i].getName()), null, field);
    }
    // A cycle through the record has built it already.
    if (!built.containsKey(node)) {
      built.put(node, ObjectFactory.record(type(node), values));
    }
    return requireNonNull(built.get(node));
  }

  private Object array(StateNode node, @Nullable Object initial, String field)
      throws ReflectiveOperationException {
    Class<?> element = type(node).componentType();
    Object array = Array.newInstance(element, node.items.size());
    built.put(node, array);
    Object[] initials = initial instanceof Object[] made ? made : new Object[0];
    for (int i = 0; i < node.items.size(); i++) {
      Object item = value(node.items.get(i), i < initials.length ? initials[i] : null, field);
      Array.set(array, i, ObjectFactory.fitted(item, element));
    }
    return array;
  }

  @SuppressWarnings("unchecked") // The items came out of a container of the same kind.
  private Object container(StateNode node, @Nullable Object initial, String field)
      throws ReflectiveOperationException {
    Object target =
        isUsable(initial, node) && ObjectFactory.emptied(requireNonNull(initial))
            ? initial
            : ObjectFactory.container(type(node), node);
    built.put(node, target);
    fields(node, target);
    for (int i = 0; i < node.items.size(); i += node.kind == StateNode.Kind.MAP ? 2 : 1) {
      try {
        Object item = value(node.items.get(i), null, field);
        if (node.kind == StateNode.Kind.MAP) {
          Object mapped = value(node.items.get(i + 1), null, field);
          ((Map<@Nullable Object, @Nullable Object>) target).put(item, mapped);
        } else {
          ((Collection<@Nullable Object>) target).add(item);
        }
      } catch (ReflectiveOperationException | ObjectFactory.Incompatible | ClassCastException e) {
        losses.put("an item of " + field, ObjectFactory.reason(e));
      }
    }
    return target;
  }

  private boolean isUsable(@Nullable Object initial, StateNode node) {
    return initial != null && initial.getClass().getName().equals(node.type) && taken.add(initial);
  }

  private Class<?> type(StateNode node) throws ClassNotFoundException {
    return Class.forName(node.type, true, game);
  }
}
