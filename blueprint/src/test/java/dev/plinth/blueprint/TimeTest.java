package dev.plinth.blueprint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Delays, timers and timelines. */
class TimeTest extends ScriptFixture {
  private static final Type HANDLE = Type.of(Kind.STRUCT, "TimerHandle");

  @Test
  void aCountingDelayIgnoresEntryAndARetriggerableOneRestarts() {
    g.event("Go")
        .then(
            g.sequence(
                delay("Delay", 1).on("then", g.print("plain")),
                delay("RetriggerableDelay", 1).on("then", g.print("again"))));
    ScriptObject script = spawn();
    assertThat(call(script, "Go") + tick(0.5) + call(script, "Go")).isEmpty();
    assertThat(List.of(tick(0.5), tick(0.5), tick(5))).containsExactly("plain", "again", "");
  }

  @Test
  void aDelayInALoopFiresOnceAfterCompleted() {
    NodeDraft loop = g.forLoop(1, 3).on("Completed", g.print("end"));
    g.event("Go").then(loop).then(delay("Delay", 0)).then(g.print("late"));
    assertThat(List.of(run("Go"), tick(0), tick(1))).containsExactly("end", "late", "");
  }

  @Test
  void destroyingCancelsADelay() {
    g.event("Go")
        .then(g.sequence(delay("Delay", 1).on("then", g.print("late")), self("K2_DestroyActor")));
    g.event("ReceiveDestroyed").then(g.print("gone"));
    assertThat(List.of(run("Go"), tick(2))).containsExactly("gone", "");
  }

  @Test
  void aFunctionCannotWait() {
    NodeDraft delay = g.function("F").then(delay("Delay", 1));
    assertThat(findings()).containsExactly("error blueprint-latent " + delay.name());
  }

  private NodeDraft named(String function) {
    return g.call("KismetSystemLibrary", function)
        .impure()
        .in("Object", Type.OBJECT, "")
        .in("FunctionName", "Ring");
  }

  @Test
  void settingATimerAgainResetsItAndZeroClearsIt() {
    NodeDraft set = g.event("Set").out("Time", Type.REAL);
    set.then(named("K2_SetTimer").in("Time", set).in("bLooping", true));
    g.event("Clear").then(named("K2_ClearTimer"));
    g.event("Soon").then(named("K2_SetTimerForNextTick"));
    g.event("Ring").then(g.print("ring"));
    ScriptObject script = spawn();
    script.call("Set", 1);
    world.tick(0.75);
    script.call("Set", 1);
    assertThat(List.of(tick(0.75), tick(1.25))).containsExactly("", "ring ring");
    script.call("Set", 0);
    assertThat(tick(5)).isEmpty();
    script.call("Set", 1);
    assertThat(call(script, "Clear") + tick(5)).isEmpty();
    assertThat(call(script, "Soon") + tick(0) + tick(1)).isEqualTo("ring");
  }

  private NodeDraft asked(String function, Type type) {
    return g.call("KismetSystemLibrary", function)
        .in("Object", Type.OBJECT, "")
        .in("FunctionName", "Ring")
        .out("R", type);
  }

  @Test
  void aTimerCanBePausedAndReadByItsFunctionsName() {
    g.event("Set").then(named("K2_SetTimer").in("Time", 2.0).in("bLooping", false));
    g.event("Pause").then(named("K2_PauseTimer"));
    g.event("Resume").then(named("K2_UnPauseTimer"));
    g.event("Ring").then(g.print("ring"));
    g.function("Read")
        .then(
            g.result("Read")
                .in("A", asked("K2_TimerExists", Type.BOOL))
                .in("B", asked("K2_IsTimerPaused", Type.BOOL))
                .in("C", asked("K2_GetTimerElapsedTime", Type.REAL)));
    ScriptObject script = spawn();
    assertThat(call(script, "Set") + tick(0.5) + call(script, "Pause") + tick(9)).isEmpty();
    assertThat(script.call("Read").values()).containsExactly(true, true, 0.5);
    assertThat(call(script, "Resume") + tick(1.5)).isEqualTo("ring");
  }

