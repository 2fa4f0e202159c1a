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
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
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
    if ((member.equals("EqualEqual_ByteByte") || member.equals("NotEqual_ByteByte"))
        && node.inputs().stream().anyMatch(ValueNodes::isByName)) {
      ValueNodes.enumEquality(node, out);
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
    } else if ((parent == null && !out.owner().source().hasNativeParent())
        || (!node.member().startsWith("Receive")
            && !node.member().equals("UserConstructionScript"))) {
      // Those two are empty in Unreal's own classes; any other has code that is not here.
      throw Targets.absent(node);
    }
    FlowNodes.next(node, out);
  }

  static void message(Node node, FunctionContext out) {
    List<Pin> inputs = node.inputs();
    List<Term> arguments = inputs.stream().map(out::read).toList();
    Map<Integer, Pin> byReference = new TreeMap<>();
    inputs.stream()
        .filter(pin -> pin.text().reference())
        .forEach(pin -> byReference.put(inputs.indexOf(pin), pin));
    List<Pin> outputs = node.outputs();
    Term types = Term.constant(outputs.stream().map(Pin::type).toList());
    Term contract = Term.of(Targets.className(node));
    onEachTarget(
        node,
        out,
        byReference,
        arguments,
        target -> {
          Term[] all = join(arguments, target, contract, Term.of(node.member()), types);
          Term results = out.call(Type.WILDCARD, Dispatch.class, "message", all);
          for (int i = 0; i < outputs.size(); i++) {
            out.write(outputs.get(i), item(out, results, i, outputs.get(i).type()));
          }
        });
    FlowNodes.next(node, out);
  }

  private static void script(Node node, FunctionContext out, Signature callee, boolean exact) {
    List<Term> arguments =
        new ArrayList<>(callee.inputs().stream().map(input -> Term.zero(input.type())).toList());
    Map<Integer, Pin> byReference = new TreeMap<>();
    for (Pin pin : node.inputs()) {
      int index = indexOf(pin, callee.inputs(), callee);
      arguments.set(index, out.read(pin, callee.inputs().get(index).type()));
      if (callee.inputs().get(index).reference()) {
        byReference.put(index, pin);
      }
    }
    if (exact || Targets.isSelf(node, out)) {
      out.references()
          .around(byReference, arguments, () -> invoke(node, out, callee, exact, arguments));
      return;
    }
    onEachTarget(
        node,
        out,
        byReference,
        arguments,
        target -> {
          Term[] all = join(arguments, target, Term.constant(callee));
          unpack(node, out, callee, out.call(Type.WILDCARD, Dispatch.class, "call", all));
        });
  }

  private static void onEachTarget(
      Node node,
      FunctionContext out,
      Map<Integer, Pin> byReference,
      List<Term> arguments,
      Consumer<Term> call) {
    Targets.forEach(
        node,
        out,
        target -> out.references().around(byReference, arguments, () -> call.accept(target)));
  }

  private static void invoke(
      Node node, FunctionContext out, Signature callee, boolean exact, List<Term> arguments) {
    List<Parameter> results = callee.results();
    Term returned = out.temporary(results.size() == 1 ? results.getFirst().type() : Type.WILDCARD);
    out.emit(new Statement.Invoke(results.isEmpty() ? null : returned, callee, exact, arguments));
    if (results.size() > 1) {
      unpack(node, out, callee, returned);
      return;
    }
    for (Pin pin : node.outputs()) {
      var _ = indexOf(pin, callee.outputs(), callee);
      out.write(pin, returned);
    }
  }

  private static void unpack(Node node, FunctionContext out, Signature callee, Term results) {
    for (Pin pin : node.outputs()) {
      int index = indexOf(pin, callee.outputs(), callee);
      out.write(pin, item(out, results, index, callee.outputs().get(index).type()));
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
