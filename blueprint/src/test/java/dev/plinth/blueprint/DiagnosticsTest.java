package dev.plinth.blueprint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.Type;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each mistake in a graph, an ini or a call gives its own code. */
class DiagnosticsTest extends ScriptFixture {
  private NodeDraft go(NodeDraft node) {
    return g.event("Go").then(node);
  }

  private void assertFinds(String code, NodeDraft node, String pin) {
    assertThat(findings())
        .containsExactly(("error " + code + " " + node.name() + " " + pin).strip());
  }

  @Test
  void aFunctionThatIsDefinedTwice() {
    g.function("F");
    assertFinds("blueprint-duplicate", g.function("F"), "");
  }

  @Test
  void anOverrideWithOtherPins() {
    g.function("F").out("N", Type.INT);
    save("Base");
    write("Script.ini", "[Blueprint]\nParent=Base\n");
    assertFinds("blueprint-signature", g.function("F").out("N", Type.STRING), "");
  }

  @Test
  void aNodeWithoutAPinThatItNeeds() {
    assertFinds(
        "blueprint-pin-absent", go(g.node("IfThenElse").impure().exits("else")), "Condition");
  }

  @Test
  void aWiredPinOfAnOlderSignature() {
    NodeDraft print = go(g.print("a").in("Old", number("N")));
    print.pin("Old").with("bOrphanedPin=True");
    assertFinds("blueprint-orphan", print, "Old");
  }

  @Test
  void anInputWithTwoWires() {
    NodeDraft set = go(g.set("N", number("A")));
    set.pin("N").wire(number("B").value());
    assertFinds("blueprint-wires", set, "N");
  }

  @Test
  void aPinWhoseTypeIsStillOpen() {
    NodeDraft clear = g.call("KismetArrayLibrary", "Array_Clear").impure();
    assertFinds(
        "blueprint-wildcard",
        go(clear.in("TargetArray", Type.WILDCARD.array(), "")),
        "TargetArray");
  }

  @Test
  void aTimelineWithoutCurves() {
    NodeDraft timeline = g.node("Timeline").set("TimelineName", "Swing").entrances("Play");
    assertFinds("blueprint-timeline", go(timeline.exits("Update", "Finished")), "");
  }

  @ParameterizedTest
  @CsvSource({
    "'[Variables]|Born=struct DateTime|[Defaults]|Born=2023.02.29', blueprint-value, 4",
    "'[Variables]|N=int|[Defaults]|M=1', blueprint-setting, 4",
    "'[Blueprint]|Parent=Nobody', blueprint-setting, 0",
    "'[Components]|Gun=Nobody', blueprint-class-absent, 0"
  })
  void aMistakeInTheIni(String lines, String code, int line) {
    assertThat(world.check(write("Data.ini", lines.replace('|', '\n'))))
        .extracting(found -> found.code() + " " + found.line())
        .containsExactly(code + " " + line);
  }

  @Test
  void aPathOrAClassThatIsNotThere() {
    assertThat(world.check(folder.resolve("None.t3d")))
        .extracting(Diagnostic::code)
        .containsExactly("blueprint-unreadable");
    assertThatThrownBy(() -> world.spawn("None")).hasMessageContaining("[blueprint-class-absent]");
  }

  @Test
  void aCallOnADestroyedObject() {
    go(g.print("a"));
    ScriptObject object = spawn();
    object.destroy();
    assertThatThrownBy(() -> object.call("Go")).hasMessageContaining("[blueprint-destroyed]");
  }

  @Test
  void theRootOfANegativeNumberIsZero() {
    go(g.set("Root", g.math("Sqrt", Type.REAL, -4.0)));
    ScriptObject object = spawn();
    object.set("Root", 1.0);
    object.call("Go");
    assertThat(object.get("Root")).isEqualTo(0.0);
    assertThat(warned).containsExactly("blueprint-negative-root");
  }

  @Test
  void javaThatThrowsStopsTheScript() {
    world.standIn(
        "QuitGame",
        _ -> {
          throw new IllegalStateException("no");
        });
    go(g.call("KismetSystemLibrary", "QuitGame").impure()).then(g.print("after"));
    assertThatThrownBy(() -> run("Go"))
        .isInstanceOf(ScriptFault.class)
        .hasMessageContainingAll("IllegalStateException: no", "at Script.Go", "[blueprint-threw]");
    assertThat(printed).isEmpty();
  }

  @Test
  void aFunctionWithMoreParametersThanTheJvmAllows() {
    NodeDraft entry = g.function("Wide");
    IntStream.range(0, 300).forEach(i -> entry.out("P" + i, Type.INT));
    assertThat(findings()).containsExactly("error blueprint-backend");
  }
}
