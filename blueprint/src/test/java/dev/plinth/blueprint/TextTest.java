package dev.plinth.blueprint;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.blueprint.backend.Disassembly;
import dev.plinth.blueprint.graph.GraphBuilder;
import dev.plinth.blueprint.graph.GraphText;
import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.reload.ReloadingWorld;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.Type;
import dev.plinth.testing.Checkout;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The forms that graph text takes, whole and damaged. */
class TextTest extends ScriptFixture {
  @Test
  void aFileReadsAlikeHoweverItWasSaved() throws IOException {
    g.event("Go").then(g.print("é \"(,\\"));
    String text = g.text();
    for (byte[] bytes :
        List.of(
            ("\uFEFF" + text).getBytes(StandardCharsets.UTF_8),
            ("\uFEFF" + text.replace("\n", "\r\n\r\n")).getBytes(StandardCharsets.UTF_16LE))) {
      assertThat(
              call(world.spawn(world.load(Files.write(folder.resolve("Script.t3d"), bytes))), "Go"))
          .isEqualTo("é \"(,\\");
    }
  }

  @Test
  void cutOffTextNamesItsNodeAndPin() {
    NodeDraft print = g.event("Go").then(g.print("hello"));
    Diagnostic found =
        world
            .check(write("Script.t3d", g.text().substring(0, g.text().indexOf("hello"))))
            .getFirst();
    assertThat(found.code()).isEqualTo("blueprint-syntax");
    assertThat(found.message()).startsWith(print.name() + ", pin InString");
  }

  @Test
  void wrongTypesLiteralsAndCyclesAreAllNamedInOneRun() {
    NodeDraft cycle = g.call("KismetMathLibrary", "Abs_Int").out("ReturnValue", Type.INT);
    cycle.in("A", cycle);
    NodeDraft wrong = g.event("A").then(g.print(add(1, 2)));
    NodeDraft literal =
        wrong.then(g.node("IfThenElse").impure().exits("else").in("Condition", Type.BOOL, "maybe"));
    g.event("B").then(g.set("X", cycle));
    assertThat(findings())
        .containsExactly(
            "error blueprint-cycle " + cycle.name() + " A",
            "error blueprint-pin-type " + wrong.name() + " InString",
            "error blueprint-value " + literal.name() + " Condition");
  }

  private static String twice() {
    GraphBuilder body = new GraphBuilder();
    NodeDraft in = body.node("Tunnel").exits("In").out("N", Type.INT);
    in.then(
        body.node("Tunnel")
            .entrances("Out")
            .in("Twice", body.math("Add_IntInt", Type.INT, in, in)));
    return body.text();
  }

  private static String graph(String name, String nodes, String stale) {
    List<TextObject> listed = GraphText.parse(nodes);
    return "Begin Object Name=\""
        + name
        + "\"\n"
        + nodes
        + stale
        + IntStream.range(0, listed.size())
            .mapToObj(i -> "Nodes(" + i + ")=K2Node'\"" + listed.get(i).name() + "\"'\n")
            .collect(joining())
        + "End Object\n";
  }

  @Test
  void aFolderIsAClassWithMacrosAndCollapsedGraphs() {
    write("Kit/Twice.t3d", twice());
    NodeDraft macro =
        g.node("MacroInstance")
            .set("MacroGraphReference", "(MacroGraph=EdGraph'/Game/Kit.Kit:Twice')")
            .entrances("In")
            .exits("Out")
            .in("N", 4)
            .out("Twice", Type.INT);
    NodeDraft collapsed =
        g.node("Composite")
            .set("BoundGraph", "HERE")
            .entrances("In")
            .exits("Out")
            .in("N", macro)
            .out("Twice", Type.INT);
    g.event("Go").then(macro).then(collapsed).then(show(collapsed));
    write(
        "Kit/EventGraph.t3d",
        g.text().replace("BoundGraph=HERE\n", graph("Collapsed", twice(), "")));
    assertThat(call(world.spawn(world.load(folder.resolve("Kit"))), "Go")).isEqualTo("16");
  }

  @Test
  void aSavedMacroLibraryChangesItsUsers() {
    write("Kit/Twice.t3d", twice());
    NodeDraft macro =
        g.node("MacroInstance")
            .set("MacroGraphReference", "(MacroGraph=EdGraph'/Game/Kit.Kit:Twice')")
            .entrances("In")
            .exits("Out")
            .in("N", 4)
            .out("Twice", Type.INT);
    g.event("Go").then(macro).then(show(macro));
    ScriptObject script = spawn();
    assertThat(call(script, "Go")).isEqualTo("8");
    write("Kit/Twice.t3d", twice().replace("Add_", "Multiply_"));
    world.reload();
    assertThat(call(script, "Go")).isEqualTo("16");
  }

