package dev.plinth.blueprint.handlers;

import dev.plinth.blueprint.compile.FunctionContext;
import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.graph.Pin;
import dev.plinth.blueprint.library.IntegerFunctions;
import dev.plinth.blueprint.library.LogicFunctions;
import dev.plinth.blueprint.library.StringFunctions;
import dev.plinth.blueprint.node.Emitter;
import dev.plinth.blueprint.node.Label;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.runtime.Enums;
import dev.plinth.blueprint.runtime.Operations;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Type;
import java.util.List;
import java.util.Optional;

/** Branches, sequences, switches and selection. */
final class FlowNodes {
  private FlowNodes() {}

  /** Goes on at the node's first exit, if it has one. */
  static void next(Node node, Emitter out) {
    if (!node.isPure()) {
      node.exits().stream().findFirst().ifPresent(out::then);
    }
  }

  /** Takes the first of a node's two exits if the condition holds, and else the second. */
  static void choose(Node node, Emitter out, Term condition) {
    List<Pin> exits = node.exits();
    if (exits.size() != 2) {
      throw node.error(
          "blueprint-pin-absent", "the node needs two exec outputs; copy it again from the editor");
    }
    when(condition, exits.getFirst(), out);
    out.then(exits.getLast());
  }

  /** Leaves by an exit if the condition holds. */
  static void when(Term condition, Pin exit, Emitter out) {
    Label otherwise = out.label();
    out.jumpUnless(condition, otherwise);
    out.then(exit);
    out.place(otherwise);
  }

  static void branch(Node node, FunctionContext out) {
    when(out.read(node.in("Condition"), Type.BOOL), node.out("then"), out);
    out.then(node.out("else"));
  }

  static void isValid(Node node, FunctionContext out) {
    Term object = out.read(node.in("InputObject"), Type.OBJECT);
    when(Targets.isValid(object, out), node.out("Is Valid"), out);
    out.then(node.out("Is Not Valid"));
  }

  static void sequence(Node node, FunctionContext out) {
    List<Pin> exits = node.exits();
    for (int i = 0; i < exits.size() - 1; i++) {
      out.run(exits.get(i));
    }
    if (!exits.isEmpty()) {
      out.then(exits.getLast());
    }
  }

  static void switchOn(Node node, FunctionContext out) {
    Pin pin = node.in("Selection");
    Term selection = out.read(pin);
    boolean exact =
        node.text().text("bIsCaseSensitive").equalsIgnoreCase("true")
            || node.find("NotEqual_StrStr", false).isPresent();

    Optional<Pin> fallback =
        node.kind().endsWith("Enum") ? Optional.empty() : node.find("Default", true);
    for (Pin exit : node.exits()) {
      if (fallback.filter(exit::equals).isEmpty()) {
        Type type = pin.type().isWildcard() ? selection.type() : pin.type();
        Term value = new Term.Literal(type, out.literals().parse(type, exit.name()));
        String test = exact ? "EqualEqual_StrStr" : "EqualEqual_StriStri";
        when(
            type.javaType() == String.class
                ? out.call(Type.BOOL, StringFunctions.class, test, selection, value)
                : same(selection, value, out),
            exit,
            out);
      }
    }
    fallback.ifPresent(out::then);
  }

  static void select(Node node, FunctionContext out) {
    Pin indexPin = node.in("Index");
    Term index = out.read(indexPin);
    Type type = node.output().type();
    List<Pin> pins = node.inputs().stream().filter(pin -> !pin.equals(indexPin)).toList();
    List<Term> options = pins.stream().map(pin -> out.read(pin, type)).toList();
    Term position =
        index.type().kind() == Kind.BOOL
            ? out.call(Type.INT, LogicFunctions.class, "Conv_BoolToInt", index)
            : index;
    Term result = out.temporary(type);
    Label done = out.label();
    for (int i = 0; i < options.size(); i++) {
      Label next = out.label();
      Term option =
          index.type().kind() == Kind.ENUM
              ? new Term.Literal(
                  index.type(), out.literals().parse(index.type(), pins.get(i).name()))
              : Term.of(i);
      out.jumpUnless(same(position, option, out), next);
      out.assign(result, options.get(i));
      out.jump(done);
      out.place(next);
    }
    out.call(Type.EXEC, Operations.class, "badSelection", position);
    out.assign(result, Term.zero(type));
    out.place(done);
    out.write(node.output(), result);
  }

  /** Whether two integers, or two entries of an enum, are equal. */
  static Term same(Term a, Term b, Emitter out) {
    Type named = a.type().kind() == Kind.ENUM ? a.type() : b.type();
    return named.kind() == Kind.ENUM
        ? out.call(Type.BOOL, Enums.class, "same", Term.of(named.name()), a, b)
        : test(out, "EqualEqual_IntInt", a, b);
  }

  /** Compares two integers by one of the library's functions. */
  static Term test(Emitter out, String comparison, Term a, Term b) {
    return out.call(Type.BOOL, IntegerFunctions.class, comparison, a, b);
  }

  static void increment(Emitter out, Term counter, int step) {
    out.assign(
        counter, out.call(Type.INT, IntegerFunctions.class, "Add_IntInt", counter, Term.of(step)));
  }
}
