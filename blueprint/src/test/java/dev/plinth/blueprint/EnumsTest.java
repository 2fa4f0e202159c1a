package dev.plinth.blueprint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.blueprint.graph.GraphBuilder;
import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.Type;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Enums whose entries a class does not list. */
class EnumsTest extends ScriptFixture {
  private static final Type MODE = Type.of(Kind.BYTE, "EMode");

  private NodeDraft setMode(String entry) {
    return g.node("VariableSet")
        .set("VariableReference", GraphBuilder.member("", "Mode"))
        .impure()
        .in("Mode", MODE, entry);
  }

  private NodeDraft says(NodeDraft condition) {
    return g.branch(condition).on("then", g.print("yes")).on("else", g.print("no"));
  }

  private NodeDraft is(String entry) {
    return says(
        g.node("EnumEquality")
            .in("A", g.get("Mode", MODE))
            .in("B", MODE, entry)
            .out("ReturnValue", Type.BOOL));
  }

  @Test
  void anEntryIsStoredAndComparedByName() {
    g.event("Set").then(setMode("Hidden"));
    g.event("Same").then(is("EMode::hidden"));
    g.event("Other").then(is("Shown"));
    g.event("Byte")
        .then(
            says(
                g.call("KismetMathLibrary", "NotEqual_ByteByte")
                    .in("A", Type.BYTE, g.get("Mode", MODE))
                    .in("B", MODE, "Shown")
                    .out("ReturnValue", Type.BOOL)));
    g.event("Switch")
        .then(
            g.node("SwitchEnum")
                .entrances("execute")
                .in("Selection", g.get("Mode", MODE))
                .exits("Shown", "Hidden")
                .on("Hidden", g.print("case")));
    g.event("Select")
        .then(
            show(
                g.node("Select")
                    .in("Shown", 1)
                    .in("Hidden", 2)
                    .in("Index", g.get("Mode", MODE))
                    .out("ReturnValue", Type.INT)));
    g.event("Name")
        .then(
            g.print(
                g.node("GetEnumeratorNameAsString")
                    .in("Enumerator", g.get("Mode", MODE))
                    .out("ReturnValue", Type.STRING)));
    g.event("Has")
        .then(
            says(
                array(
                        "Array_Contains",
                        g.node("MakeArray").in("[0]", MODE, "hidden").out("Array", MODE.array()))
                    .in("ItemToFind", g.get("Mode", MODE))
                    .out("ReturnValue", Type.BOOL)));
    ScriptObject script = spawn();
    assertThat(call(script, "Set", "Same", "Other", "Byte", "Switch", "Select", "Name", "Has"))
        .isEqualTo("yes no yes case 2 Hidden yes");
    assertThat(script.get("Mode")).isEqualTo("Hidden");
  }

  @Test
  void whatNeedsTheEntriesStopsUntilTheyAreListed() {
    g.event("Unset").then(is("Shown"));
    g.event("Number")
        .then(setMode("Hidden"))
        .then(
            show(
                g.call("KismetMathLibrary", "Conv_ByteToInt")
                    .in("A", Type.BYTE, g.get("Mode", MODE))
                    .out("ReturnValue", Type.INT)));
    ScriptObject script = spawn();
    for (String event : List.of("Unset", "Number")) {
      assertThatThrownBy(() -> script.call(event)).hasMessageContaining("[blueprint-enum]");
    }
    write("Script.ini", "[Enums]\nEMode=Shown,Hidden");
    world.reload();
    assertThat(script.get("Mode")).isEqualTo(1);
    assertThat(call(script, "Unset", "Number")).isEqualTo("no 1");
  }

  @Test
  void aClassThatListsThemAndOneThatDoesNotAgree() {
    write("Panel.ini", "[Enums]\nEMode=Shown,Hidden\n[Variables]\nMode=enum EMode");
    NodeDraft entry = g.function("Echo").out("In", MODE);
    entry.then(g.result("Echo").in("Out", entry));
    save("Panel");
    NodeDraft panel = g.get("Panel", Type.OBJECT);
    NodeDraft echo =
        g.call("Panel", "Echo")
            .impure()
            .in("self", panel)
            .in("In", MODE, "Hidden")
            .out("Out", MODE);
    g.event("Go")
        .then(
            setMode("Hidden")
                .set("VariableReference", GraphBuilder.member("Panel", "Mode"))
                .in("self", panel))
        .then(echo)
        .then(g.set("Mode", echo))
        .then(is("Hidden"));
    ScriptObject script = spawn();
    script.set("Panel", world.spawn("Panel"));
    assertThat(call(script, "Go")).isEqualTo("yes");
    assertThat(world.single("Panel").get("Mode")).isEqualTo(1);
  }

  @Test
  void anArrayOfAClassThatListsThemIsChangedInPlace() {
    write("Panel.ini", "[Enums]\nEMode=Shown,Hidden\n[Variables]\nModes=array<enum EMode>");
    NodeDraft modes =
        g.get("Modes", MODE.array())
            .set("VariableReference", GraphBuilder.member("Panel", "Modes"))
            .in("self", g.get("Panel", Type.OBJECT));
    g.event("Go").then(array("Array_Add", modes).impure().in("NewItem", MODE, "Hidden"));
    ScriptObject script = spawn();
    script.set("Panel", world.spawn("Panel"));
    call(script, "Go", "Go");
    assertThat(world.single("Panel").get("Modes")).hasToString("[1, 1]");
  }

  @Test
  void aUserEnumsEntriesAreNumberedByTheirNames() {
    g.event("Go").then(is("NewEnumerator0"));
    g.event("Set").then(setMode("NewEnumerator2"));
    ScriptObject script = spawn();
    assertThat(call(script, "Go", "Set", "Go")).isEqualTo("yes no");
    assertThat(script.get("Mode")).isEqualTo(2);
  }

  @Test
  void aValueThatIsANameOnOnePathAndANumberOnAnotherCompiles() {
    NodeDraft chosen =
        g.node("Select")
            .in("Option 0", MODE, "Shown")
            .in("Option 1", MODE, "")
            .in("Index", g.get("Flag", Type.BOOL))
            .out("ReturnValue", MODE);
    assertThat(result(chosen)).isEqualTo("Shown");
  }
}
