package dev.plinth.engine.game.state;

import static java.util.Objects.requireNonNull;

import dev.plinth.engine.game.state.StateNode.Kind;
import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes restored objects sound. What could not move takes along whatever needs it, up to the
 * nearest field of the game, which starts afresh, or the nearest container, which goes on without
 * that item.
 */
final class StateRepair {

  private final StateFields fields;
  private final Map<StateNode, Object> built;
  private final Map<StateNode, List<StateField>> holds = new HashMap<>();
  private final Map<StateNode, List<Runnable>> undoings = new HashMap<>();
  private final Map<StateNode, String> lost = new HashMap<>();
  private final Queue<StateNode> spreading = new ArrayDeque<>();
  private final LinkedHashSet<StateNode> unchecked = new LinkedHashSet<>();
  private final Map<String, String> losses = new TreeMap<>();

  StateRepair(StateFields fields, Map<StateNode, Object> built) {
    this.fields = fields;
    this.built = built;
  }

  /** Notes that a field of the game took a node. */
  void held(StateNode node, StateField field) {
    holds.computeIfAbsent(node, _ -> new ArrayList<>(1)).add(field);
  }

  /** Notes how to bring back an initial value, should the node that replaced it be lost. */
  void onLoss(StateNode node, Runnable undo) {
    undoings.computeIfAbsent(node, _ -> new ArrayList<>(1)).add(undo);
  }

  /** The innermost is looked at first, since a key's hash code may depend on a container. */
  void filled(StateNode container) {
    unchecked.addFirst(container);
  }

  void lose(StateNode node, String reason) {
    if (lost.putIfAbsent(node, reason) == null) {
      spreading.add(node);
    }
  }

  boolean isLost(StateNode node) {
    return lost.containsKey(node);
  }

  void reset(String field, String reason) {
    losses.put(field, reason);
  }

  void uninitialised(String field) {
    reset(field, "it is left empty, since its class has no constructor without parameters");
  }

  /** The reason for each field and item that starts afresh. */
  Map<String, String> finish() {
    Set<StateNode> filled = Set.copyOf(unchecked);
    spread();
    while (!unchecked.isEmpty()) {
      StateNode container = unchecked.removeFirst();
      if (filled.contains(container) && !isLost(container)) {
        mend(container, requireNonNull(built.get(container)));
      }
      spread();
    }
    return losses;
  }

  private void spread() {
    for (StateNode node = spreading.poll(); node != null; node = spreading.poll()) {
      String reason = requireNonNull(lost.get(node));
      undoings.getOrDefault(node, List.of()).forEach(Runnable::run);
      holds.getOrDefault(node, List.of()).forEach(field -> reset(field.toString(), reason));
      for (StateNode holder : node.holders) {
        if (holder.isContainer && !orders(node, holder)) {
          unchecked.add(holder);
        } else if (holder.kind != Kind.OBJECT || needs(holder, node)) {
          lose(holder, reason);
        }
      }
    }
  }

  private void mend(StateNode container, Object target) {
    List<@Nullable Object> items = new ArrayList<>();
    int step = target instanceof Map ? 2 : 1;
    for (int i = 0; i < container.items.size(); i += step) {
      List<@Nullable Object> item = container.items.subList(i, i + step);
      Optional<String> reason = item.stream().map(lost::get).filter(Objects::nonNull).findFirst();
      if (reason.isPresent()) {
        reset("an item of " + name(container), reason.get());
      } else {
        item.forEach(part -> items.add(part instanceof StateNode node ? built.get(node) : part));
      }
    }
    boolean lostStorage =
        container.parts().anyMatch(part -> part.kind == Kind.ARRAY && isLost(part));
    try {
      if (lostStorage
          || items.size() < container.items.size()
          || !Containers.isSound(target, items)) {
        Containers.refill(target, items, fields);
        loseCursors(container, target);
      }
    } catch (RuntimeException e) {
      lose(container, ObjectFactory.reason(e));
    }
  }

  /** Iterators, sublists and entries stand at places that are gone once a container is refilled. */
  private void loseCursors(StateNode container, Object target) {
    Stream<StateNode> entries =
        storage(container).stream().filter(node -> built.get(node) instanceof Map.Entry);
    Stream<StateNode> cursors =
        container.holders.stream().filter(node -> isCursor(built.get(node), target));
    String reason = "it is a place in " + name(container) + ", whose items had to be put in again";
    Stream.concat(entries, cursors).forEach(node -> lose(node, reason));
  }

  private static boolean isCursor(@Nullable Object value, Object container) {
    return (value instanceof Iterator
            || value instanceof Enumeration
            || value instanceof AbstractList)
        && value.getClass().isMemberClass()
        && value.getClass().getNestHost().isInstance(container);
  }

  /** The arrays and links in which a container keeps its items. */
  private Set<StateNode> storage(StateNode container) {
    Set<Object> items =
        new HashSet<>(container.items.stream().filter(StateNode.class::isInstance).toList());
    Set<StateNode> storage = new HashSet<>();
    Queue<StateNode> open = new ArrayDeque<>(List.of(container));
    for (StateNode node = open.poll(); node != null; node = open.poll()) {
      node.parts()
          .filter(
              part ->
                  !items.contains(part)
                      && !part.isContainer
                      && part.type.fixed() != null
                      && (part.kind == Kind.ARRAY || part.kind == Kind.WHOLE)
                      && !isView(part))
          .filter(storage::add)
          .forEach(open::add);
    }
    return storage;
  }

  private boolean isView(StateNode node) {
    return built.get(node) instanceof Collection || built.get(node) instanceof Map;
  }

  private static boolean orders(StateNode comparator, StateNode container) {
    return comparator.equals(container.fields.get("comparator"));
  }

  /** Whether an object of the game has a node in a field that it inherits from the JDK. */
  private boolean needs(StateNode holder, StateNode node) {
    Object target = built.get(holder);
    return target != null
        && fields.of(target.getClass()).entrySet().stream()
            .anyMatch(
                field ->
                    node.equals(holder.fields.get(field.getKey()))
                        && !fields.isReplaceable(field.getValue().field.getDeclaringClass()));
  }

  /** The nearest field of the game that leads to a node. */
  private String name(StateNode start) {
    Set<StateNode> seen = new HashSet<>();
    Queue<StateNode> open = new ArrayDeque<>(List.of(start));
    for (StateNode node = open.poll(); node != null; node = open.poll()) {
      List<StateField> direct = holds.get(node);
      if (direct != null) {
        return direct.getFirst().toString();
      }
      node.holders.stream().filter(seen::add).forEach(open::add);
    }
    return start.type.name();
  }
}
