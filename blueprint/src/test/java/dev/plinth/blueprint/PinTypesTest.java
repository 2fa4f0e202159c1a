package dev.plinth.blueprint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.blueprint.graph.GraphBuilder;
import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Rotator;
import dev.plinth.blueprint.value.ScriptArray;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.Type;
import dev.plinth.blueprint.value.Vector;
import dev.plinth.blueprint.value.Vector2D;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Split pins, floats, and the structs and conversions that the editor's text has. */
class PinTypesTest extends ScriptFixture {
  private static final Type COLOR = Type.of(Kind.STRUCT, "LinearColor");

  private NodeDraft product(Type type) {
    return g.call("KismetMathLibrary", "Multiply_FloatFloat")
        .in("A", type, 0.29)
        .in("B", type, 100)
        .out("ReturnValue", type);
  }

  @Test
  void aSplitInputIsAnArgumentAndAResult() {
    NodeDraft sum =
        g.call("KismetMathLibrary", "Add_VectorVector")
            .in("self", Type.OBJECT, "")
            .in("A", Type.VECTOR, "1,1,1")
            .in("B", Type.VECTOR, "9,9,9")
            .in("B_X", 1.0)
            .in("B_Y", 2.0)
            .in("B_Z", 3.0)
            .in("Tolerance", 1.0)
            .out("ReturnValue", Type.VECTOR)
            .out("ReturnValue_Z", Type.REAL);
    sum.pin("Tolerance").with("bHidden=True");
    split(sum, "B", "B_X", "B_Y", "B_Z");
    split(sum, "ReturnValue", "ReturnValue_Z");
    NodeDraft result =
        g.result("F")
            .in("Out", Type.of(Kind.STRUCT, "Rotator"), "")
            .in("Out_Roll", Type.FLOAT, 1)
            .in("Out_Pitch", Type.FLOAT, 2)
            .in("Out_Yaw", Type.FLOAT, sum.pin("ReturnValue_Z"));
    split(result, "Out", "Out_Roll", "Out_Pitch", "Out_Yaw");
    g.function("F").then(result);
    assertThat(spawn().call("F")).isEqualTo(Map.of("Out", new Rotator(2, 4, 1)));
  }

  @Test
  void aSplitDateIsMadeAndBrokenByItsParts() {
    Type date = Type.of(Kind.STRUCT, "DateTime");
    NodeDraft day = g.call("KismetMathLibrary", "GetDate").in("A", date, "").out("R", date);
    List<String> parts = List.of("Year", "Month", "Day", "Hour", "Minute", "Second", "Millisecond");
    parts.forEach(part -> day.in("A_" + part, 7).out("R_" + part, Type.INT));
    for (String whole : List.of("A", "R")) {
      split(day, whole, parts.stream().map(part -> whole + "_" + part).toArray(String[]::new));
    }
    g.event("Go").then(show(day.pin("R_Day"))).then(show(day.pin("R_Hour")));
    assertThat(run("Go")).isEqualTo("7 0");
  }

  @Test
  void aFloatHas32BitsAndADoubleHas64() {
    g.event("Go")
        .then(show(g.math("FTrunc", Type.INT, product(Type.FLOAT))))
        .then(show(g.math("FTrunc", Type.INT, product(Type.REAL))));
    assertThat(run("Go")).isEqualTo("29 28");
  }

  @Test
  void whateverEntersAFloatIsRounded() {
    write("Script.ini", "[Variables]\nGiven=float\nMany=array<float>\n[Defaults]\nGiven=0.1");
    NodeDraft entry = g.function("Same").out("In", Type.FLOAT);
    entry.then(g.result("Same").in("Out", Type.REAL, entry));
    NodeDraft tick = g.event("ReceiveTick").out("DeltaSeconds", Type.FLOAT);
    tick.then(
        g.node("VariableSet")
            .set("VariableReference", GraphBuilder.member("", "Delta"))
            .impure()
            .in("Delta", Type.REAL, tick));
    ScriptObject script = spawn();
    world.tick(0.1);
    script.set("Many", List.of(0.1));
    assertThat(
            List.of(
                script.get("Given"),
                script.get("Delta"),
                ((ScriptArray) script.get("Many")).get(0),
                script.call("Same", 0.1).get("Out"),
                script.evaluate("Same", 0.1)))
        .containsOnly((double) 0.1f);
  }

