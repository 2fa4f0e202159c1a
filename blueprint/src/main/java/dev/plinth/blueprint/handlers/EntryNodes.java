package dev.plinth.blueprint.handlers;

import dev.plinth.blueprint.compile.FunctionContext;
import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.graph.Pin;
import dev.plinth.blueprint.graph.PinTypes;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.skeleton.Parameter;
import dev.plinth.blueprint.statement.Statement;
import dev.plinth.blueprint.value.Type;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Where functions and events start and end. */
final class EntryNodes {
  private EntryNodes() {}

  static void entry(Node node, FunctionContext out) {
    boolean event = !node.kind().equals("K2Node_FunctionEntry");
    out.references().take();
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (Pin pin : node.outputs()) {
      Term parameter = out.local(pin.name(), pin.type());
      if (!names.add(pin.name())) {
        throw pin.error("blueprint-duplicate", "two parameters have this name");
      }
      if (event) {
        out.write(pin, parameter);
      } else if (pin.type().isContainer() && !pin.text().reference()) {
        out.assign(parameter, parameter);
      }
    }
    for (String written : node.text().all("LocalVariables")) {
      Fields variable = Fields.of(written);
      Type type =
          out.owner().skeleton().resolve(PinTypes.read(Fields.of(variable.raw("VarType")), false));
      Object value = out.literals().parse(type, variable.text("DefaultValue"));
      out.assign(out.local(variable.text("VarName"), type), new Term.Literal(type, value));
    }
    if (!node.text().text("EnabledState").equalsIgnoreCase("Disabled")) {
      FlowNodes.next(node, out);
    }
  }

  static void result(Node node, FunctionContext out) {
    List<Parameter> outputs = out.signature().outputs();
    for (Pin pin : node.inputs()) {
      Term value = out.read(pin);
      if (!out.isPruned()) {
        Term result = out.results().get(CallNodes.indexOf(pin, outputs, out.signature()));
        out.assign(result, out.require(pin, value, result.type()));
      }
    }
    out.emit(new Statement.Return());
  }
}
