package dev.plinth.blueprint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.blueprint.graph.GraphBuilder;
import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.Struct;
import dev.plinth.blueprint.value.Type;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A reference is the variable itself, and not a copy that goes back at the end. */
class ReferencesTest extends ScriptFixture {
  private NodeDraft byReference(String function, String... parameters) {
    NodeDraft entry = g.function(function);
    Stream.of(parameters)
        .forEach(name -> entry.out(name, Type.INT).pin(name).with("PinType.bIsReference=True"));
    return entry;
  }

  private NodeDraft assign(Object target, int value) {
    return g.node("VariableSetRef").impure().in("Target", target).in("Value", value);
  }

  @Test
  void theVariableAndTheParameterSeeEachOthersWrites() {
    NodeDraft entry = byReference("F", "R");
    entry
        .then(assign(entry, 5))
        .then(show(number("N")))
        .then(g.set("N", 6))
        .then(show(entry))
        .then(g.set("N", 7));
    NodeDraft outer = byReference("Outer", "R");
    outer.then(self("F").in("R", outer));
    g.event("Go").then(self("Outer").in("R", number("N"))).then(show(number("N")));
    ScriptObject script = spawn();
    assertThat(call(script, "Go")).isEqualTo("5 6 7");
    assertThat(script.call("Outer", 1)).containsEntry("R", 5);
  }

  @Test
  void oneLocalPassedTwiceIsOneValue() {
    NodeDraft entry = byReference("F", "A", "B");
    entry.then(assign(entry.pin("A"), 3)).then(show(entry.pin("B")));
    NodeDraft local = g.getLocal("Go", "L", Type.INT);
    g.function("Go").then(self("F").in("A", local).in("B", local)).then(show(local));
    assertThat(run("Go")).isEqualTo("3 3");
  }

  @Test
  void anInterfaceMessageWritesThroughToo() {
    write("Script.ini", "[Blueprint]\nInterface=Filler");
    NodeDraft entry = byReference("Fill", "R");
    entry.then(assign(entry, 4));
    NodeDraft message =
        g.node("Message")
            .set("FunctionReference", GraphBuilder.member("Filler", "Fill"))
            .impure()
            .in("self", g.node("Self").out("self", Type.OBJECT))
            .in("R", number("N"));
    message.pin("R").with("PinType.bIsReference=True");
    g.event("Go").then(message).then(show(number("N")));
    assertThat(run("Go")).isEqualTo("4");
  }

  @Test
  void aStructsMembersChangeInPlace() {
    NodeDraft bag =
        g.node("BreakStruct")
            .in("S", g.get("Bag", Type.of(Kind.STRUCT, "S_Bag")))
            .out("Items", INTS)
            .out("Count", Type.INT);
    NodeDraft entry = byReference("F", "R");
    entry.then(assign(entry, 9));
    g.event("Go")
        .then(array("Array_Add", bag).impure().in("NewItem", 4))
        .then(self("F").in("R", bag.pin("Count")));
    ScriptObject script = spawn();
    call(script, "Go", "Go");
    assertThat(((Struct) script.get("Bag")).members()).hasToString("{count=9, items=[4, 4]}");
  }
}
