package dev.plinth.blueprint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.Type;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Loops, switches, the nodes that remember, and the guard. */
class FlowTest extends ScriptFixture {
  @Test
  void forLoopIncludesBothEndsAndRereadsTheLast() {
    NodeDraft loop = g.forLoop(1, number("Last"));
    g.event("Empty").then(loop);
    g.event("Go")
        .then(g.set("Last", 1))
        .then(
            loop.on("LoopBody", show(loop).on("then", g.set("Last", 3)))
                .on("Completed", g.print("end")));
    assertThat(run("Empty", "Go")).isEqualTo("end 1 2 3 end");
  }

  @Test
  void forEachTakesNoSnapshot() {
    write("Script.ini", "[Defaults]\nA=(1,2,3,4)");
    NodeDraft loop = g.forEach(g.get("A", INTS));
    g.event("Go")
        .then(loop)
        .then(show(loop))
        .then(array("Array_Remove", g.get("A", INTS)).impure().in("IndexToRemove", 0))
        .then(show(loop));
    assertThat(run("Go")).isEqualTo("1 2 3 4");
  }

  @Test
  void reverseForEachCountsDown() {
    NodeDraft loop =
        g.macro("ReverseForEachLoop")
            .entrances("Exec")
            .in("Array", INTS, "(5,6)")
            .exits("LoopBody", "Completed")
            .out("ArrayIndex", Type.INT)
            .out("ArrayElement", Type.INT);
    g.event("Go").then(loop).then(show(loop)).then(show(loop.pin("ArrayElement")));
    assertThat(run("Go")).isEqualTo("1 6 0 5");
  }

  @Test
  void breakLetsTheBodyFinish() {
    NodeDraft loop =
        g.macro("ForLoopWithBreak")
            .entrances("Execute", "Break")
            .in("FirstIndex", 0)
            .in("LastIndex", 9)
            .exits("LoopBody", "Completed")
            .out("Index", Type.INT);
    NodeDraft test = g.branch(g.math("EqualEqual_IntInt", Type.BOOL, loop, 1));
    test.pin("then").wire(loop.pin("Break"));
    g.event("Go")
        .then(loop.on("LoopBody", g.sequence(test, show(loop))).on("Completed", g.print("end")));
    assertThat(run("Go", "Go")).isEqualTo("0 1 end 0 1 end");
  }

  @Test
  void whileLoopTestsFirst() {
    NodeDraft loop =
        g.macro("WhileLoop")
            .entrances("execute")
            .in("Condition", g.math("Less_IntInt", Type.BOOL, number("X"), 2))
            .exits("LoopBody", "Completed");
    g.event("Go").then(loop).then(bump("X")).then(show(number("X")));
    assertThat(run("Go", "Go")).isEqualTo("1 2");
  }

  private NodeDraft doOnce(boolean closed, String says) {
    return g.macro("DoOnce")
        .entrances("execute", "Reset")
        .in("Start Closed", closed)
        .exits("Completed")
        .on("Completed", g.print(says));
  }

  @Test
  void doOnceRemembersPerObjectButNotInAFunction() {
    NodeDraft closed = doOnce(true, "closed");
    enters("Closed", closed, "execute");
    enters("Reset", closed, "Reset");
    g.event("Open").then(doOnce(false, "open"));
    g.function("Local").then(doOnce(false, "local"));
    assertThat(run("Open", "Open", "Closed", "Reset", "Closed", "Closed", "Local", "Local"))
        .isEqualTo("open closed local local");
    assertThat(call(world.spawn("Script"), "Open")).isEqualTo("open");
  }

  @Test
  void doNCountsFromOne() {
    NodeDraft node =
        g.macro("Do N")
            .entrances("Enter", "Reset")
            .in("n", 2)
            .exits("Exit")
            .out("Counter", Type.INT);
    g.event("Go").then(node).then(show(node));
    enters("Reset", node, "Reset");
    assertThat(run("Go", "Go", "Go", "Reset", "Go")).isEqualTo("1 2 1");
  }

  @Test
  void flipFlopStartsWithA() {
    NodeDraft node = g.macro("FlipFlop").entrances("").exits("A", "B").out("IsA", Type.BOOL);
    g.event("Go")
        .then(node.on("A", show(g.math("Conv_BoolToInt", Type.INT, node))).on("B", g.print("b")));
    assertThat(run("Go", "Go", "Go")).isEqualTo("1 b 1");
  }

  @Test
  void onlyEnterPassesAGate() {
    NodeDraft gate =
        g.macro("Gate")
            .entrances("Enter", "Open", "Close", "Toggle")
            .in("bStartClosed", true)
            .exits("Exit")
            .on("Exit", g.print("x"));
    List.of("Enter", "Open", "Close", "Toggle").forEach(pin -> enters(pin, gate, pin));
    assertThat(
            run("Enter", "Open", "Enter", "Close", "Enter", "Toggle", "Enter", "Toggle", "Enter"))
        .isEqualTo("x x");
  }

