package dev.plinth.blueprint.handlers;

import dev.plinth.blueprint.compile.FunctionContext;
import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.graph.NodeError;
import dev.plinth.blueprint.graph.Pin;
import dev.plinth.blueprint.library.SystemFunctions;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.runtime.Dispatch;
import dev.plinth.blueprint.skeleton.Skeleton;
import dev.plinth.blueprint.skeleton.SkeletonPass;
import dev.plinth.blueprint.value.Type;
import java.util.List;
import java.util.Optional;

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

  /** One term for each wire to the self pin. */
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
    List<Term> targets =
        wires(node).stream()
            .map(wire -> out.require(node.in("self"), out.read(node.in("self"), wire), Type.OBJECT))
            .toList();
    return targets.isEmpty() ? List.of(Term.zero(Type.OBJECT)) : targets;
  }

  /** The class whose member the node names, if it is a Blueprint class at hand. */
  static Optional<Skeleton> skeleton(Node node, FunctionContext out) {
    return isSelf(node, out) || SkeletonPass.isOwn(node)
        ? Optional.of(out.owner().skeleton())
        : out.owner().find(className(node));
  }

  static Term isValid(Term object, FunctionContext out) {
    return out.call(Type.BOOL, SystemFunctions.class, "IsValid", object);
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
