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
    // The pins along a plain row of reroutes share one answer, or a long row would be walked again
    // and again.
    List<PinText> row = new ArrayList<>();
    List<End> ends = beyondReroutes.get(pin);
    for (PinText at = pin; ends == null; ) {
      row.add(at);
      beyondReroutes.put(at, List.of());
      List<End> direct = direct(at);
      List<PinText> onward = direct.size() == 1 ? through(direct.getFirst(), at) : List.of();
      if (onward.size() == 1) {
        at = onward.getFirst();
        ends = beyondReroutes.get(at);
      } else {
        ends = spread(at);
      }
    }
    for (PinText passed : row) {
      beyondReroutes.put(passed, ends);
    }
    return ends;
  }

  private List<End> spread(PinText pin) {
    List<End> ends = new ArrayList<>();
    Set<TextObject> passed = new HashSet<>();
    Deque<End> open = new ArrayDeque<>(direct(pin));
    while (!open.isEmpty()) {
      End end = open.remove();
      if (!isReroute(end.node) && end.pin.output() != pin.output()) {
        ends.add(end);
      } else if (passed.add(end.node)) {
        through(end, pin).forEach(far -> open.addAll(direct(far)));
      }
    }
    return ends;
  }

  /** The pins by which a wire goes on, if its end is on a reroute. */
  private static List<PinText> through(End end, PinText from) {
    return isReroute(end.node) && end.pin.output() != from.output()
        ? end.node.pins().stream().filter(far -> far.output() == from.output()).toList()
        : List.of();
  }
}
