package dev.plinth.blueprint.drawing;

import static java.util.Objects.requireNonNull;

import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.review.Wires;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Draws the wires of a graph whose nodes have their places. */
final class WireDrawing {
  private record Point(int x, int y) {}

  private final IdentityHashMap<PinText, Point> points = new IdentityHashMap<>();

  /** The reroutes that wires pass from right to left. */
  private final Set<TextObject> reversed = new HashSet<>();

  private final List<NodeShape> nodes;
  private final Wires wires;

  WireDrawing(List<NodeShape> nodes, Map<TextObject, Box> places, Wires wires) {
    this.nodes = nodes;
    this.wires = wires;
    for (NodeShape shape : nodes) {
      Box at = requireNonNull(places.get(shape.node));
      for (NodeShape.Row row : shape.rows) {
        PinText pin = row.shape().pin();
        points.put(pin, new Point(at.x() + shape.pinX(pin), at.y() + row.middle()));
      }
      shape.headerPins.forEach(
          pin ->
              points.put(pin, new Point(at.x() + shape.pinX(pin), at.y() + NodeShape.HEADER_PIN)));
    }
    for (NodeShape shape : nodes) {
      if (Wires.isReroute(shape.node) && farEnds(shape.node, true) < farEnds(shape.node, false)) {
        reversed.add(shape.node);
      }
    }
  }

  void draw(Markup out, Marks marks) {
    for (NodeShape shape : nodes) {
      for (PinText pin : shape.node.pins()) {
        Point from = points.get(pin);
        if (from == null) {
          continue;
        }
        List<Wires.End> ends = wires.direct(pin);
        if (ends.size() < pin.links().size()) {
          // Its other end was not copied, or is gone.
          out.add("<path class='wire loose' color='$' ", Colours.of(pin.type()));
          out.add("d='M$ $h$'/>\n", from.x(), from.y(), pin.output() ? 44 : -44);
        }
        for (Wires.End end : ends) {
          Point to = points.get(end.pin);
          // A damaged graph may list a wire at its input alone.
          if (to != null && pin.output()) {
            wire(out, marks, shape.node, pin, end, curve(from, shape.node, to, end.node));
          } else if (to != null && !end.pin.links().contains(Wires.address(shape.node, pin))) {
            wire(out, marks, shape.node, pin, end, curve(to, end.node, from, shape.node));
          }
        }
      }
    }
  }

  private static void wire(
      Markup out, Marks marks, TextObject node, PinText pin, Wires.End end, String curve) {
    marks
        .of(node, pin, end)
        .ifPresent(change -> out.add("<path class='trace $' d='$'/>", change, curve));
    String colour = pin.orphaned() || end.pin.orphaned() ? "#ff5c5c" : Colours.of(pin.type());
    out.add(
        "<path class='$' color='$' d='$'/>\n", pin.isExec() ? "wire exec" : "wire", colour, curve);
  }

  /** A wire leaves and arrives level. One that runs backward swings wide of both pins. */
  private String curve(Point from, TextObject source, Point to, TextObject target) {
    int across = Math.abs(to.x() - from.x());
    int down = Math.abs(to.y() - from.y());
    boolean turns =
        to.x() < from.x() - 2 * NodeShape.PIN_INSET
            && !(reversed.contains(source) && reversed.contains(target));
    int pull =
        turns
            ? Math.min(220, across / 2 + down / 3 + 70)
            : Math.min(400, (across + Math.min(down, across + 60)) / 3);
    int leaves = from.x() + (reversed.contains(source) ? -pull : pull);
    int arrives = to.x() + (reversed.contains(target) ? pull : -pull);
    return "M" + from.x() + " " + from.y() + "C" + leaves + " " + from.y() + " " + arrives + " "
        + to.y() + " " + to.x() + " " + to.y();
  }

  /** The mean x of the pins that one side of a node is wired to; not a number if there are none. */
  private double farEnds(TextObject node, boolean outputs) {
    return node.pins().stream()
        .filter(pin -> pin.output() == outputs)
        .flatMap(pin -> wires.direct(pin).stream())
        .filter(end -> points.containsKey(end.pin))
        .mapToInt(end -> requireNonNull(points.get(end.pin)).x())
        .average()
        .orElse(Double.NaN);
  }
}
