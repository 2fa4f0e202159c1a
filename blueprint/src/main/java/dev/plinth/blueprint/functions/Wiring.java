package dev.plinth.blueprint.functions;

import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.graph.NodeError;
import dev.plinth.blueprint.graph.Pin;
import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.source.GraphSource;
import dev.plinth.blueprint.value.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Makes a private copy of a graph's nodes, and joins their pins. */
final class Wiring {
  private Wiring() {}

  /**
   * @param prefix what sets this copy's node ids apart from those of other copies
   * @param types gives the type that a pin has in this copy
   */
  static List<Node> copy(
      GraphSource graph, String prefix, UnaryOperator<Type> types, Consumer<NodeError> errors) {
    List<Node> nodes = new ArrayList<>();
    Map<String, Pin> pins = HashMap.newHashMap(graph.nodes().size() * 4);
    Set<String> ids = new HashSet<>();
    for (TextObject text : graph.nodes()) {
      if (text.kind().equals("EdGraphNode_Comment")) {
        continue;
      }
      String id =
          text.text("NodeGuid").isEmpty()
              ? graph.name() + "." + text.name()
              : text.text("NodeGuid");
      Node node =
          new Node(
              kind(text),
              text,
              graph.file(),
              prefix + (ids.add(id) ? id : id + "." + nodes.size()));
      nodes.add(node);
      for (PinText pin : text.pins()) {
        if (pin.orphaned() && !pin.links().isEmpty()) {
          String message = "the pin is left from an older signature; break its wire";
          errors.accept(node.error(pin.name(), "blueprint-orphan", message));
        } else if (!pin.orphaned()
            && pins.put(text.name() + " " + pin.id(), node.add(typed(pin, types.apply(pin.type()))))
                != null
            && !pin.links().isEmpty()) {
          String message = "another pin has this node name and id; give each graph its own file";
          errors.accept(node.error(pin.name(), "blueprint-duplicate", message));
        }
      }
    }
    for (Node node : nodes) {
      for (Pin pin : node.pins()) {
        for (String link : pin.text().links()) {
          // Pasting drops a wire to a node that was not copied.
          Pin other = pins.get(link);
          if (other != null) {
            join(pin, other, errors);
          }
        }
      }
    }
    return nodes;
  }

  private static void join(Pin pin, Pin other, Consumer<NodeError> errors) {
    if (pin.isExec() != other.isExec() || pin.isOutput() == other.isOutput()) {
      errors.accept(
          pin.error(
              "blueprint-pin-type",
              "it cannot be wired to " + other.node().name() + ", pin " + other.name()));
      return;
    }
    Pin holder = pin.holdsLinks() ? pin : other;
    Pin end = pin.holdsLinks() ? other : pin;
    if (holder.links().contains(end)) {
      return;
    }
    if (holder.links().isEmpty()
        || (holder.name().equals("self") && holder.links().size() < 1000)) {
      holder.link(end);
    } else {
      errors.accept(holder.error("blueprint-wires", "the pin has more wires than it takes"));
    }
  }

  private static String kind(TextObject text) {
    String macro = text.macro();
    return macro.contains("StandardMacros") ? "Macro:" + Fields.objectName(macro) : text.kind();
  }

  private static PinText typed(PinText pin, Type type) {
    return type.equals(pin.type())
        ? pin
        : new PinText(
            pin.id(),
            pin.name(),
            pin.output(),
            type,
            pin.literal(),
            pin.links(),
            pin.parent(),
            pin.hidden(),
            pin.reference(),
            false);
  }
}
