package dev.plinth.bench.blueprint;

import dev.plinth.blueprint.graph.GraphBuilder;
import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.value.Type;
import java.util.function.IntFunction;

/** The programs as graphs: functions from N to Result. */
final class GraphPrograms {
  private static final Type INTS = Type.INT.array();

  private final GraphBuilder g = new GraphBuilder();
  private final String name;
  private final NodeDraft entry;

  private GraphPrograms(String name) {
    this.name = name;
    this.entry = g.function(name).out("N", Type.INT);
  }

  static String text(String name) {
    GraphPrograms program = new GraphPrograms(name);
    switch (name) {
      case "Primes" -> program.primes();
      case "Orbit" -> program.orbit();
      case "Histogram" -> program.histogram();
      case "Strings" -> program.strings();
      default -> program.fibonacci();
    }
    return program.g.text();
  }

  static String mover(double end) {
    GraphBuilder g = new GraphBuilder();
    NodeDraft tick = g.event("ReceiveTick").out("DeltaSeconds", Type.REAL);
    NodeDraft x = g.get("X", Type.REAL);
    tick.then(
            g.set(
                "X",
                g.math(
                    "Add_DoubleDouble",
                    Type.REAL,
                    x,
                    g.math("Multiply_DoubleDouble", Type.REAL, g.get("Speed", Type.REAL), tick))))
        .then(g.branch(g.math("Greater_DoubleDouble", Type.BOOL, x, end)))
        .then(g.set("X", 0.0))
        .then(g.set("Laps", g.math("Add_IntInt", Type.INT, g.get("Laps", Type.INT), 1)));
    return g.text();
  }

  /** An event of about so many nodes: sums, branches that join again, and loops. */
  static String large(int nodes) {
    GraphBuilder g = new GraphBuilder();
    NodeDraft last = g.event("Go");
    for (int i = 0; i < nodes / 10; i++) {
      NodeDraft value = g.get("V" + i % 50, Type.INT);
      NodeDraft sum =
          g.math("Add_IntInt", Type.INT, g.math("Multiply_IntInt", Type.INT, value, i), 7);
      NodeDraft join = g.set("V" + (i + 1) % 50, sum);
      NodeDraft loop = g.forLoop(0, 2).on("Completed", join);
      loop.then(g.set("Total", g.math("Xor_IntInt", Type.INT, g.get("Total", Type.INT), loop)));
      last.then(
          g.branch(g.math("Less_IntInt", Type.BOOL, value, sum)).on("then", loop).on("else", join));
      last = join;
    }
    return g.text();
  }

  private void primes() {
    NodeDraft candidate = g.forLoop(2, entry);
    NodeDraft square = op("Multiply", local("Divisor"), local("Divisor"));
    NodeDraft searches =
        g.math(
            "BooleanAND",
            Type.BOOL,
            test("LessEqual", square, candidate),
            test("NotEqual", op("Percent", candidate, local("Divisor")), 0));
    NodeDraft search =
        g.macro("WhileLoop")
            .entrances("execute")
            .in("Condition", searches)
            .exits("LoopBody", "Completed");
    search.on(
        "Completed", g.branch(test("Greater", square, candidate)).on("then", increase("Count", 1)));
    entry
        .then(candidate.on("Completed", result(local("Count"))))
        .then(set("Divisor", 2))
        .then(search)
        .then(increase("Divisor", 1));
  }

