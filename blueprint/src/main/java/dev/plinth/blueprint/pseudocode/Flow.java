package dev.plinth.blueprint.pseudocode;

import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.review.Wires;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Where execution goes in one graph. Its blocks are the nodes that nothing runs in line: events,
 * nodes that are entered from the side, and places where the chains of several events meet.
 */
final class Flow {
  private static final Set<String> LOOPS =
      Set.of(
          "ForLoop",
          "ForLoopWithBreak",
          "ForEachLoop",
          "ForEachLoopWithBreak",
          "ReverseForEachLoop",
          "WhileLoop");

  /** The nodes that start a block, in the order in which they are shown. */
  final List<TextObject> blocks = new ArrayList<>();

  private final Wires wires;
  private final Set<TextObject> entered = new HashSet<>();
  private final Set<TextObject> apart = new HashSet<>();
  private final Set<TextObject> starts = new HashSet<>();
  private final Map<TextObject, List<TextObject>> predecessors = new HashMap<>();
  private final Map<TextObject, List<TextObject>> meetings = new HashMap<>();

  /**
   * The nodes come in an order that does not depend on where they lie, or on their order in the
   * file.
   */
  Flow(List<TextObject> nodes, Wires wires) {
    this.wires = wires;
    List<TextObject> impure = nodes.stream().filter(Flow::isImpure).toList();
    for (TextObject node : impure) {
      for (PinText exit : exits(node)) {
        for (Wires.End end : targets(exit)) {
          entered.add(end.node);
          if (!isMain(end) && !isBreak(end)) {
            apart.add(end.node);
          }
        }
      }
    }
    for (TextObject node : impure) {
      successors(node)
          .forEach(next -> predecessors.computeIfAbsent(next, _ -> new ArrayList<>(1)).add(node));
    }
    List<TextObject> order = new ArrayList<>();
    Set<TextObject> seen = new HashSet<>();
    List<Predicate<TextObject>> kinds =
        List.of(
            node -> entrances(node).isEmpty(),
            apart::contains,
            node -> !predecessors.containsKey(node),
            _ -> true);
    for (Predicate<TextObject> kind : kinds) {
      for (TextObject node : impure) {
        if (kind.test(node) && seen.add(node)) {
          blocks.add(node);
          postOrder(node, seen, order);
        }
      }
    }
    starts.addAll(blocks);
    placeMeetings(order.reversed());
  }

  static boolean isImpure(TextObject node) {
    return !Wires.isReroute(node) && node.pins().stream().anyMatch(PinText::isExec);
  }

  static List<PinText> exits(TextObject node) {
    return node.pins().stream().filter(pin -> pin.isExec() && pin.output()).toList();
  }

  static List<PinText> entrances(TextObject node) {
    return node.pins().stream().filter(pin -> pin.isExec() && !pin.output()).toList();
  }

  /** The name of the standard macro that a node instances, or empty. */
  static String standardMacro(TextObject node) {
    String macro = node.macro();
    return macro.contains("StandardMacros") ? Fields.objectName(macro) : "";
  }

  static boolean isLoop(TextObject node) {
    return LOOPS.contains(standardMacro(node));
  }

  static boolean isBreak(Wires.End end) {
    return end.pin.name().equals("Break") && isLoop(end.node);
  }

  /** Whether a wire ends at a macro's Outputs, where each pin is a way out. */
  static boolean isWayOut(Wires.End end) {
    return end.node.kind().equals("K2Node_Tunnel");
  }

  /** Where an exit leads. The editor allows one wire. */
  List<Wires.End> targets(PinText exit) {
    return wires.linked(exit).stream().filter(end -> end.pin.isExec()).toList();
  }

  /**
   * Whether wires enter a node by several pins, so that it is shown once, as a block of its own.
   */
  boolean isApart(TextObject node) {
    return apart.contains(node);
  }

  boolean isEntered(TextObject node) {
    return entered.contains(node);
  }

  /** Whether a node is written somewhere else than after the one wire that leads to it. */
  boolean isShared(TextObject node) {
    return starts.contains(node) || predecessors.getOrDefault(node, List.of()).size() > 1;
  }

  /** The nodes at which chains that parted at this one meet again, the earliest first. */
  List<TextObject> meetingsAfter(TextObject node) {
    return meetings.getOrDefault(node, List.of());
  }

  private static boolean isMain(Wires.End end) {
    return isWayOut(end)
        || (!end.node.kind().equals("K2Node_Timeline")
            && entrances(end.node).getFirst().id().equals(end.pin.id()));
  }

  private List<TextObject> successors(TextObject node) {
    List<TextObject> next = new ArrayList<>(2);
    for (PinText exit : exits(node)) {
      for (Wires.End end : targets(exit)) {
        if (!apart.contains(end.node) && !isBreak(end) && !isWayOut(end)) {
          next.add(end.node);
        }
      }
    }
    return next;
  }

  /** Without recursion, since a chain may have 100,000 nodes. */
  private void postOrder(TextObject start, Set<TextObject> seen, List<TextObject> order) {
    Deque<TextObject> path = new ArrayDeque<>(List.of(start));
    Deque<Iterator<TextObject>> left =
        new ArrayDeque<>(List.of(successors(start).reversed().iterator()));
    while (!path.isEmpty()) {
      if (!left.element().hasNext()) {
        left.pop();
        order.add(path.pop());
      } else {
        TextObject next = left.element().next();
        if (seen.add(next)) {
          path.push(next);
          left.push(successors(next).reversed().iterator());
        }
      }
    }
  }

  /**
   * Puts each node that several wires lead to after its nearest dominator. One pass serves, with
   * wires that lead back left out: those become jumps, wherever their target stands.
   */
  private void placeMeetings(List<TextObject> order) {
    Map<TextObject, Integer> ranks = new HashMap<>();
    int[] dominators = new int[order.size() + 1];
    for (TextObject node : order) {
      int dominator = -1;
      for (TextObject before : predecessors.getOrDefault(node, List.of())) {
        int other = ranks.getOrDefault(before, -1);
        dominator =
            dominator < 0 ? other : other < 0 ? dominator : common(dominator, other, dominators);
      }
      int rank = ranks.size() + 1;
      ranks.put(node, rank);
      dominators[rank] = starts.contains(node) ? 0 : Math.max(0, dominator);
      if (!starts.contains(node) && isShared(node)) {
        (dominators[rank] == 0
                ? blocks
                : meetings.computeIfAbsent(order.get(dominators[rank] - 1), _ -> new ArrayList<>()))
            .add(node);
      }
    }
  }

  private static int common(int one, int other, int[] dominators) {
    while (one != other) {
      if (one > other) {
        one = dominators[one];
      } else {
        other = dominators[other];
      }
    }
    return one;
  }
}
