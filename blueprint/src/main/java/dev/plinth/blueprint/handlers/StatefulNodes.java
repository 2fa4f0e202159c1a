package dev.plinth.blueprint.handlers;

import dev.plinth.blueprint.compile.FunctionContext;
import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.graph.Pin;
import dev.plinth.blueprint.library.LogicFunctions;
import dev.plinth.blueprint.node.Label;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.runtime.Gates;
import dev.plinth.blueprint.value.ScriptArray;
import dev.plinth.blueprint.value.Type;
import java.util.List;
import java.util.Locale;

/**
 * The flow nodes that keep state. Until it is first entered, a gate's state is unset and its input
 * decides.
 */
final class StatefulNodes {
  private StatefulNodes() {}

  static void doOnce(Node node, FunctionContext out) {
    Term state = out.state("Gate", Type.INT);
    if (out.entrance().equalsIgnoreCase("Reset")) {
      out.assign(state, Term.of(Gates.OPEN));
      return;
    }
    Term open = isOpen(out, state, node.in("Start Closed"));
    out.assign(state, Term.of(Gates.CLOSED));
    FlowNodes.when(open, node.out("Completed"), out);
  }

  static void gate(Node node, FunctionContext out) {
    Term state = out.state("Gate", Type.INT);
    Pin startClosed = node.in("bStartClosed");
    switch (out.entrance().toLowerCase(Locale.ROOT)) {
      case "open" -> out.assign(state, Term.of(Gates.OPEN));
      case "close" -> out.assign(state, Term.of(Gates.CLOSED));
      case "toggle" ->
          out.assign(
              state, out.call(Type.INT, Gates.class, "closedIf", isOpen(out, state, startClosed)));
      default -> FlowNodes.when(isOpen(out, state, startClosed), node.out("Exit"), out);
    }
  }

  static void doN(Node node, FunctionContext out) {
    Term counter = out.slot(node.out("Counter"));
    if (out.entrance().equalsIgnoreCase("Reset")) {
      out.assign(counter, Term.of(0));
      return;
    }
    Label spent = out.label();
    Term limit = out.read(node.in("n"), Type.INT);
    out.jumpUnless(FlowNodes.test(out, "Less_IntInt", counter, limit), spent);
    FlowNodes.increment(out, counter, 1);
    out.then(node.out("Exit"));
    out.place(spent);
  }

  static void flipFlop(Node node, FunctionContext out) {
    Term isA = out.slot(node.out("IsA"));
    out.assign(isA, out.call(Type.BOOL, LogicFunctions.class, "Not_PreBool", isA));
    FlowNodes.when(isA, node.out("A"), out);
    out.then(node.out("B"));
  }

  static void multiGate(Node node, FunctionContext out) {
    Term used = out.state("Used", Type.INT.array());
    if (out.entrance().equalsIgnoreCase("Reset")) {
      out.call(Type.EXEC, ScriptArray.class, "clear", used);
      return;
    }
    List<Pin> exits = node.exits();
    Term next =
        out.call(
            Type.INT,
            Gates.class,
            "next",
            used,
            Term.of(exits.size()),
            out.read(node.in("IsRandom")),
            out.read(node.in("Loop")),
            out.read(node.in("StartIndex")));
    for (int i = 0; i < exits.size(); i++) {
      FlowNodes.when(FlowNodes.test(out, "EqualEqual_IntInt", next, Term.of(i)), exits.get(i), out);
    }
  }

  private static Term isOpen(FunctionContext out, Term state, Pin startClosed) {
    out.assign(
        state, out.call(Type.INT, Gates.class, "settle", state, out.read(startClosed, Type.BOOL)));
    return FlowNodes.test(out, "EqualEqual_IntInt", state, Term.of(Gates.OPEN));
  }
}