  @Test
  void eachObjectsTickHasTheWholeGuardAndADestroyedOneIsSkipped() {
    NodeDraft other = g.get("Other", Type.OBJECT);
    NodeDraft alive =
        g.branch(g.call("KismetSystemLibrary", "IsValid").in("Object", other).out("R", Type.BOOL));
    g.event("ReceiveTick")
        .then(
            g.forLoop(1, 30)
                .on(
                    "Completed",
                    show(number("Id"))
                        .on("then", alive.on("then", self("K2_DestroyActor").in("self", other)))));
    ScriptObject first = spawn();
    world.limitJumps(100);
    first.set("Other", world.spawn("Script", Map.of("Id", 1)));
    world.spawn("Script", Map.of("Id", 2));
    assertThat(List.of(tick(1), tick(1))).containsExactly("0 2", "0 2");
    assertThat(warned).isEmpty();
  }

  private NodeDraft byHandle(String function) {
    return g.call("KismetSystemLibrary", function).in("Handle", g.get("H", HANDLE));
  }

  @Test
  void aHandlePausesReadsAndClearsItsTimer() {
    NodeDraft ring = g.event("Ring");
    NodeDraft set =
        g.call("KismetSystemLibrary", "K2_SetTimerDelegate")
            .impure()
            .in("Delegate", ring.pin("OutputDelegate"))
            .in("Time", 4.0)
            .in("bLooping", false)
            .out("ReturnValue", HANDLE);
    ring.then(g.print("ring"));
    g.event("Set").then(set).then(g.set("H", set));
    g.event("Pause").then(byHandle("K2_PauseTimerHandle").impure());
    g.event("Resume").then(byHandle("K2_UnPauseTimerHandle").impure());
    g.event("Clear").then(byHandle("K2_ClearAndInvalidateTimerHandle").impure());
    g.function("Read")
        .then(
            g.result("Read")
                .in("A", byHandle("K2_IsValidTimerHandle").out("R", Type.BOOL))
                .in("B", byHandle("K2_IsTimerActiveHandle").out("R", Type.BOOL))
                .in("C", byHandle("K2_GetTimerElapsedTimeHandle").out("R", Type.REAL))
                .in("D", byHandle("K2_GetTimerRemainingTimeHandle").out("R", Type.REAL)));
    ScriptObject script = spawn();
    assertThat(call(script, "Set") + tick(1) + call(script, "Pause") + tick(9)).isEmpty();
    assertThat(script.call("Read").values()).containsExactly(true, false, 1.0, 3.0);
    assertThat(call(script, "Resume") + tick(3)).isEqualTo("ring");
    assertThat(call(script, "Set", "Clear") + tick(9)).isEmpty();
    assertThat(script.call("Read").values()).containsExactly(false, false, -1.0, -1.0);
  }

  private ScriptObject timeline(boolean loops) {
    write("Script.ini", "[Timeline Fade]\nLength=4\nAlpha=((0,0),(4,40))\nbLoop=" + loops);
    String[] commands = {"Play", "PlayFromStart", "Stop", "Reverse", "ReverseFromEnd"};
    NodeDraft node =
        g.node("Timeline")
            .set("TimelineName", "\"Fade\"")
            .entrances(commands)
            .exits("Update", "Finished")
            .out("Alpha", Type.REAL);
    node.on("Update", show(g.math("Round", Type.INT, node))).on("Finished", g.print("end"));
    Arrays.stream(commands).forEach(pin -> enters(pin, node, pin));
    return spawn();
  }

  @Test
  void aTimelineGoesOnFromWhereItIs() {
    ScriptObject script = timeline(false);
    Stream<String> steps =
        Stream.of("Play", "Stop", "Play", "Reverse", "Reverse", "ReverseFromEnd", "PlayFromStart")
            .map(command -> call(script, command) + tick(1));
    assertThat(steps).containsExactly("10", "", "20", "10", "0 end", "30", "10");
  }

  @Test
  void aLoopingTimelineNeverFinishes() {
    assertThat(List.of(call(timeline(true), "Play"), tick(3), tick(3)))
        .containsExactly("", "30", "20");
  }
}
