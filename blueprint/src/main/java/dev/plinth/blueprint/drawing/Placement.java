package dev.plinth.blueprint.drawing;

import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.review.Wires;
import dev.plinth.ini.IniValues;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Puts nodes where the editor had them, unless that gives no usable picture. */
final class Placement {
  /** An empty band that is wider than this is closed up. */
  private static final int WIDEST_GAP = 20_000;

  private static final int CLOSED_GAP = 400;

  /** A browser's coordinates lose precision far from the origin. */
  private static final int FARTHEST_START = 500_000;

  private Placement() {}

  /** The place of each node and comment box. */
  static Map<TextObject, Box> of(List<NodeShape> nodes, List<CommentBox> comments, Wires wires) {
    Map<TextObject, Box> stored = new HashMap<>();
    nodes.forEach(shape -> stored.put(shape.node, stored(shape.node, shape.width, shape.height)));
    long places = stored.values().stream().map(box -> List.of(box.x(), box.y())).distinct().count();
    if (places * 2 <= nodes.size()) {
      stored.putAll(Columns.of(nodes, wires));
    }
    comments.forEach(box -> stored.put(box.node(), stored(box.node(), box.width(), box.height())));
    Map<TextObject, Integer> xs = closedUp(stored, Box::x, Box::width);
    Map<TextObject, Integer> ys = closedUp(stored, Box::y, Box::height);
    stored.replaceAll(
        (node, box) ->
            new Box(xs.getOrDefault(node, 0), ys.getOrDefault(node, 0), box.width(), box.height()));
    return stored;
  }

  private static Box stored(TextObject node, int width, int height) {
    return new Box(coordinate(node, "NodePosX"), coordinate(node, "NodePosY"), width, height);
  }

  private static int coordinate(TextObject node, String key) {
    return Math.clamp(IniValues.toLong(node.text(key)), Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /** The starts along one axis. */
  private static Map<TextObject, Integer> closedUp(
      Map<TextObject, Box> boxes, ToIntFunction<Box> start, ToIntFunction<Box> length) {
    List<Map.Entry<TextObject, Box>> ordered = new ArrayList<>(boxes.entrySet());
    ordered.sort(Map.Entry.comparingByValue(Comparator.comparingInt(start)));
    Map<TextObject, Integer> starts = new HashMap<>();
    long shift = 0;
    long reached = Long.MIN_VALUE;
    for (Map.Entry<TextObject, Box> each : ordered) {
      long at = start.applyAsInt(each.getValue());
      if (starts.isEmpty()) {
        shift = Math.abs(at) > FARTHEST_START ? at : 0;
      } else if (at - reached > WIDEST_GAP) {
        shift += at - reached - CLOSED_GAP;
      }
      reached = Math.max(reached, at + length.applyAsInt(each.getValue()));
      starts.put(each.getKey(), Math.clamp(at - shift, -(1 << 28), 1 << 28));
    }
    return starts;
  }
}
