package dev.plinth.blueprint.drawing;

import dev.plinth.blueprint.diff.Change;
import dev.plinth.blueprint.diff.Difference;
import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.review.EditorNames;
import dev.plinth.blueprint.review.Wires;
import dev.plinth.blueprint.source.GraphSource;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What to mark on one version of a graph. */
final class Marks {
  private final Map<TextObject, Difference.Item> items;
  private final IdentityHashMap<Difference.Item, Integer> numbers = new IdentityHashMap<>();
  private final Set<List<Object>> otherWires = new HashSet<>();
  private final EditorNames names;
  private final Change lone;

  /** Marks nothing. */
  Marks(EditorNames names) {
    this(Map.of(), names, Change.ADDED);
  }

  private Marks(Map<TextObject, Difference.Item> items, EditorNames names, Change lone) {
    this.items = items;
    this.names = names;
    this.lone = lone;
  }

  /**
   * The marks of one side.
   *
   * @param lone what became of a wire that the other side lacks
   */
  static Marks of(
      Difference.Graph graph, @Nullable GraphSource other, EditorNames names, Change lone) {
    Marks marks = new Marks(graph.marks, names, lone);
    graph.nodes.forEach(item -> marks.numbers.put(item, marks.numbers.size()));
    if (other != null) {
      Wires wires = new Wires(other);
      for (TextObject node : other.nodes()) {
        for (PinText pin : node.pins()) {
          wires.direct(pin).forEach(end -> marks.otherWires.add(marks.key(node, pin, end)));
        }
      }
    }
    return marks;
  }

  Optional<Change> of(TextObject node) {
    return Optional.ofNullable(items.get(node)).map(Difference.Item::change);
  }

  /** A wire that came or went changes both of its nodes. */
  Optional<Change> of(TextObject node, PinText pin, Wires.End end) {
    return items.containsKey(node)
            && items.containsKey(end.node)
            && !otherWires.contains(key(node, pin, end))
        ? Optional.of(lone)
        : Optional.empty();
  }

  /** A node's place in its graph's list of changes, which both versions share; or -1. */
  int number(TextObject node) {
    return numbers.getOrDefault(items.get(node), -1);
  }

  /** Whether a pin of a changed node is among what changed. */
  boolean changed(TextObject node, PinText pin) {
    Difference.Item item = items.get(node);
    if (item == null || item.change() != Change.CHANGED) {
      return false;
    }
    String what = (pin.output() ? "output " : "input ") + names.name(pin);
    List<String> aspects = List.of(what, what + " type", what + " default");
    return item.details().stream().anyMatch(detail -> aspects.contains(detail.what()));
  }

  private List<Object> key(TextObject node, PinText pin, Wires.End end) {
    return List.of(number(node), pin.name(), pin.output(), number(end.node), end.pin.name());
  }
}
