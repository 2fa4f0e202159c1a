package dev.plinth.engine.game.state;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.plinth.engine.game.state.StateNode.Kind;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Builds nodes into a new build's objects: each is made when it is first met, and filled later.
 * Where that build's initialisers already made an object of the right class, it is filled in, so
 * that added fields keep their values and transient ones stay attached.
 */
final class StateRestore {
  private record Unfilled(StateNode node, Object target, boolean initialised) {}

  private final StateFields fields;
  private final ObjectFactory factory;
  private final Map<StateNode, Object> built = new HashMap<>();
  private final Queue<Unfilled> unfilled = new ArrayDeque<>();
  private final StateRepair repair;

  private StateRestore(Object game) {
    fields = new StateFields(game);
    factory = new ObjectFactory(game, fields);
    repair = new StateRepair(fields, built);
  }

  /** Fills the game, and returns a reason for each field that could not take its old value. */
  static Map<String, String> into(Object game, StateNode root) {
    StateRestore restore = new StateRestore(game);
    restore.built.put(root, game);
    restore.unfilled.add(new Unfilled(root, game, true));
    while (!restore.unfilled.isEmpty()) {
      restore.fill(restore.unfilled.remove());
    }
    return restore.repair.finish();
  }

  private void fill(Unfilled next) {
    StateNode node = next.node();
    Object target = next.target();
    if (target instanceof Object[] array) {
      fill(node, array);
      return;
    }
    fields
        .of(target.getClass())
        .forEach(
            (name, field) -> {
              if (node.fields.containsKey(name)) {
                fill(next, field, node.fields.get(name));
              } else if (target.getClass().isHidden()) {
                repair.lose(node, "its lambda now uses other values");
              } else if (!next.initialised()
                  && !(node.kind == Kind.WHOLE && field.field.getType().isPrimitive())) {
                repair.uninitialised(field.toString());
              }
            });
    if (node.isContainer) {
      repair.filled(node);
      node.items.forEach(item -> value(item, null, Object.class));
    }
    if (!next.initialised()) {
      node.transients.forEach(repair::uninitialised);
    }
  }

  private void fill(Unfilled owner, StateField field, @Nullable Object old) {
    Object target = owner.target();
    Object initial = field.get(target);
    boolean own =
        owner.node().kind == Kind.OBJECT && fields.isReplaceable(field.field.getDeclaringClass());
    // The arrays inside the JDK's containers may be shared by all of them.
    Object value =
        value(old, own || !(initial instanceof Object[]) ? initial : null, target.getClass());
    if (own && old instanceof StateNode node) {
      repair.held(node, field);
      repair.onLoss(node, () -> field.set(target, initial));
    } else if (!own && owner.initialised()) {
      repair.onLoss(owner.node(), () -> field.set(target, initial));
    }
    try {
      field.set(target, ObjectFactory.fitted(value, field.field.getType()));
    } catch (ObjectFactory.Incompatible e) {
      if (own) {
        repair.reset(field.toString(), ObjectFactory.reason(e));
      } else {
        repair.lose(owner.node(), ObjectFactory.reason(e));
      }
    }
  }

  private void fill(StateNode node, @Nullable Object[] array) {
    Class<?> element = array.getClass().componentType();
    try {
      for (int i = 0; i < array.length; i++) {
        array[i] = ObjectFactory.fitted(value(node.items.get(i), array[i], element), element);
      }
    } catch (ObjectFactory.Incompatible e) {
      repair.lose(node, ObjectFactory.reason(e));
    }
  }

  /** The new form of a value, or null if it is lost. */
  @CanIgnoreReturnValue
  private @Nullable Object value(@Nullable Object old, @Nullable Object initial, Class<?> holder) {
    if (!(old instanceof StateNode node)) {
      return old;
    }
    if (!built.containsKey(node) && !repair.isLost(node)) {
      try {
        built.put(node, make(node, initial, holder));
      } catch (ReflectiveOperationException | ObjectFactory.Incompatible e) {
        repair.lose(node, ObjectFactory.reason(e));
      }
    }
    return built.get(node);
  }

