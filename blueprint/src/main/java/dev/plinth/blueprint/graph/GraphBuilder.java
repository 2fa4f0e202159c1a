package dev.plinth.blueprint.graph;

import static java.util.stream.Collectors.joining;

import dev.plinth.blueprint.value.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes a graph in Java, and writes it as clipboard text.
 *
 * {@snippet :
 * GraphBuilder graph = new GraphBuilder();
 * NodeDraft entry = graph.function("Twice").out("N", Type.INT);
 * NodeDraft sum = graph.math("Add_IntInt", Type.INT, entry.pin("N"), entry.pin("N"));
 * entry.then(graph.result("Twice").in("Result", sum));
 * Files.writeString(Path.of("Sums.t3d"), graph.text());
 * }
 */
public final class GraphBuilder {
  private final List<NodeDraft> nodes = new ArrayList<>();

  /** A node of any class, given without {@code K2Node_}, that has no pins yet. */
  public NodeDraft node(String kind) {
    NodeDraft node = new NodeDraft("K2Node_" + kind, nodes.size());
    nodes.add(node);
    return node;
  }

  /** A function's entry. Its outputs are the parameters. */
  public NodeDraft function(String name) {
    return node("FunctionEntry")
        .set("FunctionReference", "(MemberName=" + Fields.quote(name) + ")")
        .exits("then");
  }

  /** A function's Return node. Its inputs are the results. */
  public NodeDraft result(String function) {
    return node("FunctionResult")
        .set("FunctionReference", "(MemberName=" + Fields.quote(function) + ")")
        .entrances("execute");
  }

  /**
   * One of an actor's own events if the name starts with {@code Receive}, and else a custom one.
   */
  public NodeDraft event(String name) {
    NodeDraft event =
        name.startsWith("Receive")
            ? node("Event")
                .set("EventReference", member("/Script/Engine.Actor", name))
                .set("bOverrideFunction", "True")
            : node("CustomEvent").set("CustomFunctionName", Fields.quote(name));
    return event.out("OutputDelegate", Type.DELEGATE).exits("then");
  }

  /** A call without pins. The owner is a library, a class, or empty for self. */
  public NodeDraft call(String owner, String function) {
    return node("CallFunction").set("FunctionReference", member(owner, function));
  }

  /** A pure call of the maths library, with inputs named A, B and so on. */
  public NodeDraft math(String function, Type result, Object... inputs) {
    NodeDraft call = call("KismetMathLibrary", function).set("bIsPureFunc", "True");
    for (int i = 0; i < inputs.length; i++) {
      call.in(Character.toString('A' + i), inputs[i]);
    }
    return call.out("ReturnValue", result);
  }

  /** Print String. */
  public NodeDraft print(Object text) {
    return call("KismetSystemLibrary", "PrintString").impure().in("InString", Type.STRING, text);
  }

  /** Reads a member variable. */
  public NodeDraft get(String variable, Type type) {
    return node("VariableGet").set("VariableReference", member("", variable)).out(variable, type);
  }

  /** Writes a member variable. */
  public NodeDraft set(String variable, Object value) {
    return node("VariableSet")
        .set("VariableReference", member("", variable))
        .impure()
        .in(variable, value);
  }

  /** Reads a function's local variable. */
  public NodeDraft getLocal(String function, String variable, Type type) {
    return get(variable, type).set("VariableReference", local(function, variable));
  }

  /** Writes a function's local variable. */
  public NodeDraft setLocal(String function, String variable, Object value) {
    return set(variable, value).set("VariableReference", local(function, variable));
  }

  /** A Branch, with the exits {@code then} and {@code else}. */
  public NodeDraft branch(Object condition) {
    return node("IfThenElse").impure().exits("else").in("Condition", condition);
  }

  /** A Sequence of chains. */
  public NodeDraft sequence(NodeDraft... chains) {
    NodeDraft sequence = node("ExecutionSequence").entrances("execute");
    for (int i = 0; i < chains.length; i++) {
      sequence.exits("then_" + i).on("then_" + i, chains[i]);
    }
    return sequence;
  }

  /** A standard macro without pins. */
  public NodeDraft macro(String name) {
    String path =
        "/Script/Engine.EdGraph'/Engine/EditorBlueprintResources/StandardMacros.StandardMacros:"
            + name
            + "'";
    return node("MacroInstance")
        .set("MacroGraphReference", "(MacroGraph=" + Fields.quote(path) + ")");
  }

  /** A For Loop, whose value is its index. */
  public NodeDraft forLoop(Object first, Object last) {
    return macro("ForLoop")
        .entrances("execute")
        .in("FirstIndex", first)
        .in("LastIndex", last)
        .exits("LoopBody", "Completed")
        .out("Index", Type.INT);
  }

  /** A For Each Loop, whose value is its element. */
  public NodeDraft forEach(NodeDraft array) {
    return macro("ForEachLoop")
        .entrances("Exec")
        .in("Array", array)
        .exits("LoopBody", "Completed")
        .out("Array Element", array.value().type().element())
        .out("Array Index", Type.INT);
  }

  /**
   * The value of a reference to a member of a library, of a class, or of self if the owner is
   * empty.
   */
  public static String member(String owner, String name) {
    String path =
        owner.contains("/")
            ? owner
            : owner.endsWith("Library")
                ? "/Script/Engine." + owner
                : "/Game/" + owner + "." + owner + "_C";
    return owner.isEmpty()
        ? "(MemberName=" + Fields.quote(name) + ",bSelfContext=True)"
        : "(MemberParent="
            + Fields.quote("/Script/CoreUObject.Class'" + path + "'")
            + ",MemberName="
            + Fields.quote(name)
            + ")";
  }

  /** The graph as clipboard text. */
  public String text() {
    return nodes.stream().map(NodeDraft::text).collect(joining());
  }

  private static String local(String function, String variable) {
    return "(MemberScope=" + Fields.quote(function) + ",MemberName=" + Fields.quote(variable) + ")";
  }
}
