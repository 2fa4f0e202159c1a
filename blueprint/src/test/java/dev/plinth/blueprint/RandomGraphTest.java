package dev.plinth.blueprint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.blueprint.graph.GraphBuilder;
import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.graph.PinDraft;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.Type;
import dev.plinth.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Compiled graphs against an evaluator that walks the nodes with a real flow stack. */
class RandomGraphTest {
  private static final int VARIABLES = 4;
  private static final int ROUNDS = 30;
  private static final List<String> OPERATORS =
      List.of("Add_IntInt", "Subtract_IntInt", "Multiply_IntInt", "Divide_IntInt", "Xor_IntInt");

  /** A pure node. Below the operators come a literal, a variable, and a call that counts itself. */
  private record Pure(int kind, int value, int a, int b) {}

  /**
   * An impure node: a Set, a Branch, a Sequence, a FlipFlop, a loop, or a jump back that is taken a
   * limited number of times.
   */
  private record Step(int kind, int variable, int input, int first, int second) {}

  private static final class Evaluator {
    final int[] variables = new int[VARIABLES];
    final Map<Integer, Integer> state = new HashMap<>();
    int calls;
    int rounds;
    int steps;

    /**
     * A negative entry on the stack goes on with a loop. False if the graph runs too long to
     * compare.
     */
    boolean run(List<Pure> pures, List<Step> graph) {
      Deque<Integer> stack = new ArrayDeque<>(List.of(0));
      while (!stack.isEmpty() && ++steps < 20_000) {
        int entry = stack.pop();
        int at = entry < 0 ? ~entry : entry;
        if (at >= graph.size()) {
          continue;
        }
        Step step = graph.get(at);
        switch (step.kind()) {
          case 0 -> {
            variables[step.variable()] = value(pures, step.input(), new HashMap<>());
            stack.push(step.first());
          }
          case 1 ->
              stack.push(
                  value(pures, step.input(), new HashMap<>()) < 3 ? step.first() : step.second());
          case 2 -> List.of(step.second(), step.first()).forEach(stack::push);
          case 3 ->
              stack.push(state.merge(at, 1, Integer::sum) % 2 == 1 ? step.first() : step.second());
          case 4 -> {
            state.put(at, entry < 0 ? state.get(at) + 1 : 0);
            (state.get(at) <= 1 ? List.of(~at, step.first()) : List.of(step.second()))
                .forEach(stack::push);
          }
          default -> stack.push(++rounds < ROUNDS ? step.second() : step.first());
        }
      }
      return stack.isEmpty();
    }

    int value(List<Pure> pures, int at, Map<Integer, Integer> done) {
      Pure pure = pures.get(at);
      if (!done.containsKey(at)) {
        int a = pure.kind() < 0 ? 0 : value(pures, pure.a(), done);
        int b = pure.kind() < 0 ? 0 : value(pures, pure.b(), done);
        done.put(
            at,
            switch (pure.kind()) {
              case -3 -> pure.value();
              case -2 -> variables[pure.value() % VARIABLES];
              case -1 -> ++calls;
              case 0 -> a + b;
              case 1 -> a - b;
              case 2 -> a * b;
              case 3 -> b == 0 ? 0 : a / b;
              default -> a ^ b;
            });
      }
      return done.get(at);
    }
  }

  @Property(tries = 150, seed = "8")
  void compiledGraphsAgreeWithTheEvaluator(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    List<Pure> pures = new ArrayList<>();
    for (int i = 0; i < 14; i++) {
      pures.add(
          new Pure(
              i < 5 ? random.nextInt(-3, 0) : random.nextInt(5),
              random.nextInt(9),
              random.nextInt(Math.max(1, i)),
              random.nextInt(Math.max(1, i))));
    }
    int size = random.nextInt(4) == 0 ? 300 : 20;
    List<Step> graph = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      int kind = random.nextInt(size > 20 ? 60 : 11);
      kind = kind > 5 ? 0 : kind;
      graph.add(
          new Step(
              kind,
              random.nextInt(VARIABLES),
              random.nextInt(pures.size()),
              i + 1,
              kind == 5 ? random.nextInt(i + 1) : i + 2 + random.nextInt(size)));
    }
    Evaluator expected = new Evaluator();
    Assume.that(expected.run(pures, graph));
    Path file = Files.createTempFile(Checkout.top().resolve("blueprint/target"), "Random", ".t3d");
    try {
      Files.writeString(file, draw(pures, graph, random.nextBoolean()));
      World world = Worlds.create();
      world.listen(new ScriptFixture() {});
      ScriptObject script = world.spawn(world.load(file));
      script.call("Go");
      Map<String, Object> found = script.variables();
      assertThat(
              IntStream.range(0, VARIABLES)
                  .map(i -> (int) found.getOrDefault("V" + i, 0))
                  .toArray())
          .isEqualTo(expected.variables);
      assertThat(found.get("Calls")).isEqualTo(expected.calls);
    } finally {
      Files.delete(file);
    }
  }

  private static String draw(List<Pure> pures, List<Step> graph, boolean asEvent) {
    ScriptFixture kit = new ScriptFixture() {};
    GraphBuilder g = kit.g;
    kit.counted();
    List<NodeDraft> values = new ArrayList<>();
    for (Pure pure : pures) {
      values.add(
          switch (pure.kind()) {
            case -3 -> kit.add(pure.value(), 0);
            case -2 -> kit.number("V" + pure.value() % VARIABLES);
            case -1 -> g.call("", "Next").out("N", Type.INT);
            default ->
                g.math(
                    OPERATORS.get(pure.kind()),
                    Type.INT,
                    values.get(pure.a()),
                    values.get(pure.b()));
          });
    }
    List<NodeDraft> nodes = new ArrayList<>();
    List<List<PinDraft>> exits = new ArrayList<>();
    for (Step step : graph) {
      NodeDraft node =
          switch (step.kind()) {
            case 0 -> g.set("V" + step.variable(), values.get(step.input()));
            case 1 -> g.branch(g.math("Less_IntInt", Type.BOOL, values.get(step.input()), 3));
            case 2 -> g.node("ExecutionSequence").impure().exits("else");
            case 3 -> g.macro("FlipFlop").entrances("").exits("A", "B").out("IsA", Type.BOOL);
            case 4 -> g.forLoop(0, 1);
            default -> kit.bump("Rounds");
          };
      NodeDraft last =
          step.kind() < 5
              ? node
              : node.then(
                  g.branch(g.math("GreaterEqual_IntInt", Type.BOOL, kit.number("Rounds"), ROUNDS)));
      nodes.add(node);
      exits.add(
          Stream.of(
                  List.of(
                          "then",
                          "then,else",
                          "then,else",
                          "A,B",
                          "LoopBody,Completed",
                          "then,else")
                      .get(step.kind())
                      .split(",", -1))
              .map(last::pin)
              .toList());
    }
    for (int i = 0; i < graph.size(); i++) {
      for (int exit = 0; exit < exits.get(i).size(); exit++) {
        int to = exit == 0 ? graph.get(i).first() : graph.get(i).second();
        if (to < graph.size()) {
          exits
              .get(i)
              .get(exit)
              .wire(nodes.get(to).pin(graph.get(to).kind() == 3 ? "" : "execute"));
        }
      }
    }
    (asEvent ? g.event("Go") : g.function("Go")).then(nodes.getFirst());
    return g.text();
  }
}
