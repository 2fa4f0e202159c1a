package dev.plinth.engine.game.state;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.WeakHashMap;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The JDK's containers, seen through their API. One is moved field by field, which keeps its order
 * and its views. It is filled again only if items were lost, or are no longer where it seeks them.
 */
final class Containers {
  private Containers() {}

  /** Whether a class of the JDK stores items itself. A view does not, nor a set over a map. */
  static boolean stores(Class<?> type) {
    boolean named =
        Modifier.isPublic(type.getModifiers())
            && !Modifier.isAbstract(type.getModifiers())
            && type.getEnclosingClass() == null;
    return isHashedForGood(type)
        || EnumSet.class.isAssignableFrom(type)
        || (named
            && StateFields.isUtility(type)
            && (Map.class.isAssignableFrom(type)
                || (Collection.class.isAssignableFrom(type) && !Set.class.isAssignableFrom(type))));
  }

  /** Whether a class is one of those behind {@code List.of} and its like. */
  static boolean isImmutable(Class<?> type) {
    return type.getNestHost() == List.of().getClass().getNestHost();
  }

  /** A collection's items, or a map's keys and values in turn. */
  static List<@Nullable Object> items(Object container) {
    List<@Nullable Object> items = new ArrayList<>();
    if (container instanceof Map<?, ?> map) {
      map.forEach(
          (key, value) -> {
            items.add(key);
            items.add(value);
          });
    } else {
      items.addAll((Collection<?>) container);
    }
    return items;
  }

  static @Nullable Comparator<?> comparator(Object value) {
    return switch (value) {
      case SortedSet<?> set -> set.comparator();
      case SortedMap<?, ?> map -> map.comparator();
      case PriorityQueue<?> queue -> queue.comparator();
      case PriorityBlockingQueue<?> queue -> queue.comparator();
      default -> null;
    };
  }

  /** Whether it finds each key, whose hash code, ordinal or order may be another in this build. */
  @SuppressWarnings("unchecked") // A queue's comparator takes its items.
  static boolean isSound(Object container, List<@Nullable Object> items) {
    return switch (container) {
      case EnumMap<?, ?> _, EnumSet<?> _ -> false;
      case Map<?, ?> map ->
          IntStream.range(0, items.size() / 2).allMatch(i -> map.containsKey(items.get(2 * i)));
      case Set<?> set -> set.containsAll(items);
      case PriorityQueue<?> _, PriorityBlockingQueue<?> _ -> {
        Queue<Object> heap = new PriorityQueue<>((Comparator<Object>) comparator(container));
        heap.addAll(items);
        yield Arrays.equals(heap.toArray(), items.toArray());
      }
      default -> true;
    };
  }

  /** Gives it these items in place of what it has. It stays the object that its views refer to. */
  @SuppressWarnings({"unchecked", "rawtypes"}) // The items came out of a container of this class.
  static void refill(Object container, List<@Nullable Object> items, StateFields fields) {
    Object filled =
        switch (container) {
          case EnumMap<?, ?> _ -> new EnumMap(enumOf(container, fields));
          case EnumSet<?> _ -> EnumSet.noneOf((Class) enumOf(container, fields));
          case WeakHashMap<?, ?> _ -> new WeakHashMap<>();
          case Map<?, ?> _ when isImmutable(container.getClass()) -> new HashMap<>();
          case Set<?> _ when isImmutable(container.getClass()) -> new HashSet<>();
          default -> container;
        };
    if (filled instanceof Map map) {
      map.clear();
      IntStream.range(0, items.size() / 2)
          .forEach(i -> map.put(items.get(2 * i), items.get(2 * i + 1)));
    } else {
      ((Collection) filled).clear();
      ((Collection) filled).addAll(items);
    }
    Object source =
        !isImmutable(container.getClass())
            ? filled
            : filled instanceof Map map ? Map.copyOf(map) : Set.copyOf((Set) filled);
    if (!source.getClass().isInstance(container)) {
      throw new ObjectFactory.Incompatible(
          "its items no longer make a " + container.getClass().getName());
    }
    fields.of(source.getClass()).values().forEach(field -> field.set(container, field.get(source)));
  }

  private static boolean isHashedForGood(Class<?> type) {
    return type == Set.of().getClass() || type == Map.of().getClass();
  }

  private static Class<?> enumOf(Object container, StateFields fields) {
    for (StateField field : fields.of(fields.base(container.getClass())).values()) {
      if (field.get(container) instanceof Class<?> type && type.isEnum()) {
        return type;
      }
    }
    throw new ObjectFactory.Incompatible("its enum is gone");
  }
}
