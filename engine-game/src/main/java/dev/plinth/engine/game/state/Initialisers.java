package dev.plinth.engine.game.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a build's initialisers make. A lambda or an anonymous class has no name that lasts
 * from one build to the next, so it is known by the place where an initialiser puts it.
 */
final class Initialisers {
  /** A way from a class's static fields, or from a new object of it, as a hash of its steps. */
  record Origin(String owner, UUID path) {}

  private record Place(Object value, UUID path) {}

  private final StateFields fields;
  private final Map<Class<?>, Map<UUID, Class<?>>> made = new HashMap<>();

  Initialisers(StateFields fields) {
    this.fields = fields;
  }

  static boolean isNameless(Class<?> type) {
    return type.isHidden() || (type.isAnonymousClass() && !Enum.class.isAssignableFrom(type));
  }

  /** The values of a class's static final fields, by name. None if it cannot be initialised. */
  static Map<String, Object> constants(Class<?> type) {
    Map<String, Object> constants = new TreeMap<>();
    try {
      for (Field field : type.getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers())
            && Modifier.isFinal(field.getModifiers())
            && !field.getType().isPrimitive()
            && field.trySetAccessible()) {
          Optional.ofNullable(field.get(null))
              .ifPresent(value -> constants.put(field.getName(), value));
        }
      }
    } catch (IllegalAccessException | LinkageError e) {
      constants.clear();
    }
    return constants;
  }

  /** Looks in the class whose code has the nameless class, and then in the game's. */
  Optional<Origin> origin(Class<?> nameless, Class<?> game) {
    Stream<Class<?>> around =
        Stream.of(nameless.getNestHost().getNestMembers())
            .filter(
                each -> nameless.getName().startsWith(each.getName() + "$") && !isNameless(each));
    return Stream.concat(around, Stream.of(game))
        .flatMap(
            owner ->
                madeBy(owner).entrySet().stream()
                    .filter(place -> place.getValue() == nameless)
                    .map(place -> new Origin(owner.getName(), place.getKey())))
        .findFirst();
  }

  Optional<Class<?>> find(Origin origin) throws ClassNotFoundException {
    return Optional.ofNullable(
        madeBy(Class.forName(origin.owner(), true, fields.game)).get(origin.path()));
  }

  private Map<UUID, Class<?>> madeBy(Class<?> owner) {
    return made.computeIfAbsent(owner, this::search);
  }

  private Map<UUID, Class<?>> search(Class<?> owner) {
    Map<String, @Nullable Object> starts = new LinkedHashMap<>(constants(owner));
    try {
      starts.put("new", ObjectFactory.constructed(owner).orElse(null));
    } catch (ReflectiveOperationException | LinkageError e) {
      // Its static fields may still have it.
    }
    Map<UUID, Class<?>> found = new LinkedHashMap<>();
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Queue<Place> open = new ArrayDeque<>(List.of(new Place(starts, new UUID(0, 0))));
    for (Place place = open.poll(); place != null; place = open.poll()) {
      UUID path = place.path();
      steps(place.value())
          .forEach(
              (step, next) -> {
                UUID onward = UUID.nameUUIDFromBytes((path + step).getBytes(UTF_8));
                if (next != null && isNameless(next.getClass())) {
                  found.put(onward, next.getClass());
                }
                if (next != null && seen.add(next)) {
                  open.add(new Place(next, onward));
                }
              });
    }
    return found;
  }

  /** Only the steps that mean the same in another build: none that a hash code decides. */
  private Map<String, @Nullable Object> steps(Object value) {
    Map<String, @Nullable Object> steps = new LinkedHashMap<>();
    Class<?> type = value.getClass();
    if (fields.isReplaceable(type) || type.isHidden() || value instanceof Comparator) {
      fields
          .of(type)
          .forEach(
              (name, field) -> {
                if (type.isHidden()
                    || value instanceof Comparator
                    || fields.isReplaceable(field.field.getDeclaringClass())) {
                  steps.put(name, field.get(value));
                }
              });
    }
    steps.put("(order)", Containers.comparator(value));
    if (value instanceof Map<?, ?> map && !fields.isReplaceable(type)) {
      map.forEach(
          (key, item) -> {
            if (key instanceof String || key instanceof Enum || key instanceof Number) {
              steps.put("[" + key + "]", item);
            }
          });
    }
    Object[] items =
        value instanceof Object[] array
            ? array
            : value instanceof List<?> list && !fields.isReplaceable(type)
                ? list.toArray()
                : new Object[0];
    for (int i = 0; i < items.length; i++) {
      steps.put(i + " of " + items.length, items[i]);
    }
    return steps;
  }
}
