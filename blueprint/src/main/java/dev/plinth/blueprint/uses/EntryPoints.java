package dev.plinth.blueprint.uses;

import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.review.EditorNames;
import dev.plinth.blueprint.review.Wires;
import dev.plinth.blueprint.source.GraphSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Which events, or which function, reach each node of a graph. */
final class EntryPoints {
  private static final int MOST_NAMED = 3;

  /** The first names in the alphabet, and one more where there are more. */
  private final Map<TextObject, List<String>> reaching = new HashMap<>();

  EntryPoints(GraphSource graph, EditorNames names) {
    Wires wires = new Wires(graph);
    Map<TextObject, List<TextObject>> caused = new HashMap<>();
    Map<String, List<TextObject>> entries = new TreeMap<>();
    for (TextObject node : graph.nodes()) {
      boolean impure = node.pins().stream().anyMatch(PinText::isExec);
      boolean entered = false;
      for (PinText pin : Wires.isReroute(node) ? List.<PinText>of() : node.pins()) {
        entered |= pin.isExec() && !pin.output();
        // An exit runs the next node, and a reader runs a pure one.
        if (pin.isExec() == pin.output()) {
          for (Wires.End end : wires.linked(pin)) {
            if (pin.isExec() || end.node.pins().stream().noneMatch(PinText::isExec)) {
              caused.computeIfAbsent(node, _ -> new ArrayList<>(2)).add(end.node);
            }
          }
        }
      }
      if (impure && !entered && !Wires.isReroute(node)) {
        entries.computeIfAbsent(names.name(node), _ -> new ArrayList<>(1)).add(node);
      }
    }
    entries.forEach(
        (name, starts) -> {
          for (Deque<TextObject> open = new ArrayDeque<>(starts); !open.isEmpty(); ) {
            TextObject node = open.remove();
            List<String> known = reaching.computeIfAbsent(node, _ -> new ArrayList<>(1));
            if (known.size() <= MOST_NAMED && !known.contains(name)) {
              known.add(name);
              open.addAll(caused.getOrDefault(node, List.of()));
            }
          }
        });
  }

  String of(TextObject node) {
    List<String> names = reaching.getOrDefault(node, List.of());
    return names.size() > MOST_NAMED
        ? String.join(", ", names.subList(0, MOST_NAMED)) + " and more"
        : String.join(", ", names);
  }
}
