package dev.plinth.blueprint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.blueprint.graph.GraphBuilder;
import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.Type;
import dev.plinth.blueprint.value.Vector;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Classes that extend, call, cast to and spawn each other. */
class ObjectsTest extends ScriptFixture {
  private NodeDraft other() {
    return g.get("Other", Type.OBJECT);
  }

  private NodeDraft dispatcher(String kind) {
    return g.node(kind).set("DelegateReference", GraphBuilder.member("", "OnHit")).impure();
  }

  private void door() {
    g.function("Knock").then(bump("Knocks")).then(g.result("Knock").in("N", number("Knocks")));
    g.event("Use").then(g.print("used"));
    write("Door.ini", "[Blueprint]\nInterface=Usable");
    save("Door");
  }

  @Test
  void functionsAreVirtualAndAChildCanCallItsParent() {
    g.function("Speak").then(g.print("base"));
    g.event("Go").then(self("Speak"));
    save("Base");
    write("Script.ini", "[Blueprint]\nParent=Base");
    g.function("Speak")
        .then(
            g.node("CallParentFunction")
                .set("FunctionReference", GraphBuilder.member("Base", "Speak"))
                .impure())
        .then(g.print("child"));
    assertThat(run("Go")).isEqualTo("base child");
  }

  @Test
  void accessingNoneWarnsAndTheNextNodeRuns() {
    door();
    NodeDraft knock = g.call("Door", "Knock").impure().in("self", other()).out("N", Type.INT);
    NodeDraft knocks =
        number("Knocks")
            .set("VariableReference", GraphBuilder.member("Door", "Knocks"))
            .in("self", other());
    g.event("Go")
        .then(
            g.set("Knocks", 4)
                .set("VariableReference", GraphBuilder.member("Door", "Knocks"))
                .in("self", other()))
        .then(knock)
        .then(show(knock))
        .then(show(knocks))
        .then(
            g.macro("IsValid")
                .entrances("exec")
                .in("InputObject", other())
                .exits("Is Valid", "Is Not Valid")
                .on("Is Not Valid", g.print("none")));
    ScriptObject script = spawn();
    ScriptObject door = world.spawn("Door");
    script.set("Other", door);
    assertThat(call(script, "Go")).isEqualTo("5 5");
    door.destroy();
    assertThat(call(script, "Go")).isEqualTo("0 0 none");
    assertThat(warned).hasSize(3).containsOnly("blueprint-accessed-none");
  }

  @Test
  void aFailedCastAndAnUnansweredMessageAreSilent() {
    door();
    NodeDraft cast =
        g.node("DynamicCast")
            .set("TargetType", "Class'/Game/Door.Door_C'")
            .impure()
            .exits("CastFailed")
            .in("Object", other())
            .out("AsDoor", Type.OBJECT);
    g.event("Use").then(g.print("no implementer"));
    g.event("Go")
        .then(
            g.node("Message")
                .set("FunctionReference", GraphBuilder.member("Usable", "Use"))
                .impure()
                .in("self", other()))
        .then(cast.on("then", g.print("door")).on("CastFailed", g.print("no")));
    ScriptObject script = spawn();
    assertThat(call(script, "Go")).isEqualTo("no");
    script.set("Other", script);
    assertThat(call(script, "Go")).isEqualTo("no");
    script.set("Other", world.spawn("Door"));
    assertThat(call(script, "Go")).isEqualTo("used door");
    assertThat(warned).isEmpty();
  }

  @Test
  void anArrayAtTheTargetPinCallsEachItem() {
    door();
    NodeDraft doors = g.get("Doors", Type.OBJECT.array());
    g.event("Go")
        .then(
            g.set("Knocks", 4)
                .set("VariableReference", GraphBuilder.member("Door", "Knocks"))
                .in("self", Type.OBJECT, doors))
        .then(g.call("Door", "Knock").impure().in("self", Type.OBJECT, doors))
        .then(
            g.node("Message")
                .set("FunctionReference", GraphBuilder.member("Usable", "Use"))
                .impure()
                .in("self", Type.OBJECT, doors));
    ScriptObject script = spawn();
    assertThat(call(script, "Go")).isEmpty();
    List<ScriptObject> both = List.of(world.spawn("Door"), world.spawn("Door"));
    script.set("Doors", both);
    assertThat(call(script, "Go")).isEqualTo("used used");
    assertThat(both).extracting(door -> door.get("Knocks")).containsExactly(5, 5);
  }

  @Test
  void aGetWithExitsBranchesOnABool() {
    g.event("Go")
        .then(
            g.get("bOn", Type.BOOL)
                .impure()
                .exits("else")
                .on("then", g.print("on"))
                .on("else", g.print("off")));
    ScriptObject script = spawn();
    script.call("Go");
    script.set("bOn", true);
    assertThat(call(script, "Go")).isEqualTo("off on");
  }

  @Test
  void aClassCastFollowsBlueprintsAndTheEnginesClasses() {
    write("Hero.ini", "[Blueprint]\nParent=/Script/Engine.Character");
    write("Menu.ini", "[Blueprint]\nParent=/Script/UMG.UserWidget");
    NodeDraft entry = g.function("F").out("Class", Type.CLASS);
    NodeDraft cast =
        g.node("ClassDynamicCast")
            .set("TargetType", "Class'/Script/Engine.Pawn'")
            .impure()
            .exits("CastFailed")
            .in("Class", entry)
            .out("AsPawn", Type.CLASS);
    entry
        .then(cast)
        .on("then", g.result("F").in("Out", cast))
        .on("CastFailed", g.result("F").in("Out", Type.CLASS, "Failed"));
    ScriptObject script = spawn();
    assertThat(
            Stream.of("Hero", "Character", "Menu", "Actor", "")
                .map(name -> script.call("F", name).get("Out")))
        .containsExactly("Hero", "Character", "Failed", "Failed", "Failed");
    assertThatThrownBy(() -> script.call("F", "Absent"))
        .hasMessageContaining("whether Absent extends Pawn");
  }

