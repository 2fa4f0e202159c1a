package dev.plinth.blueprint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.plinth.blueprint.graph.GraphBuilder;
import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.Type;
import dev.plinth.blueprint.value.Vector;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** When pure nodes run, what frames keep, and what values are. */
class EvaluationTest extends ScriptFixture {
  @Test
  void aPureNodeRunsOnceForEachImpureReader() {
    NodeDraft next = counted();
    g.event("Go").then(show(add(next, next))).then(show(next));
    assertThat(run("Go")).isEqualTo("2 2");
  }

  @Test
  void anImpureOutputIsStoredAndAnEventKeepsIt() {
    counted();
    NodeDraft next = self("Next").out("N", Type.INT);
    g.event("Go").then(show(next)).then(next).then(show(next)).then(show(next));
    assertThat(run("Go", "Go")).isEqualTo("0 1 1 1 2 2");
  }

  @Test
  void getsAndASetsOutputReadTheLiveVariable() {
    NodeDraft sum = add(number("X"), 1);
    NodeDraft set = g.set("X", sum).out("Output_Get", Type.INT);
    g.event("Go").then(set).then(show(sum)).then(g.set("X", 9)).then(show(set));
    assertThat(run("Go")).isEqualTo("2 9");
  }

  @Test
  void andAndSelectDoNotShortCircuit() {
    NodeDraft next = counted();
    NodeDraft select =
        g.node("Select")
            .in("Option 0", 7)
            .in("Option 1", next)
            .in("Index", false)
            .out("ReturnValue", Type.INT);
    g.event("Go")
        .then(
            g.branch(
                g.math("BooleanAND", Type.BOOL, false, g.math("Less_IntInt", Type.BOOL, next, 9))))
        .on("else", show(select));
    ScriptObject script = spawn();
    assertThat(call(script, "Go")).isEqualTo("7");
    assertThat(script.get("Calls")).isEqualTo(2);
  }

  @Test
  void anUnreachedNodeIsPrunedWithAWarningAndReadsAsZero() {
    counted();
    NodeDraft next = self("Next").out("N", Type.INT);
    g.event("Go").then(show(next));
    String text = g.text();
    assertThat(run("Go")).isEqualTo("0");
    assertThat(world.check(write("Script.t3d", text)))
        .extracting(Diagnostic::code, Diagnostic::node)
        .containsExactly(tuple("blueprint-pruned", next.name()));
  }

  @Test
  void aReentrantEventOverwritesItsParameterButAFunctionDoesNot() {
    for (NodeDraft entry : List.of(g.event("Event"), g.function("Function"))) {
      entry.out("N", Type.INT);
      String name = entry.name().contains("Event") ? "Event" : "Function";
      entry
          .then(g.branch(g.math("Less_IntInt", Type.BOOL, entry, 2)))
          .then(self(name).in("N", add(entry, 1)))
          .then(show(entry));
    }
    assertThat(run("Event", "Function")).isEqualTo("2 2 1 0");
  }

  @Test
  void anEventsParameterCanBeReadByAnotherEventAndAfterADelay() {
    NodeDraft set =
        g.event("Set").out("Shared", Type.INT).out("Own", Type.INT).out("Late", Type.INT);
    set.then(show(set.pin("Own"))).then(show(set.pin("Shared")));
    g.event("Read")
        .then(show(set.pin("Shared")))
        .then(delay("Delay", 1))
        .then(show(set.pin("Late")));
    ScriptObject script = spawn();
    script.call("Set", 1, 2, 3);
    assertThat(List.of(call(script, "Read"), tick(1))).containsExactly("2 1 1", "3");
  }

  @Test
  void returnDiscardsTheRestOfASequence() {
    NodeDraft entry = g.function("F").out("Early", Type.BOOL);
    entry.then(
        g.sequence(
            g.print("a"),
            g.branch(entry).on("then", g.result("F").in("R", 1)),
            g.print("b").on("then", g.result("F").in("R", 2))));
    ScriptObject script = spawn();
    assertThat(script.call("F", true)).containsEntry("R", 1);
    assertThat(script.call("F", false)).containsEntry("R", 2);
    assertThat(said()).isEqualTo("a a b");
  }

  @Test
  void aCycleThroughASequenceUnwindsItsFlowStack() {
    NodeDraft test = g.branch(g.math("Less_IntInt", Type.BOOL, number("X"), 3));
    g.function("Go").then(test).then(bump("X")).then(g.sequence(test, g.print("back")));
    assertThat(run("Go")).isEqualTo("back back back");
  }

  @Test
  void containersAreCopiedUnlessPassedByReference() {
    for (String name : List.of("ByValue", "ByReference")) {
      NodeDraft entry = g.function(name).out("A", INTS).out("N", Type.INT);
      if (name.equals("ByReference")) {
        List.of("A", "N").forEach(pin -> entry.pin(pin).with("PinType.bIsReference=True"));
      }
      entry
          .then(array("Array_Add", entry).impure().in("NewItem", 1))
          .then(
              g.node("VariableSetRef")
                  .impure()
                  .in("Target", entry.pin("N"))
                  .in("Value", name.length()));
      g.event("Call" + name)
          .then(g.set("Copy", g.get("A", INTS)))
          .then(self(name).in("A", g.get("A", INTS)).in("N", number("N")))
          .then(show(array("Array_Length", g.get("A", INTS)).out("ReturnValue", Type.INT)))
          .then(show(number("N")));
    }
    ScriptObject script = spawn();
    assertThat(call(script, "CallByValue", "CallByReference")).isEqualTo("0 0 1 11");
    assertThat(script.get("Copy")).hasToString("[]");
  }