  @Test
  void aReturnNodeMayStillHaveItsFunctionsOldName() {
    g.function("Other").then(g.result("Other").in("S", "x"));
    g.function("New").then(g.result("Old").in("N", 3));
    assertThat(spawn().call("New")).containsEntry("N", 3);
  }

  @Test
  void anExportGivesOnlyWhatItsRootLists() {
    g.event("Go").then(show(number("Lives")));
    String stale = "Begin Object Class=K2Node_InputKey Name=Deleted\nEnd Object\n";
    String export =
        "Begin Object Class=/Script/Engine.Blueprint Name=\"Hero\"\nBegin Object Class=/Script/Engine.EdGraph Name=\"EventGraph\"\nEnd Object\n"
            + graph("EventGraph", g.text(), stale)
            + graph("Intermediate", g.text(), "")
            + """
        ParentClass="/Script/CoreUObject.Class'/Script/Engine.Pawn'"
        UbergraphPages(0)="/Script/Engine.EdGraph'EventGraph'"
        NewVariables(0)=(VarName="Lives",VarGuid=01,VarType=(PinCategory="int"),DefaultValue="3")
        End Object
        """;
    ScriptObject hero = world.spawn(world.load(write("Hero.copy", export)));
    assertThat(call(hero, "Go")).isEqualTo("3");
    assertThat(hero.isA("Pawn")).isTrue();
  }

  @Test
  void earlyUe4PinsAreWired() {
    String text =
        """
        Begin Object Class=K2Node_CustomEvent Name="E"
        Begin Object Class=EdGraphPin Name="P1"
        End Object
        Begin Object Name="P1"
        PinName="then"
        Direction=EGPD_Output
        PinType=(PinCategory="exec")
        LinkedTo(0)=EdGraphPin'S.P2'
        End Object
        CustomFunctionName="Go"
        Pins(0)=EdGraphPin'P1'
        End Object
        Begin Object Class=K2Node_VariableSet Name="S"
        VariableReference=(MemberName="X",bSelfContext=True)
        CustomProperties Pin (PinId=P2,PinName="execute",PinType.PinCategory="Exec",)
        CustomProperties Pin (PinId=P3,PinName="X",PinType.PinCategory="float",DefaultValue="1.500000",)
        End Object
        """;
    ScriptObject script = world.spawn(world.load(write("Old.t3d", text)));
    script.call("Go");
    assertThat(script.get("X")).isEqualTo(1.5);
  }

  @Test
  void aHugeEventIsSplitIntoMethodsThatHotSpotCompiles() {
    NodeDraft last = g.event("Go");
    for (int i = 0; i < 1500; i++) {
      last = last.then(g.set("V" + i, add(i == 0 ? 0 : number("V" + (i - 1)), 1)));
    }
    ScriptObject script = spawn();
    script.call("Go");
    assertThat(script.get("V999")).isEqualTo(1000);
    String listing =
        Disassembly.print(
            ((ReloadingWorld) world)
                .examine(folder.resolve("Script.t3d"))
                .versions()
                .get("Script")
                .code());
    assertThat(
            Pattern.compile("// (\\d+) bytes")
                .matcher(listing)
                .results()
                .map(size -> Integer.valueOf(size.group(1))))
        .hasSizeGreaterThan(10)
        .allMatch(size -> size < 8000);
  }

  @Test
  void theCorpusParsesAndDamageToItNeverCrashes() throws IOException {
    Random random = new Random(8);
    List<String> words =
        List.of(
            "\"exec\"",
            "\"int\"",
            "\"bool\"",
            "\"struct\"",
            "\"wildcard\"",
            "\"real\"",
            "\"object\"",
            "\"string\"");
    try (Stream<Path> files = Files.walk(Checkout.corpus("blueprint"))) {
      for (Path file : files.filter(path -> path.toString().endsWith(".t3d")).sorted().toList()) {
        assertThat(world.check(file))
            .as(file.toString())
            .allMatch(found -> !found.node().isEmpty());
        String text = Files.readString(file);
        for (int round = 0; round < 3; round++) {
          String damaged =
              Pattern.compile("(?<=PinCategory=)\"\\w*\"|(?m)^ *CustomProperties Pin ")
                  .matcher(text)
                  .replaceAll(
                      hit ->
                          random.nextInt(12) > 0
                              ? hit.group()
                              : hit.group().startsWith("\"")
                                  ? words.get(random.nextInt(words.size()))
                                  : "CustomProperties Lost ");
          assertThat(world.check(write("Damaged.t3d", damaged)))
              .as(file.toString())
              .noneMatch(found -> found.code().equals("blueprint-backend"));
        }
      }
    }
  }
}