  private Object make(StateNode node, @Nullable Object initial, Class<?> holder)
      throws ReflectiveOperationException {
    StateNode.Constant was = node.constant;
    Object constant = was == null ? null : factory.constant(was).orElse(null);
    if (was != null && constant != null && rejoins(node, was, constant)) {
      return constant;
    }
    if (node.kept != null) {
      return node.kept;
    }
    Class<?> type = factory.type(node.type);
    return switch (node.kind) {
      case CLASS -> type;
      case CONSTANT -> ObjectFactory.entry(type, String.valueOf(node.items.getFirst()));
      case REFERENCE -> {
        Object referent = value(node.items.getFirst(), null, holder);
        yield type == SoftReference.class
            ? new SoftReference<>(referent)
            : new WeakReference<>(referent);
      }
      case ARRAY -> array(node, type, initial);
      default -> object(node, type, initial, holder);
    };
  }

  /**
   * Whether a node is its static field's object again. That object takes what play did to the old
   * one, and where it cannot, the field is named.
   */
  private boolean rejoins(StateNode node, StateNode.Constant was, Object constant)
      throws ClassNotFoundException {
    String now = StateTree.digestOf(constant, fields);
    if (now.equals(was.digest())) {
      return true;
    }
    boolean sameClass = constant.getClass() == factory.type(node.type);
    if (sameClass && node.kept == null && changes(constant)) {
      later(node, constant, true);
      return true;
    }
    if (was.digest().equals(was.initial())) {
      // Only an edit differs. An immutable value stays as it was, as a number would.
      return sameClass && constant.getClass().isArray();
    }
    if (sameClass && now.equals(was.initial()) && takeOver(node, constant)) {
      return true;
    }
    if (was.initial() != null || mayChange(node)) {
      repair.reset(
          was.toString(),
          "the state keeps the object that it held, which is now another; keep what changes in a field that is not static");
    }
    return false;
  }

  /** Gives a static field's object the contents of the old one, if it can take them. */
  private boolean takeOver(StateNode node, Object constant) {
    Object old = node.kept;
    Class<?> type = constant.getClass();
    if (old == null) {
      boolean fills =
          node.kind == Kind.ARRAY
              ? Array.getLength(constant) == node.items.size()
              : node.type.obstacle() == null
                  && (node.kind == Kind.OBJECT || node.kind == Kind.WHOLE);
      if (fills) {
        later(node, constant, true);
      }
      return fills;
    }
    if (type.isArray() && Array.getLength(constant) == Array.getLength(old)) {
      System.arraycopy(old, 0, constant, 0, Array.getLength(old));
      return true;
    }
    if (StateFields.isUtility(type)) {
      fields.of(type).values().forEach(field -> field.set(constant, field.get(old)));
      return true;
    }
    return false;
  }

  /** Play cannot change a record of plain values, so a difference in one is an edit. */
  private static boolean mayChange(StateNode node) {
    return node.kind != Kind.WHOLE
        || node.isContainer
        || node.parts().anyMatch(part -> part.kind != Kind.CONSTANT);
  }

  /** An array is always new, but the objects that an initialiser put into it are filled in. */
  private Object array(StateNode node, Class<?> type, @Nullable Object initial) {
    Object array =
        initial instanceof Object[] made && made.getClass() == type
            ? Arrays.copyOf(made, node.items.size())
            : Array.newInstance(type.componentType(), node.items.size());
    return later(node, array, true);
  }

  private Object object(StateNode node, Class<?> type, @Nullable Object initial, Class<?> holder)
      throws ReflectiveOperationException {
    if (node.type.obstacle() != null) {
      throw new ObjectFactory.Incompatible(node.type.obstacle());
    }
    if (initial != null && factory.claims(initial, type, holder)) {
      return later(node, initial, true);
    }
    Optional<Object> made =
        node.kind == Kind.OBJECT ? ObjectFactory.constructed(type) : Optional.empty();
    return later(node, made.isPresent() ? made.get() : factory.blank(type), made.isPresent());
  }

  /** Whether play can have changed a static field's object, where otherwise an edit did. */
  private boolean changes(Object constant) {
    return factory.isMutable(constant)
        && fields.of(constant.getClass()).values().stream()
            .anyMatch(field -> !Modifier.isFinal(field.field.getModifiers()));
  }

  @CanIgnoreReturnValue
  private Object later(StateNode node, Object target, boolean initialised) {
    unfilled.add(new Unfilled(node, target, initialised));
    return target;
  }
}
