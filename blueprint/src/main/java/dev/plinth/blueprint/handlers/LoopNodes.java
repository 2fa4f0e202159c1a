package dev.plinth.blueprint.handlers;

import static dev.plinth.blueprint.handlers.FlowNodes.test;

import dev.plinth.blueprint.compile.FunctionContext;
import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.graph.Pin;
import dev.plinth.blueprint.library.ArrayFunctions;
import dev.plinth.blueprint.library.IntegerFunctions;
import dev.plinth.blueprint.node.Label;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.value.ScriptArray;
import dev.plinth.blueprint.value.Type;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The loop macros. Each tests afresh before every pass. */
final class LoopNodes {
  private LoopNodes() {}

  static void forLoop(Node node, FunctionContext out) {
    if (!breaks(node, out)) {
      Term index = out.slot(node.out("Index"));
      out.assign(index, out.read(node.in("FirstIndex"), Type.INT));
      Supplier<Term> last = () -> out.read(node.in("LastIndex"), Type.INT);
      count(node, out, index, 1, () -> test(out, "LessEqual_IntInt", index, last.get()));
    }
  }

  static void forEach(Node node, FunctionContext out) {
    if (!breaks(node, out)) {
      Term index = out.slot(node.out("Array Index"));
      countUp(
          node,
          out,
          () -> out.call(Type.INT, ScriptArray.class, "size", array(node, out)),
          i -> out.assign(index, i));
    }
  }

  static void reverseForEach(Node node, FunctionContext out) {
    Term index = out.slot(node.out("ArrayIndex"));
    Term counter = out.state("Counter", Type.INT);
    out.assign(
        counter, out.call(Type.INT, ArrayFunctions.class, "Array_LastIndex", array(node, out)));
    count(
        node,
        out,
        counter,
        -1,
        () -> test(out, "GreaterEqual_IntInt", counter, Term.of(0)),
        () -> out.assign(index, counter));
  }

  static void forEachEntry(Node node, FunctionContext out) {
    Pin entry = node.out("EnumValue");
    int size = out.literals().entries(entry.type().name()).size();
    UnaryOperator<Term> toByte =
        i -> out.call(Type.BYTE, IntegerFunctions.class, "Conv_IntToByte", i);
    countUp(node, out, () -> Term.of(size), i -> out.write(entry, toByte.apply(i)));
  }

  static void whileLoop(Node node, FunctionContext out) {
    loop(
        node,
        out,
        () -> out.read(node.in("Condition"), Type.BOOL),
        () -> out.run(node.out("LoopBody")));
  }

  /** Break only sets a flag, which entering the loop clears. */
  private static boolean breaks(Node node, FunctionContext out) {
    boolean breaking = out.entrance().equalsIgnoreCase("Break");
    if (node.find("Break", false).isPresent()) {
      out.assign(out.state("Broken", Type.BOOL), Term.of(breaking));
    }
    return breaking;
  }

  /** Counts from zero while below an end, which is read afresh before each pass. */
  private static void countUp(
      Node node, FunctionContext out, Supplier<Term> end, Consumer<Term> beforeBody) {
    Term counter = out.state("Counter", Type.INT);
    out.assign(counter, Term.of(0));
    Supplier<Term> below = () -> test(out, "Less_IntInt", counter, end.get());
    count(node, out, counter, 1, below, () -> beforeBody.accept(counter));
  }

  private static void count(
      Node node,
      FunctionContext out,
      Term counter,
      int step,
      Supplier<Term> condition,
      Runnable... beforeBody) {
    loop(
        node,
        out,
        condition,
        () -> {
          Arrays.stream(beforeBody).forEach(Runnable::run);
          out.run(node.out("LoopBody"));
          if (node.find("Break", false).isPresent()) {
            FlowNodes.when(out.state("Broken", Type.BOOL), completed(node), out);
          }
          FlowNodes.increment(out, counter, step);
        });
  }

  private static void loop(
      Node node, FunctionContext out, Supplier<Term> condition, Runnable pass) {
    Label top = out.label();
    Label done = out.label();
    out.place(top);
    out.refresh();
    out.jumpUnless(condition.get(), done);
    pass.run();
    out.jump(top);
    out.place(done);
    out.then(completed(node));
  }

  private static Pin completed(Node node) {
    return node.find("then", true).orElseGet(() -> node.out("Completed"));
  }

  private static Term array(Node node, FunctionContext out) {
    return out.read(node.in("Array"), Type.WILDCARD.array());
  }
}
