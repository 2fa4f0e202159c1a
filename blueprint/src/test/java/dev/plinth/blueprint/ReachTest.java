package dev.plinth.blueprint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.Type;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a node that cannot run blocks, and which graphs are no Blueprint's. */
class ReachTest extends ScriptFixture {
  @Test
  void anUnsupportedNodeStopsOnlyTheScriptThatReachesIt() {
    g.event("Fine").then(g.print("fine"));
    NodeDraft entry = g.event("Maybe").out("Jump", Type.BOOL);
    entry
        .then(g.branch(entry))
        .on("then", self("Jump").on("then", g.print("never")))
        .on("else", g.print("stood"));
    g.event("Pure").then(show(g.call("GameplayStatics", "GetNumLocalPlayers").out("N", Type.INT)));
    g.node("InputKey").exits("Pressed").on("Pressed", g.print("key"));
    ScriptObject script = spawn();
    assertThat(warned)
        .containsExactly("blueprint-unsupported", "blueprint-unsupported", "blueprint-unsupported");
    assertThatThrownBy(() -> script.call("Maybe", true))
        .isInstanceOf(ScriptFault.class)
        .hasMessageContaining("Jump is in no library");
    assertThatThrownBy(() -> script.call("Pure")).hasMessageContaining("GetNumLocalPlayers");
    assertThat(call(script, "Fine", "Maybe")).isEqualTo("fine stood");
  }

  @Test
  void aMistakeStillKeepsTheClassFromLoading() {
    g.event("Go").then(g.print(add(1, 2)));
    assertThatThrownBy(this::spawn).hasMessageContaining("[blueprint-pin-type]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "AnimGraph.AnimGraphNode_Root",
        "AnimGraph.AnimStateNode",
        "AnimGraph.K2Node_TransitionRuleGetter",
        "RigVMDeveloper.RigVMUnitNode",
        "ControlRigDeveloper.ControlRigBlueprint",
        "UnrealEd.MaterialGraphNode",
        "Engine.StaticMeshActor"
      })
  void anotherKindOfGraphIsNamedAsSuch(String kind) {
    String foreign = "Begin Object Class=/Script/" + kind + " Name=\"N\"\nEnd Object\n";
    Path alone = write("Alone.t3d", foreign);
    assertThat(world.check(alone))
        .extracting(Diagnostic::code)
        .containsExactly("blueprint-graph-kind");
    assertThatThrownBy(() -> world.load(alone))
        .hasMessageContaining("not a Blueprint graph that Plinth runs");
    g.event("Go").then(g.print("went"));
    write("Both/EventGraph.t3d", g.text());
    write("Both/Other.t3d", foreign);
    assertThat(call(world.spawn(world.load(folder.resolve("Both"))), "Go")).isEqualTo("went");
    assertThat(warned).containsExactly("blueprint-graph-kind");
  }
}