  @Test
  void floatPinsWriteThroughToVariablesThatAreDoubles() {
    write("Script.ini", "[Variables]\nOne=real\nMany=array<real>");
    g.event("Go")
        .then(
            g.macro("IncrementFloat")
                .entrances(" ")
                .in("Value", g.get("One", Type.FLOAT))
                .exits("  ")
                .out("Result", Type.FLOAT))
        .then(
            array("Array_Add", g.get("Many", Type.FLOAT.array()))
                .impure()
                .in("NewItem", Type.FLOAT, 2));
    ScriptObject script = spawn();
    script.call("Go");
    assertThat(script.variables()).hasToString("{Many=[2.0], One=1.0}");
  }

  @Test
  void extraInputsOfFloatsAreRoundedAtEachStep() {
    NodeDraft sum =
        g.node("CommutativeAssociativeBinaryOperator")
            .set("FunctionReference", GraphBuilder.member("KismetMathLibrary", "Add_FloatFloat"))
            .in("A", Type.FLOAT, 16_777_216)
            .in("B", Type.FLOAT, 1)
            .in("C", Type.FLOAT, 1)
            .out("ReturnValue", Type.FLOAT);
    assertThat(result(sum)).isEqualTo(16_777_216.0);
  }

  @Test
  void aFloatDelayEndsOnTheFrameThatItsDigitsSay() {
    g.event("Go")
        .then(g.call("KismetSystemLibrary", "Delay").impure().in("Duration", Type.FLOAT, 0.2))
        .then(g.print("late"));
    assertThat(List.of(run("Go"), tick(0.1), tick(0.1))).containsExactly("", "", "late");
  }

  @Test
  void anOperatorConvertsOneStructToAnother() {
    assertThat(
            result(
                g.node("PromotableOperator")
                    .set(
                        "FunctionReference",
                        GraphBuilder.member("KismetMathLibrary", "Subtract_VectorVector"))
                    .in("A", COLOR, "(R=4,G=5,B=6,A=1)")
                    .in("B", Type.of(Kind.STRUCT, "Vector2D"), "(X=1,Y=1)")
                    .out("ReturnValue", Type.VECTOR)))
        .isEqualTo(new Vector(3, 4, 6));
  }

  @Test
  void slatesVectorIsAVector2D() {
    NodeDraft made = g.math("MakeVector2D", Type.of(Kind.STRUCT, "Vector2D"), 1.0, 2.0);
    g.function("F")
        .then(g.result("F").in("Out", Type.of(Kind.STRUCT, "DeprecateSlateVector2D"), made));
    assertThat(spawn().call("F")).containsEntry("Out", new Vector2D(1, 2));
  }

  @Test
  void aStructLiteralNeedsNoPinForItsMembersAndAnotherClassCanReadThem() {
    Type loot = Type.of(Kind.STRUCT, "S_Loot");
    g.function("Roll")
        .then(
            g.result("Roll")
                .in("Out", loot, "(Tag=(TagName=\"A.B\"),At=(X=1,Y=2.5),Odds=(1,0.5),Count=3)"));
    ScriptObject table = world.spawn(world.load(save("Table")));
    NodeDraft entry = g.function("F").out("In", loot);
    NodeDraft parts =
        g.node("BreakStruct")
            .in("S", entry)
            .out("At", Type.VECTOR)
            .out("Odds", Type.REAL.array())
            .out("Count", Type.NAME)
            .out("Tag", Type.of(Kind.STRUCT, "GameplayTag"));
    entry.then(
        g.result("F")
            .in("At", parts)
            .in("Odds", parts.pin("Odds"))
            .in("Tag", g.node("BreakStruct").in("S", parts.pin("Tag")).out("TagName", Type.NAME))
            .in("Count", parts.pin("Count")));
    assertThat(spawn().call("F", table.call("Roll").get("Out")))
        .hasToString("{At=Vector[x=1.0, y=2.5, z=0.0], Odds=[1.0, 0.5], Tag=A.B, Count=None}");
    assertThat(warned).containsExactly("blueprint-struct");
  }

  @Test
  void aStringTablesWordsComeFromTheIni() {
    g.event("Go")
        .then(
            g.call("KismetSystemLibrary", "PrintText")
                .impure()
                .in(
                    "InText",
                    Type.TEXT,
                    "LOCGEN_FORMAT_NAMED(INVTEXT(\"{Who}!\"), \"Who\", LOCTABLE(\"/Game/T.T\", \"Hero\"))"));
    ScriptObject script = spawn();
    assertThatThrownBy(() -> script.call("Go")).hasMessageContaining("[blueprint-text]");
    write("Script.ini", "[Texts]\nHero=Ada");
    world.reload();
    assertThat(call(script, "Go")).isEqualTo("Ada!");
  }
}