  @Test
  void incrementWritesThroughAnElementButNotThroughAPureResult() {
    g.function("Items").then(g.result("Items").in("A", g.get("A", INTS)));
    g.event("Go")
        .then(g.set("A", g.node("MakeArray").in("[0]", 4).out("Array", INTS)))
        .then(
            g.macro("IncrementInt")
                .entrances(" ")
                .in("Value", item(g.get("A", INTS), 0))
                .exits("  ")
                .out("Result", Type.INT))
        .then(array("Array_Clear", g.call("", "Items").out("A", INTS)).impure())
        .then(show(item(g.get("A", INTS), 0)))
        .then(show(item(g.get("A", INTS), 1)));
    assertThat(run("Go")).isEqualTo("5 0");
    assertThat(warned).containsExactly("blueprint-index");
  }

  @Test
  void aPromotableOperatorConvertsAndFoldsFromTheLeft() {
    Function<String, NodeDraft> operator =
        name ->
            g.node("PromotableOperator")
                .set("FunctionReference", GraphBuilder.member("KismetMathLibrary", name));
    NodeDraft difference =
        operator
            .apply("Subtract_FloatFloat")
            .in("A", 10)
            .in("B", 2.5)
            .in("C", 1)
            .out("ReturnValue", Type.REAL);
    g.function("F")
        .then(
            g.result("F")
                .in(
                    "V",
                    operator
                        .apply("Multiply_VectorVector")
                        .in("A", Type.VECTOR, "1, 2,0")
                        .in("B", difference)
                        .out("ReturnValue", Type.VECTOR)));
    assertThat(spawn().call("F")).containsEntry("V", new Vector(6.5, 13, 0));
  }

  @Test
  void splitPinsMakeAndBreakStructs() {
    Type item = Type.of(Kind.STRUCT, "S_Item");
    String count = "Item_Count_2_0123456789ABCDEF0123456789ABCDEF";
    NodeDraft set =
        g.node("VariableSet")
            .set("VariableReference", GraphBuilder.member("", "Item"))
            .impure()
            .in("Item", item, "")
            .in(count, 3)
            .in("Item_At", Type.VECTOR, "")
            .in("Item_At_Y", 2.0);
    split(set, "Item", count, "Item_At");
    split(set, "Item_At", "Item_At_Y");
    NodeDraft get = g.get("Item", item).out(count, Type.INT);
    split(get, "Item", count);
    g.function("F")
        .then(set)
        .then(show(get.pin(count)))
        .then(
            g.node("SetFieldsInStruct")
                .impure()
                .in("StructRef", g.get("Item", item))
                .in("Count", 4))
        .then(show(get.pin(count)))
        .then(
            g.result("F")
                .in(
                    "At",
                    g.node("BreakStruct").in("S", g.get("Item", item)).out("At", Type.VECTOR)));
    assertThat(spawn().call("F")).containsEntry("At", new Vector(0, 2, 0));
    assertThat(said()).isEqualTo("3 4");
  }

  @Test
  void localsStartAtTheirDefaultsInEachCall() {
    g.function("F")
        .set(
            "LocalVariables(0)", "(VarName=\"L\",VarType=(PinCategory=\"int\"),DefaultValue=\"5\")")
        .then(g.setLocal("F", "L", add(g.getLocal("F", "L", Type.INT), 1)))
        .then(show(g.getLocal("F", "L", Type.INT)));
    assertThat(run("F", "F")).isEqualTo("6 6");
  }

  @Test
  void formatTextAndEnumsShowTheirValues() {
    write("Script.ini", "[Enums]\nEMood=Calm,Angry");
    Type mood = Type.of(Kind.BYTE, "EMood");
    NodeDraft name =
        g.node("GetEnumeratorNameAsString")
            .in("Enumerator", mood, "Angry")
            .out("ReturnValue", Type.STRING);
    NodeDraft text =
        g.node("FormatText")
            .in("Format", Type.TEXT, "{Who} has {N} `{x}")
            .in("Who", name)
            .in("N", 1234.5)
            .out("Result", Type.TEXT);
    g.event("Go")
        .then(
            g.call("KismetSystemLibrary", "PrintText")
                .impure()
                .in("InText", text)
                .in("bPrintToScreen", true));
    assertThat(run("Go")).isEqualTo("Angry has 1,234.5 {x}");
  }

  @Test
  void randomIntegerExcludesItsMaximumAndTheRangeIncludesIt() {
    g.function("F")
        .then(
            g.result("F")
                .in("A", g.math("RandomInteger", Type.INT, 2))
                .in("B", g.math("RandomIntegerInRange", Type.INT, 1, 2)));
    ScriptObject script = spawn();
    assertThat(Stream.generate(() -> script.call("F").toString()).limit(200).distinct())
        .containsExactlyInAnyOrder("{A=0, B=1}", "{A=0, B=2}", "{A=1, B=1}", "{A=1, B=2}");
  }
}
