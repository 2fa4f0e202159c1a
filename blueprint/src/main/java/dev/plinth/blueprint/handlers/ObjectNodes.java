package dev.plinth.blueprint.handlers;

import dev.plinth.blueprint.compile.FunctionContext;
import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.graph.Pin;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.runtime.Ancestry;
import dev.plinth.blueprint.runtime.Dispatch;
import dev.plinth.blueprint.skeleton.Skeleton;
import dev.plinth.blueprint.value.Delegate;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.ScriptSet;
import dev.plinth.blueprint.value.Structs;
import dev.plinth.blueprint.value.Type;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Self, casts, spawning and delegates. */
final class ObjectNodes {
  private static final Set<String> NOT_VARIABLES =
      Set.of(
          "Class",
          "SpawnTransform",
          "CollisionHandlingOverride",
          "TransformScaleMethod",
          "Owner",
          "Instigator",
          "Outer");

  private ObjectNodes() {}

  static void self(Node node, FunctionContext out) {
    out.write(node.output(), out.self());
  }

  static void cast(Node node, FunctionContext out) {
    String target = node.text().raw("TargetType");
    Term name = Term.of(Fields.objectName(target));
    Term engine = Term.of(Fields.path(target).startsWith("/Script/"));
    Term result =
        node.kind().equals("K2Node_ClassDynamicCast")
            ? out.call(
                Type.CLASS, Ancestry.class, "castClass", out.read(node.input(), Type.CLASS), name)
            : out.call(
                Type.OBJECT,
                Ancestry.class,
                "cast",
                out.read(node.input(), Type.OBJECT),
                name,
                engine);
    Term succeeded = Targets.isValid(result, out);
    node.outputs()
        .forEach(pin -> out.write(pin, pin.type().kind() == Kind.BOOL ? succeeded : result));
    if (!node.isPure()) {
      FlowNodes.choose(node, out, succeeded);
    }
  }

  static void spawn(Node node, FunctionContext out) {
    Pin classPin = node.in("Class");
    Term spawned = out.read(classPin, Type.CLASS);
    String name = spawned instanceof Term.Literal(Type _, String literal) ? literal : "";
    Optional<Skeleton> known = out.owner().find(name);
    if (known.isEmpty() && !name.isEmpty()) {
      throw classPin.error(
          "blueprint-class-absent", "there is no Blueprint " + name + " beside this one");
    }
    // With no world to be placed in, the placement pins count only where a variable has their name.
    Set<String> declared = known.map(skeleton -> skeleton.variables().keySet()).orElse(Set.of());
    List<Pin> exposed =
        node.inputs().stream()
            .filter(
                pin ->
                    !pin.equals(classPin)
                        && (!NOT_VARIABLES.contains(pin.name()) || declared.contains(pin.name())))
            .toList();
    for (Pin pin : exposed) {
      if (known.isPresent() && !declared.contains(pin.name())) {
        throw pin.error("blueprint-signature", known.get().name() + " has no such variable");
      }
    }
    Term names = Term.constant(exposed.stream().map(Pin::name).toList());
    out.write(
        node.output(),
        out.call(
            Type.OBJECT,
            Dispatch.class,
            "spawn",
            CallNodes.join(exposed.stream().map(out::read).toList(), spawned, names)));
    FlowNodes.next(node, out);
  }

  static void createDelegate(Node node, FunctionContext out) {
    String selected = node.text().text("SelectedFunctionName");
    Term target =
        node.find("self", false)
            .filter(pin -> !pin.links().isEmpty())
            .map(out::read)
            .orElseGet(out::self);
    Term function = Term.of(selected.isEmpty() ? node.member() : selected);
    out.write(
        node.output(),
        out.call(Type.DELEGATE, Structs.constructor(Delegate.class), List.of(target, function)));
  }

  static void dispatcher(Node node, FunctionContext out) {
    if (Targets.skeleton(node, out)
        .map(found -> found.variables().get(node.member()))
        .filter(variable -> variable.type().equals(Type.DISPATCHER))
        .isEmpty()) {
      throw Targets.absent(node);
    }
    List<Term> inputs = node.inputs().stream().map(out::read).toList();
    Targets.forEach(
        node,
        out,
        target -> {
          Term bindings = Targets.variable(node, target, Type.DISPATCHER, out);
          switch (node.kind()) {
            case "K2Node_CallDelegate" ->
                out.call(Type.EXEC, Dispatch.class, "broadcast", CallNodes.join(inputs, bindings));
            case "K2Node_ClearDelegate" -> out.call(Type.EXEC, ScriptSet.class, "clear", bindings);
            default ->
                out.call(
                    Type.EXEC,
                    ScriptSet.class,
                    node.kind().contains("Remove") ? "remove" : "add",
                    bindings,
                    out.read(node.input(), Type.DELEGATE));
          }
        });
    FlowNodes.next(node, out);
  }
}
