package dev.plinth.blueprint.handlers;

import dev.plinth.blueprint.compile.FunctionContext;
import dev.plinth.blueprint.compile.Overloads;
import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.graph.Pin;
import dev.plinth.blueprint.library.Cosmetic;
import dev.plinth.blueprint.library.RandomFunctions;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.runtime.Enums;
import dev.plinth.blueprint.statement.Statement;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Struct;
import dev.plinth.blueprint.value.Type;
import java.lang.reflect.Executable;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Calls of Java library functions. */
final class LibraryCalls {
  private LibraryCalls() {}

  static void call(
      Node node, FunctionContext out, List<Executable> overloads, boolean takesTarget) {
    List<Pin> inputs = new ArrayList<>(node.inputs());
    List<Term> values = new ArrayList<>();
    inputs.forEach(pin -> values.add(out.read(pin)));
    if (takesTarget) {
      Targets.forEach(
          node,
          out,
          target ->
              results(node, out, overloads.getFirst(), List.of(CallNodes.join(values, target))));
      return;
    }
    if (!values.isEmpty()) {
      checkItems(inputs, values, out);
    }
    Executable callee = Overloads.closest(overloads, values);

    List<Class<?>> parameters = Overloads.parameters(callee);
    boolean operator = node.kind().endsWith("Operator");
    while (operator && parameters.size() == 2 && values.size() > 2) {
      Term folded =
          out.call(
              Type.of(Statement.Call.result(callee)),
              callee,
              adapt(inputs, values, parameters, out));
      values.removeFirst();
      inputs.removeFirst();
      values.set(0, out.adapt(folded, node.output().type()));
    }
    if (callee.isAnnotationPresent(Cosmetic.class) && values.size() > parameters.size()) {
      values.subList(parameters.size(), values.size()).clear();
    }
    if (values.size() != parameters.size()) {
      String cause =
          "%s takes %s inputs, and the node has %s"
              .formatted(node.member(), parameters.size(), values.size());
      throw node.error("blueprint-signature", cause);
    }
    results(node, out, callee, adapt(inputs, values, parameters, out));
    if (!node.isPure() && !inputs.isEmpty()) {
      out.references().keep(inputs.getFirst(), values.getFirst());
    }
  }

  private static void results(
      Node node, FunctionContext out, Executable callee, List<Term> arguments) {
    Class<?> returned = Statement.Call.result(callee);
    List<Pin> outputs = node.outputs();
    if (outputs.isEmpty()) {
      boolean writes =
          returned != void.class
              && !arguments.isEmpty()
              && arguments.getFirst().type().javaType() == returned;
      Term result = out.call(writes ? arguments.getFirst().type() : Type.EXEC, callee, arguments);
      if (writes) {
        out.store(node.input(), result);
      }
    } else if (returned == RandomFunctions.Drawn.class) {
      Term drawn = out.call(Type.WILDCARD, callee, arguments);
      Pin stream = node.inputs().get(Overloads.parameters(callee).indexOf(Struct.class));
      out.write(node.output(), out.call(node.output().type(), returned, "value", drawn));
      out.store(stream, out.call(stream.type(), returned, "stream", drawn));
    } else if (outputs.size() == 1) {
      out.write(outputs.getFirst(), result(outputs.getFirst(), out, callee, arguments));
    } else if (returned.isRecord()) {
      Term record = out.call(Type.WILDCARD, callee, arguments);
      RecordComponent[] components = returned.getRecordComponents();
      for (int i = 0; i < outputs.size(); i++) {
        Pin pin = outputs.get(i);
        RecordComponent placed = i < components.length ? components[i] : null;
        RecordComponent component =
            Arrays.stream(components)
                .filter(named -> named.getName().equalsIgnoreCase(pin.name()))
                .findFirst()
                .orElse(placed);
        if (component == null) {
          throw pin.error("blueprint-signature", node.member() + " has no such output");
        }
        out.write(pin, result(pin, out, component.getAccessor(), List.of(record)));
      }
    } else {
      throw outputs.getLast().error("blueprint-signature", node.member() + " has no such output");
    }
  }

  /** Calls a method whose result goes to a pin. */
  static Term result(Pin pin, FunctionContext out, Executable callee, List<Term> arguments) {
    Type natural = Type.of(Statement.Call.result(callee));
    if (pin.type().kind() == Kind.ENUM && natural.equals(Type.INT)) {
      return out.call(Type.BYTE, callee, arguments);
    }
    if (natural.isWildcard() || natural.javaType() == pin.type().javaType()) {
      return out.call(pin.type(), callee, arguments);
    }
    return pin.type().isWildcard()
        ? out.call(natural, callee, arguments)
        : Conversions.convert(
            pin, out.call(natural, callee, arguments), pin.type().javaType(), out);
  }

  /** Java sees a container's items as objects, so their pins are checked here. */
  private static void checkItems(List<Pin> inputs, List<Term> values, FunctionContext out) {
    Type container = values.getFirst().type();
    for (int i = 1; container.isContainer() && i < values.size(); i++) {
      switch (inputs.get(i).name()) {
        case "Item", "NewItem", "ItemToFind", "Key" -> {
          Term item = out.require(inputs.get(i), values.get(i), container.element());
          boolean sought =
              container.element().kind() == Kind.ENUM
                  && !inputs.get(i).node().member().matches("Array_(Add|Set|Insert)");
          values.set(
              i,
              sought
                  ? out.call(
                      item.type(),
                      Enums.class,
                      "asIn",
                      Term.of(item.type().name()),
                      values.getFirst(),
                      item)
                  : item);
        }
        case "Value" ->
            values.set(
                i, out.require(inputs.get(i), values.get(i), container.arguments().getLast()));
        case "SourceArray" -> values.set(i, out.require(inputs.get(i), values.get(i), container));
        default -> {}
      }
    }
  }

  private static List<Term> adapt(
      List<Pin> pins, List<Term> values, List<Class<?>> parameters, FunctionContext out) {
    List<Term> arguments = new ArrayList<>(parameters.size());
    for (int i = 0; i < parameters.size(); i++) {
      arguments.add(Conversions.convert(pins.get(i), values.get(i), parameters.get(i), out));
    }
    return arguments;
  }
}
