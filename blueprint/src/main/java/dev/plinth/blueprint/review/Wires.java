package dev.plinth.blueprint.review;

import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.source.GraphSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The wires of one graph, as its pins list them. */
public final class Wires {
  /** A pin, with its node. Two ends are equal only if they are the same object. */
  public static final class End {
    public final TextObject node;
    public final PinText pin;

    private End(TextObject node, PinText pin) {
      this.node = node;
      this.pin = pin;
    }
  }

  private final Map<String, End> byAddress = new HashMap<>();
  private final IdentityHashMap<PinText, List<End>> beyondReroutes = new IdentityHashMap<>();

  public Wires(GraphSource graph) {
    for (TextObject node : graph.nodes()) {
      for (PinText pin : node.pins()) {
        byAddress.putIfAbsent(address(node, pin), new End(node, pin));
      }
    }
  }

  /** How other pins name a pin among their links. */
  public static String address(TextObject node, PinText pin) {
    return node.name() + " " + pin.id();
  }

  public static boolean isReroute(TextObject node) {
    return node.kind().equals("K2Node_Knot");
  }

  /** The pin that a link names, if the graph has it. */
  public Optional<End> end(String link) {
    return Optional.ofNullable(byAddress.get(link));
  }

  /** The pins at the other ends of a pin's wires. */
  public List<End> direct(PinText pin) {
    List<End> ends = new ArrayList<>(pin.links().size());
    pin.links().forEach(link -> end(link).ifPresent(ends::add));
    return ends;
  }

  /** The pins that a pin's wires lead to, past any reroutes. */
  public List<End> linked(PinText pin) {
    if (pin.links().isEmpty()) {
      return List.of();
    }
    return beyondReroutes.computeIfAbsent(
        pin,
        _ -> {
          List<End> ends = new ArrayList<>();
          Set<TextObject> passed = new HashSet<>();
          Deque<End> open = new ArrayDeque<>(direct(pin));
          while (!open.isEmpty()) {
            End end = open.remove();
            if (end.pin.output() == pin.output()) {
              continue;
            }
            if (!isReroute(end.node)) {
              ends.add(end);
            } else if (passed.add(end.node)) {
              end.node.pins().stream()
                  .filter(far -> far.output() == pin.output())
                  .forEach(far -> open.addAll(direct(far)));
            }
          }
          return ends;
        });
  }
}
