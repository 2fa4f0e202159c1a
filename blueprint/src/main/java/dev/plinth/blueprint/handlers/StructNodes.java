package dev.plinth.blueprint.handlers;

import dev.plinth.blueprint.compile.FunctionContext;
import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.graph.Pin;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.runtime.Operations;
import dev.plinth.blueprint.runtime.Reference;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Struct;
import dev.plinth.blueprint.value.Structs;
import dev.plinth.blueprint.value.Type;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Makes, breaks and changes structs, whether they are records or known only from pins. */
final class StructNodes {
  private StructNodes() {}

  static void make(Node node, FunctionContext out) {
    if (callsLibrary("Make", node.output(), out)) {
      return;
    }
    Type type = struct(node.output());
    Term initial = new Term.Literal(type, out.literals().parse(type, ""));
    out.write(node.output(), change(initial, node.inputs(), out));
  }

  static void split(Node node, FunctionContext out) {
    if (callsLibrary("Break", node.input(), out)) {
      return;
    }
    Pin input = node.input();
    Term whole = out.read(input, struct(input));
    for (Pin pin : node.outputs()) {
      if (pin.isRead()) {
        out.write(pin, member(whole, pin, out));
      }
      if (pin.isRead() && whole.type().javaType() == Struct.class) {
        out.alias(
            pin,
            changed -> out.store(input, with(whole, pin, changed, out)),
            to ->
                out.call(
                    Type.WILDCARD,
                    Reference.class,
                    "member",
                    to.apply(input),
                    Term.constant(whole.type()),
                    name(pin),
                    Term.constant(pin.type())));
      }
    }
  }

  /** A time is held as ticks, so its parts are computed. */
  private static boolean callsLibrary(String verb, Pin struct, FunctionContext out) {
    String name = struct.type().name();
    boolean computed = name.equals("DateTime") || name.equals("Timespan");
    if (computed) {
      LibraryCalls.call(
          struct.node(),
          out,
          out.owner().palette().function("KismetMathLibrary", verb + name),
          false);
    }
    return computed;
  }

  static void setFields(Node node, FunctionContext out) {
    Pin reference = node.in("StructRef");
    Term changed =
        change(
            out.read(reference, struct(reference)),
            node.inputs().stream().filter(pin -> !pin.equals(reference)).toList(),
            out);
    out.store(reference, changed);
    node.outputs().forEach(pin -> out.write(pin, changed));
    FlowNodes.next(node, out);
  }

  private static Term member(Term whole, Pin pin, FunctionContext out) {
    return whole.type().javaType() == Struct.class
        ? out.call(
            pin.type(), Operations.class, "member", whole, name(pin), Term.constant(pin.type()))
        : LibraryCalls.result(pin, out, component(whole.type(), pin).getAccessor(), List.of(whole));
  }

  private static Term with(Term whole, Pin member, Term value, FunctionContext out) {
    Term held = Term.constant(member.type());
    return out.call(whole.type(), Struct.class, "with", whole, name(member), held, value);
  }

  private static Term name(Pin member) {
    return Term.of(Structs.memberName(member.name()).toLowerCase(Locale.ROOT));
  }

  private static Term change(Term whole, List<Pin> members, FunctionContext out) {
    Type type = whole.type();
    if (type.javaType() == Struct.class) {
      Term changed = whole;
      for (Pin pin : members) {
        changed = with(changed, pin, out.read(pin), out);
      }
      return changed;
    }
    Map<String, Term> given = new HashMap<>();
    for (Pin pin : members) {
      RecordComponent component = component(type, pin);
      given.put(
          component.getName(), Conversions.convert(pin, out.read(pin), component.getType(), out));
    }
    List<Term> parts = new ArrayList<>();
    for (RecordComponent component : type.javaType().getRecordComponents()) {
      Term part = given.get(component.getName());
      parts.add(
          part != null
              ? part
              : out.call(Type.of(component.getType()), component.getAccessor(), List.of(whole)));
    }
    return out.call(type, Structs.constructor(type.javaType()), parts);
  }

  private static Type struct(Pin pin) {
    if (pin.type().kind() != Kind.STRUCT) {
      throw pin.error(
          "blueprint-pin-type", "it carries " + pin.type() + " where a struct is needed");
    }
    return pin.type();
  }

  private static RecordComponent component(Type type, Pin pin) {
    return Arrays.stream(type.javaType().getRecordComponents())
        .filter(component -> component.getName().equalsIgnoreCase(pin.name()))
        .findFirst()
        .orElseThrow(() -> pin.error("blueprint-signature", type + " has no such member"));
  }
}
