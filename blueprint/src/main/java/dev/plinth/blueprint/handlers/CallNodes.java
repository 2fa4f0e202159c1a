package dev.plinth.blueprint.handlers;

import dev.plinth.blueprint.compile.FunctionContext;
import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.graph.Pin;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.runtime.Dispatch;
import dev.plinth.blueprint.runtime.Operations;
import dev.plinth.blueprint.skeleton.Parameter;
import dev.plinth.blueprint.skeleton.Signature;
import dev.plinth.blueprint.skeleton.Skeleton;
import dev.plinth.blueprint.skeleton.SkeletonPass;
import dev.plinth.blueprint.statement.Statement;
import dev.plinth.blueprint.value.Type;
import java.lang.reflect.Executable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * Calls of script: on this object, on its parent class, on other objects and through interfaces.
 */
final class CallNodes {
  private CallNodes() {}

  static void call(Node node, FunctionContext out) {
    String member = node.member();
    String library = SkeletonPass.isOwn(node) ? "Actor" : Targets.className(node);
    if (library.equals("KismetSystemLibrary") && LatentNodes.DELAYS.contains(member)) {
      LatentNodes.delay(node, out);
      return;
    }
    List<Executable> overloads = out.owner().palette().function(library, member);
    Signature callee =
        overloads.isEmpty() || SkeletonPass.isOwn(node)
            ? Targets.skeleton(node, out).map(found -> found.functions().get(member)).orElse(null)
            : null;
    if (callee != null) {
      script(node, out, callee, false);
    } else if (!overloads.isEmpty()) {
      LibraryCalls.call(node, out, overloads, library.equals("Actor"));
    } else if (node.text().text("bIsInterfaceCall").equalsIgnoreCase("true")) {
      message(node, out);
      return;
    } else {
      throw Targets.absent(node);
    }
    FlowNodes.next(node, out);
  }

  static void parent(Node node, FunctionContext out) {
    Skeleton parent = out.owner().skeleton().parent();
    Signature callee = parent == null ? null : parent.functions().get(node.member());
    if (callee != null) {
      script(node, out, callee, true);
    } else if (!node.member().startsWith("Receive")
        && !node.member().equals("UserConstructionScript")) {
      // Those two are empty in Unreal's own classes; any other has code that is not here.
      throw Targets.absent(node);
    }
    FlowNodes.next(node, out);
  }

  static void message(Node node, FunctionContext out) {
    List<Term> arguments = node.inputs().stream().map(out::read).toList();
    List<Pin> outputs = node.outputs();
    Term types = Term.constant(outputs.stream().map(Pin::type).toList());
    Term contract = Term.of(Targets.className(node));
    for (Term target : Targets.read(node, out)) {
      Term[] all = join(arguments, target, contract, Term.of(node.member()), types);
      Term results = out.call(Type.WILDCARD, Dispatch.class, "message", all);
      for (int i = 0; i < outputs.size(); i++) {
        out.write(outputs.get(i), item(out, results, i, outputs.get(i).type()));
      }
    }
    FlowNodes.next(node, out);
  }

  private static void script(Node node, FunctionContext out, Signature callee, boolean exact) {
    List<Term> arguments =
        new ArrayList<>(callee.inputs().stream().map(input -> Term.zero(input.type())).toList());
    for (Pin pin : node.inputs()) {
      int index = indexOf(pin, callee.inputs(), callee);
      arguments.set(index, out.read(pin, callee.inputs().get(index).type()));
    }
    List<Parameter> results = callee.results();
    boolean own = exact || Targets.isSelf(node, out);
    boolean direct = own && results.size() == 1;
    for (Term target : own ? List.of(out.self()) : Targets.read(node, out)) {
      Term returned;
      if (own) {
        returned = out.temporary(direct ? results.getFirst().type() : Type.WILDCARD);
        out.emit(
            new Statement.Invoke(results.isEmpty() ? null : returned, callee, exact, arguments));
      } else {
        returned =
            out.call(
                Type.WILDCARD,
                Dispatch.class,
                "call",
                join(arguments, target, Term.constant(callee)));
      }
      IntFunction<Term> result =
          index -> direct ? returned : item(out, returned, index, results.get(index).type());
      node.outputs()
          .forEach(pin -> out.write(pin, result.apply(indexOf(pin, callee.outputs(), callee))));
      for (int i = callee.outputs().size(); i < results.size(); i++) {
        int index = i;
        node.find(results.get(i).name(), false)
            .ifPresent(pin -> out.store(pin, result.apply(index)));
      }
    }
  }

  static int indexOf(Pin pin, List<Parameter> parameters, Signature function) {
    for (int i = 0; i < parameters.size(); i++) {
      if (parameters.get(i).name().equalsIgnoreCase(pin.name())) {
        return i;
      }
    }
    throw pin.error("blueprint-signature", function.name() + " has no such parameter");
  }

  static Term item(FunctionContext out, Term array, int index, Type type) {
    return out.call(type, Operations.class, "item", array, Term.of(index));
  }

  static Term[] join(List<Term> rest, Term... first) {
    return Stream.concat(Arrays.stream(first), rest.stream()).toArray(Term[]::new);
  }
}
