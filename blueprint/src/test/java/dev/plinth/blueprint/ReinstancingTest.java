package dev.plinth.blueprint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.Type;
import dev.plinth.blueprint.value.Vector;
import dev.plinth.testing.Eventually;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What survives a save. */
class ReinstancingTest extends ScriptFixture {
  @Test
  void valuesAreKeptByNameAndUnchangedOnesFollowTheDefault() {
    world.load(
        write(
            "Data.ini",
            "[Variables]\nA=int\nB=int\nGone=int\nWide=int\nOdd=int\n[Defaults]\nA=1\nB=1"));
    ScriptObject data = world.spawn("Data", Map.of("B", 5, "Wide", 3, "Odd", 3));
    write("Data.ini", "");
    world.reload();
    assertThat(warned)
        .as("a file that is caught half saved loses nothing")
        .containsExactly("blueprint-empty");
    write(
        "Data.ini",
        "[Variables]\nA=int\nB=int\nNew=string\nWide=real\nOdd=Vector\n[Defaults]\nA=2\nB=2\nNew=hi");
    assertThat(world.reload()).as("a data-only class compiles no graph").isEmpty();
    assertThat(data.variables())
        .isEqualTo(Map.of("A", 2, "B", 5, "New", "hi", "Wide", 3.0, "Odd", Vector.ZERO));
  }

  @Test
  void aRenameIsTrackedByGuid() {
    Consumer<String> version =
        name ->
            g.event("Go")
                .then(
                    g.set(name, 7)
                        .set(
                            "VariableReference",
                            "(MemberName=" + name + ",MemberGuid=AB12,bSelfContext=True)"));
    version.accept("Old");
    ScriptObject script = spawn();
    script.call("Go");
    version.accept("New");
    save("Script");
    world.reload();
    assertThat(script.variables()).isEqualTo(Map.of("New", 7));
  }

  private void door(String says, boolean extra) {
    g.function("Knock").then(g.print(says));
    if (extra) {
      g.function("Extra");
    }
    save("Door");
  }

  @Test
  void dependantsAreCompiledOnlyWhenASignatureChanges() {
    door("one", false);
    g.event("Go").then(g.call("Door", "Knock").impure().in("self", g.get("Other", Type.OBJECT)));
    ScriptObject script = spawn();
    g.event("Own");
    write("Gate.ini", "[Blueprint]\nParent=Door");
    script.set("Other", world.spawn(world.load(save("Gate"))));
    door("two", false);
    assertThat(world.reload()).containsExactly("Door");
    assertThat(call(script, "Go")).isEqualTo("two");
    door("three", true);
    assertThat(world.reload()).containsExactlyInAnyOrder("Door", "Gate", "Script");
    assertThat(call(script, "Go")).isEqualTo("three");
  }

  @Test
  void aFailedCompileLeavesTheOldClassAndIsToldOnce() {
    door("old", false);
    ScriptObject door = world.spawn(world.load(folder.resolve("Door.t3d")));
    write("Door.t3d", "Begin Object Class=K2Node_Knot Name=Cut");
    assertThat(world.reload()).isEmpty();
    assertThat(world.reload()).isEmpty();
    assertThat(warned).containsExactly("blueprint-syntax");
    assertThat(call(door, "Knock")).isEqualTo("old");
    door("new", false);
    world.reload();
    assertThat(call(door, "Knock")).isEqualTo("new");
  }

  private void waiting(String says) {
    NodeDraft once =
        g.macro("DoOnce")
            .set("NodeGuid", "AA")
            .entrances("execute")
            .in("Start Closed", false)
            .exits("Completed");
    g.event("Go")
        .then(once)
        .then(g.print("first"))
        .then(delay("Delay", 1).set("NodeGuid", "BB"))
        .then(g.print(says));
    g.function("UserConstructionScript").then(g.print("built"));
  }

  @Test
  void delaysAndGatesSurviveAndConstructionRunsAgain() {
    waiting("old");
    ScriptObject script = spawn();
    assertThat(call(script, "Go")).isEqualTo("built first");
    g.event("ShiftsEveryNodeName");
    waiting("new");
    save("Script");
    world.reload();
    assertThat(List.of(call(script, "Go"), tick(1))).containsExactly("built", "new");
  }

  @Test
  void componentsComeGoAndFollowTheirClass() {
    write("Gun.ini", "[Variables]\nAmmo=int\n[Defaults]\nAmmo=6");
    ScriptObject ship =
        world.spawn(world.load(write("Ship.ini", "[Components]\nLeft=Gun\nRight=Gun")));
    ScriptObject left = (ScriptObject) ship.get("Left");
    ScriptObject right = (ScriptObject) ship.get("Right");
    write("Gun.ini", "[Variables]\nAmmo=int\n[Defaults]\nAmmo=9");
    write("Ship.ini", "[Components]\nLeft=Gun\nTail=Gun");
    world.reload();
    assertThat(ship.get("Left")).isSameAs(left);
    assertThat(
            List.of(
                left.get("Ammo"), ((ScriptObject) ship.get("Tail")).get("Ammo"), right.isValid()))
        .containsExactly(9, 9, false);
  }

  @Test
  void theOldClassIsCollected() throws Exception {
    List<WeakReference<Class<?>>> callers = new ArrayList<>();
    world.standIn(
        "Probe",
        _ -> {
          callers.add(
              new WeakReference<>(
                  StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                      .walk(
                          frames ->
                              frames
                                  .map(StackWalker.StackFrame::getDeclaringClass)
                                  .filter(type -> type.getName().startsWith("blueprint."))
                                  .findFirst()
                                  .orElseThrow())));
          return Map.of();
        });
    g.event("ReceiveTick").then(self("Probe"));
    ScriptObject script = spawn();
    script.call("ReceiveTick");
    world.tick(1);
    door("other", false);
    g.event("ReceiveTick");
    save("Script");
    world.reload();
    assertThat(Eventually.isCollected(callers.getFirst())).isTrue();
    assertThat(script.isValid()).isTrue();
  }
}