  private NodeDraft multiGate(boolean random, boolean loop, int start) {
    NodeDraft gate =
        g.node("MultiGate")
            .entrances("execute", "Reset")
            .in("IsRandom", random)
            .in("Loop", loop)
            .in("StartIndex", start);
    IntStream.range(0, 3).forEach(i -> gate.exits("Out " + i).on("Out " + i, show(i)));
    return gate;
  }

  @Test
  void multiGateUsesEachOutputOnceARound() {
    NodeDraft ordered = multiGate(false, false, 1);
    enters("A", ordered, "execute");
    enters("Reset", ordered, "Reset");
    g.event("B").then(multiGate(true, true, -1));
    ScriptObject script = spawn();
    assertThat(call(script, "A", "A", "A", "A", "Reset", "A")).isEqualTo("1 2 0 1");
    for (int round = 0; round < 5; round++) {
      assertThat(call(script, "B", "B", "B").split(" ")).containsExactlyInAnyOrder("0", "1", "2");
    }
  }

  @Test
  void switchesIgnoreCaseAndFallBackAndABadSelectWarns() {
    NodeDraft entry = g.function("F").out("S", Type.STRING);
    NodeDraft select =
        g.node("Select").in("Option 0", 7).in("Index", 3).out("ReturnValue", Type.INT);
    entry.then(
        g.node("SwitchString")
            .entrances("execute")
            .in("Selection", entry)
            .exits("Default", "Red")
            .on("Red", g.print("red"))
            .on(
                "Default",
                g.node("SwitchInteger")
                    .entrances("execute")
                    .in("Selection", 2)
                    .exits("1", "2")
                    .on("2", show(select))));
    ScriptObject script = spawn();
    script.call("F", "RED");
    script.call("F", "blue");
    assertThat(said()).isEqualTo("red 0");
    assertThat(warned).containsExactly("blueprint-index");
  }

  @Test
  void executionPassesReroutesAndDisabledNodes() {
    NodeDraft knot = g.node("Knot").in("InputPin", add(1, 2)).out("OutputPin", Type.INT);
    g.event("Go")
        .then(g.print("off").set("EnabledState", "Disabled"))
        .then(g.node("Knot").entrances("InputPin").exits("OutputPin"))
        .then(show(knot));
    assertThat(run("Go")).isEqualTo("3");
  }

  @Test
  void theGuardCountsAcrossCallsAndTheWorldLives() {
    NodeDraft inner = g.forLoop(1, 1000);
    g.function("Inner").then(inner);
    g.event("Outer").then(g.forLoop(1, 1000)).then(self("Inner"));
    ScriptObject script = spawn();
    assertThatThrownBy(() -> script.call("Outer"))
        .isInstanceOf(ScriptFault.class)
        .hasMessageContainingAll(
            "blueprint-runaway", "at Script.Inner, " + inner.name(), "at Script.Outer");
    assertThat(script.call("Inner")).isEmpty();
    world.limitJumps(10_000_000);
    assertThat(script.call("Outer")).isEmpty();
  }

  @Test
  void recursionStopsAt120AndAFaultyTickIsReported() {
    g.function("F").then(bump("Depth")).then(self("F"));
    NodeDraft spin = bump("Spins");
    g.event("ReceiveTick").then(spin).then(spin);
    ScriptObject script = spawn();
    assertThatThrownBy(() -> script.call("F"))
        .hasMessageContainingAll("blueprint-recursion", "at Script.F");
    assertThat(script.get("Depth")).isEqualTo(120);
    world.tick(1);
    assertThat(warned).containsExactly("blueprint-runaway");
  }

  @Test
  void callsThroughAnObjectNestAsDirectOnesDo() {
    NodeDraft me = g.node("Self").out("self", Type.OBJECT);
    g.function("Direct")
        .then(bump("Depth"))
        .then(g.call("Script", "Around").impure().in("self", me));
    g.function("Around").then(bump("Depth")).then(self("Direct"));
    g.function("Leaf").then(bump("Leaves"));
    g.function("Twig").then(g.call("Script", "Leaf").impure().in("self", me));
    g.event("Wide").then(g.forLoop(1, 500)).then(self("Twig")).then(self("Twig"));
    ScriptObject script = spawn();

    assertThatThrownBy(() -> script.call("Direct")).hasMessageContaining("blueprint-recursion");
    script.call("Wide");

    assertThat(script.variables()).containsEntry("Depth", 120).containsEntry("Leaves", 1000);
  }

  @Test
  void eachCallOfARowCountsOneJump() {
    g.function("Leaf");
    NodeDraft last = g.event("Go");
    for (int i = 0; i < 100; i++) {
      last = last.then(self("Leaf"));
    }
    ScriptObject script = spawn();

    world.limitJumps(101);
    assertThat(script.call("Go")).isEmpty();
    world.limitJumps(100);
    assertThatThrownBy(() -> script.call("Go")).hasMessageContaining("blueprint-runaway");
  }
}
