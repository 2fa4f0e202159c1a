package dev.plinth.blueprint.handlers;

import dev.plinth.blueprint.compile.FunctionContext;
import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.graph.NodeError;
import dev.plinth.blueprint.graph.Pin;
import dev.plinth.blueprint.library.SystemFunctions;
import dev.plinth.blueprint.node.Label;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.runtime.Dispatch;
import dev.plinth.blueprint.skeleton.Skeleton;
import dev.plinth.blueprint.skeleton.SkeletonPass;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.ScriptArray;
import dev.plinth.blueprint.value.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The objects that a node acts on, and their class. */
final class Targets {
  private Targets() {}

  /** Whether the node acts on the running object, and so needs no check for None. */
  static boolean isSelf(Node node, FunctionContext out) {
    List<Pin> wires = wires(node);
    if (wires.isEmpty()) {
      return SkeletonPass.isOwn(node)
          || out.owner().skeleton().ancestry().contains(className(node));
    }
    return wires.size() == 1 && wires.getFirst().node().kind().equals("K2Node_Self");
  }

  /**
   * Emits an action for each wire to the self pin, and for each item of an array that is wired to
   * it.
   */
  static void forEach(Node node, FunctionContext out, Consumer<Term> action) {
    for (Term target : read(node, out)) {
      if (target.type().kind() == Kind.ARRAY) {
        forEachItem(target, out, action);
      } else {
        action.accept(target);
      }
    }
  }

  /** One term for each wire to the self pin. A pure node cannot take an array. */
  static List<Term> read(Node node, FunctionContext out) {
    if (isSelf(node, out)) {
      return List.of(out.self());
    }
    // A call of a Blueprint function library has that class's default object in its hidden pin.
    if (wires(node).isEmpty()
        && node.find("self", false)
            .filter(self -> self.literal().contains("Default__"))
            .isPresent()) {
      return List.of(out.call(Type.OBJECT, Dispatch.class, "single", Term.of(className(node))));
    }
    List<Term> targets = new ArrayList<>();
    for (Pin wire : wires(node)) {
      boolean many =
          wire.type().kind() == Kind.ARRAY
              && !node.isPure()
              && !node.kind().equals("K2Node_VariableGet");
      targets.add(
          out.require(node.in("self"), out.place(wire), many ? Type.OBJECT.array() : Type.OBJECT));
    }
    return targets.isEmpty() ? List.of(Term.zero(Type.OBJECT)) : targets;
  }

  private static void forEachItem(Term array, FunctionContext out, Consumer<Term> action) {
    Term index = out.temporary(Type.INT);
    Label top = out.label();
    Label done = out.label();
    out.assign(index, Term.of(0));
    out.place(top);
    Term size = out.call(Type.INT, ScriptArray.class, "size", array);
    out.jumpUnless(FlowNodes.test(out, "Less_IntInt", index, size), done);
    action.accept(out.call(Type.OBJECT, ScriptArray.class, "get", array, index));
    FlowNodes.increment(out, index, 1);
    out.jump(top);
    out.place(done);
  }

  /** The class whose member the node names, if it is a Blueprint class at hand. */
  static Optional<Skeleton> skeleton(Node node, FunctionContext out) {
    return isSelf(node, out) || SkeletonPass.isOwn(node)
        ? Optional.of(out.owner().skeleton())
        : out.owner().find(className(node));
  }

  static Term isValid(Term object, FunctionContext out) {
    return out.call(
        Type.BOOL,
        SystemFunctions.class,
        object.type().javaType() == String.class ? "IsValidClass" : "IsValid",
        object);
  }

  /** The variable that the node names, read from an object. */
  static Term variable(Node node, Term target, Type type, FunctionContext out) {
    return out.call(
        type, Dispatch.class, "get", target, Term.of(node.member()), Term.constant(type));
  }

  static String className(Node node) {
    return Fields.objectName(node.reference().raw("MemberParent"));
  }

  static NodeError absent(Node node) {
    String name = (className(node).isEmpty() ? "" : className(node) + ".") + node.member();
    return node.error(
        "blueprint-unsupported",
        name + " is in no library and no class at hand; add its Blueprint, or bind a stand-in");
  }

  private static List<Pin> wires(Node node) {
    return node.find("self", false).map(Pin::links).orElse(List.of());
  }
}
