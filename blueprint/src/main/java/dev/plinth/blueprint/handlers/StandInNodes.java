package dev.plinth.blueprint.handlers;

import dev.plinth.blueprint.StandIn;
import dev.plinth.blueprint.compile.FunctionContext;
import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.graph.NodeError;
import dev.plinth.blueprint.graph.Pin;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.runtime.Dispatch;
import dev.plinth.blueprint.skeleton.Parameter;
import dev.plinth.blueprint.skeleton.Signature;
import dev.plinth.blueprint.value.Type;
import java.util.ArrayList;
import java.util.List;

/** Compiles a node as a call of its stand-in. */
final class StandInNodes {
  private StandInNodes() {}

  static void compile(Node node, FunctionContext out, StandIn standIn) {
    List<Pin> inputs = new ArrayList<>(node.inputs());
    node.find("self", false).filter(self -> !self.links().isEmpty()).ifPresent(inputs::add);
    List<Pin> outputs = node.outputs();
    List<Pin> otherExits = node.exits().stream().skip(1).toList();
    List<Parameter> answers = new ArrayList<>(parameters(outputs));
    otherExits.forEach(exit -> answers.add(new Parameter(exit.name(), Type.BOOL, false)));
    Term signature = Term.constant(new Signature("", node.name(), parameters(inputs), answers));
    List<Term> arguments = inputs.stream().map(pin -> argument(pin, out)).toList();
    Term results =
        out.call(
            Type.WILDCARD,
            Dispatch.class,
            "standIn",
            CallNodes.join(arguments, Term.constant(standIn), signature));
    for (int i = 0; i < outputs.size(); i++) {
      out.write(outputs.get(i), CallNodes.item(out, results, i, outputs.get(i).type()));
    }
    for (int i = 0; i < otherExits.size(); i++) {
      FlowNodes.when(
          CallNodes.item(out, results, outputs.size() + i, Type.BOOL), otherExits.get(i), out);
    }
    FlowNodes.next(node, out);
  }

  /** Assets cannot be read here, so the stand-in gets their text. */
  private static Term argument(Pin pin, FunctionContext out) {
    try {
      return out.read(pin);
    } catch (NodeError unreadable) {
      if (pin.links().isEmpty()) {
        return Term.of(pin.literal());
      }
      throw unreadable;
    }
  }

  private static List<Parameter> parameters(List<Pin> pins) {
    return pins.stream().map(pin -> new Parameter(pin.name(), pin.type(), false)).toList();
  }
}