  @Test
  void aCastThatAnUnknownParentDecidesStopsUntilTheIniSays() {
    write("Script.ini", "[Blueprint]\nParent=/Script/MyGame.MyHero");
    g.event("Go")
        .then(
            g.node("DynamicCast")
                .set("TargetType", "Class'/Script/Engine.Pawn'")
                .impure()
                .exits("CastFailed")
                .in("Object", g.node("Self").out("self", Type.OBJECT))
                .on("then", g.print("pawn")));
    ScriptObject script = spawn();
    assertThatThrownBy(() -> script.call("Go")).hasMessageContaining("+Ancestor");
    write("Script.ini", "[Blueprint]\nParent=/Script/MyGame.MyHero\n+Ancestor=Character");
    world.reload();
    assertThat(call(script, "Go")).isEqualTo("pawn");
  }

  @Test
  void aDispatcherBindsOnceAndBroadcastsOverACopy() {
    NodeDraft hit = g.event("Hit").out("N", Type.INT);
    NodeDraft late = g.event("Late").on("then", g.print("late"));
    hit.then(show(hit)).then(dispatcher("AddDelegate").in("Delegate", late.pin("OutputDelegate")));
    g.event("Bind").then(dispatcher("AddDelegate").in("Delegate", hit.pin("OutputDelegate")));
    g.event("Unbind").then(dispatcher("RemoveDelegate").in("Delegate", hit.pin("OutputDelegate")));
    g.event("Clear").then(dispatcher("ClearDelegate"));
    g.event("Fire").then(dispatcher("CallDelegate").in("N", 7));
    assertThat(run("Fire", "Bind", "Bind", "Fire", "Unbind", "Fire", "Clear", "Fire"))
        .isEqualTo("7 late");
  }

  @Test
  void spawningSetsExposedVariablesBeforeConstruction() {
    g.function("UserConstructionScript").then(show(number("Size")));
    g.event("ReceiveBeginPlay").then(g.print("begun"));
    save("Crate");
    g.event("Go")
        .then(
            g.node("SpawnActorFromClass")
                .impure()
                .in("Class", Type.CLASS, "/Game/Crate.Crate_C")
                .in("Size", 3)
                .out("ReturnValue", Type.OBJECT));
    assertThat(run("Go")).isEqualTo("3 begun");
  }

  @Test
  void aFunctionLibraryNeedsNoTargetAndNumbersCanBePassedUnboxed() {
    NodeDraft twice = g.function("Twice").out("N", Type.INT);
    twice.then(g.result("Twice").in("R", add(twice, twice)));
    save("Sums");
    NodeDraft entry = g.function("F").out("N", Type.INT);
    entry.then(
        g.result("F")
            .in(
                "R",
                g.call("Sums", "Twice")
                    .in("self", Type.OBJECT, "/Game/Sums.Default__Sums_C")
                    .in("N", entry)
                    .out("R", Type.INT)));
    ScriptObject script = spawn();
    assertThat(script.evaluate("f", 21)).isEqualTo(42);
    assertThatThrownBy(() -> script.evaluate("F", 1.5)).hasMessageContaining("blueprint-value");
    assertThat(warned).isEmpty();
  }

  @Test
  void aStandInPlaysANodeThatNeedsTheWorld() {
    NodeDraft trace =
        g.call("KismetSystemLibrary", "LineTraceSingle")
            .impure()
            .in("Start", Type.VECTOR, "1,2,3")
            .out("Distance", Type.INT);
    g.event("Go").then(trace).then(show(trace));
    ScriptObject script = spawn();
    assertThatThrownBy(() -> script.call("Go"))
        .hasMessageContainingAll(
            trace.name(), "KismetSystemLibrary.LineTraceSingle", "blueprint-unsupported");
    world.standIn(
        "LineTraceSingle", inputs -> Map.of("Distance", ((Vector) inputs.get("Start")).z()));
    assertThat(call(script, "Go")).isEqualTo("3");
  }

  @Test
  void aStandInFiresAnInputEventAndPicksItsExit() {
    NodeDraft key =
        g.node("InputKey")
            .exits("Pressed", "Released")
            .on("Pressed", g.print("down"))
            .on("Released", g.print("up"));
    Iterator<Boolean> released = List.of(false, true).iterator();
    world.standIn("K2Node_InputKey", _ -> Map.of("Released", released.next()));
    assertThat(run(key.name(), key.name())).isEqualTo("down up");
  }

  @Test
  void onlyRegisteredFunctionsCanBeCalled() {
    NodeDraft exit =
        g.event("Go").then(g.call("/Script/java.lang.System", "exit").impure().in("A", 1));
    NodeDraft inherited = exit.then(g.call("KismetMathLibrary", "getClass").impure());
    assertThat(findings())
        .containsExactly(
            "error blueprint-unsupported " + exit.name(),
            "error blueprint-unsupported " + inherited.name());
  }
}
