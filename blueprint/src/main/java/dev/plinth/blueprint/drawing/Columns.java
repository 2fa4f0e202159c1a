package dev.plinth.blueprint.drawing;

import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.review.Wires;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Lays out nodes that have no places of their own, in columns along their wires. */
final class Columns {
  private static final int GAP = 48;
  private static final int TALLEST = 2400;

  private Columns() {}

  static Map<TextObject, Box> of(List<NodeShape> nodes, Wires wires) {
    Map<TextObject, Integer> depths = depths(nodes, wires);
    Map<Integer, List<NodeShape>> columns = new TreeMap<>();
    for (NodeShape shape : nodes) {
      columns
          .computeIfAbsent(-depths.getOrDefault(shape.node, 0), _ -> new ArrayList<>())
          .add(shape);
    }
    Map<TextObject, Box> boxes = new HashMap<>();
    int right = -GAP;
    for (List<NodeShape> column : columns.values()) {
      int x = 0;
      int y = TALLEST;
      for (NodeShape shape : column) {
        if (y >= TALLEST) {
          x = right + GAP;
          y = 0;
        }
        boxes.put(shape.node, new Box(x, y, shape.width, shape.height));
        right = Math.max(right, x + shape.width);
        y += shape.height + GAP;
      }
    }
    return boxes;
  }

  /** The longest way from each node to an end. A wire that closes a loop does not count. */
  private static Map<TextObject, Integer> depths(List<NodeShape> nodes, Wires wires) {
    Map<TextObject, Integer> depths = new HashMap<>();
    Set<TextObject> entered = new HashSet<>();
    Deque<TextObject> open = new ArrayDeque<>();
    nodes.forEach(shape -> open.add(shape.node));
    while (!open.isEmpty()) {
      TextObject node = open.pop();
      if (depths.containsKey(node)) {
        continue;
      }
      List<TextObject> next =
          node.pins().stream()
              .filter(PinText::output)
              .flatMap(pin -> wires.direct(pin).stream())
              .map(end -> end.node)
              .toList();
      if (entered.add(node)) {
        open.push(node);
        next.stream().filter(each -> !entered.contains(each)).forEach(open::push);
      } else {
        depths.put(
            node,
            next.stream().mapToInt(each -> depths.getOrDefault(each, -1)).max().orElse(-1) + 1);
      }
    }
    return depths;
  }
}