  private void orbit() {
    NodeDraft position = g.getLocal(name, "Position", Type.VECTOR);
    NodeDraft velocity = g.getLocal(name, "Velocity", Type.VECTOR);
    NodeDraft pull =
        g.math("Divide_DoubleDouble", Type.REAL, -0.001, g.math("VSize", Type.REAL, position));
    NodeDraft x =
        g.call("KismetMathLibrary", "BreakVector")
            .in("InVec", position)
            .out("X", Type.REAL)
            .out("Y", Type.REAL)
            .out("Z", Type.REAL);
    entry
        .then(set("Position", vector("MakeVector", 1.0, 0.0, 0.0)))
        .then(set("Velocity", vector("MakeVector", 0.0, 1.0, 0.25)))
        .then(
            g.forLoop(1, entry)
                .on(
                    "Completed",
                    result(
                        g.math(
                            "FFloor",
                            Type.INT,
                            g.math("Multiply_DoubleDouble", Type.REAL, x, 1000.0)))))
        .then(
            set(
                "Velocity",
                vector(
                    "Add_VectorVector", velocity, vector("Multiply_VectorFloat", position, pull))))
        .then(
            set(
                "Position",
                vector(
                    "Add_VectorVector",
                    position,
                    vector("Multiply_VectorFloat", velocity, 0.001))));
  }

  private void histogram() {
    NodeDraft values = g.getLocal(name, "Values", INTS);
    NodeDraft counts = g.getLocal(name, "Counts", INTS);
    NodeDraft index = g.forLoop(0, op("Subtract", entry, 1));
    NodeDraft value = g.forEach(values);
    NodeDraft count = g.forEach(counts);
    entry
        .then(array("Resize", values).in("Size", entry))
        .then(array("Resize", counts).in("Size", 1000))
        .then(index.on("Completed", value))
        .then(
            array("Set", values)
                .in("Index", index)
                .in("Item", op("Percent", op("Multiply", index, 31), 1000))
                .in("bSizeToFit", false));
    NodeDraft old =
        g.node("GetArrayItem").in("Array", counts).in("Dimension 1", value).out("Output", Type.INT);
    value
        .on("Completed", count)
        .then(
            array("Set", counts)
                .in("Index", value)
                .in("Item", op("Add", old, value))
                .in("bSizeToFit", false));
    count.on("Completed", result(local("Sum"))).then(increase("Sum", count));
  }

  private void strings() {
    NodeDraft index = g.forLoop(1, entry);
    NodeDraft joined =
        string("Concat_StrStr", "item ")
            .in("B", string("Conv_IntToString", index).out("R", Type.STRING))
            .out("R", Type.STRING);
    NodeDraft text = g.getLocal(name, "Name", Type.STRING);
    entry
        .then(index.on("Completed", result(local("Total"))))
        .then(set("Name", string("ToUpper", joined).out("R", Type.STRING)))
        .then(
            g.branch(
                string("Contains", text)
                    .in("Substring", "77")
                    .in("bUseCase", true)
                    .in("bSearchFromEnd", false)
                    .out("R", Type.BOOL)))
        .then(increase("Total", string("Len", text).out("R", Type.INT)));
  }

  private void fibonacci() {
    IntFunction<NodeDraft> earlier =
        by -> g.call("", name).in("N", op("Subtract", entry, by)).out("Result", Type.INT);
    entry.then(
        g.branch(test("Less", entry, 2))
            .on("then", result(entry))
            .on("else", result(op("Add", earlier.apply(1), earlier.apply(2)))));
  }

  private NodeDraft op(String operator, Object a, Object b) {
    return g.math(operator + "_IntInt", Type.INT, a, b);
  }

  private NodeDraft test(String operator, Object a, Object b) {
    return g.math(operator + "_IntInt", Type.BOOL, a, b);
  }

  private NodeDraft vector(String function, Object... inputs) {
    return g.math(function, Type.VECTOR, inputs);
  }

  private NodeDraft array(String function, NodeDraft target) {
    return g.call("KismetArrayLibrary", "Array_" + function).impure().in("TargetArray", target);
  }

  private NodeDraft string(String function, Object first) {
    return g.call("KismetStringLibrary", function).in("A", first);
  }

  private NodeDraft local(String variable) {
    return g.getLocal(name, variable, Type.INT);
  }

  private NodeDraft set(String variable, Object value) {
    return g.setLocal(name, variable, value);
  }

  private NodeDraft increase(String variable, Object by) {
    return set(variable, op("Add", local(variable), by));
  }

  private NodeDraft result(NodeDraft value) {
    return g.result(name).in("Result", value);
  }
}
