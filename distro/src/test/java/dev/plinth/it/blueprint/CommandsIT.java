package dev.plinth.it.blueprint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.blueprint.graph.GraphBuilder;
import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.value.Type;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The blueprint commands, through the launcher. */
class CommandsIT {
  private static final Path SCORING =
      Checkout.installation().resolve("Samples/Bricks/Content/Scoring");

  @TempDir Path root;

  private Outcome blueprint(Object... arguments) throws Exception {
    return Launcher.plinth("--root", root, "blueprint").run(arguments);
  }

  @Test
  void runGivesOutputsVariablesPrintsAndWarnings() throws Exception {
    GraphBuilder g = new GraphBuilder();
    NodeDraft entry = g.function("Share").out("Among", Type.INT);
    entry
        .then(g.print("sharing"))
        .then(
            g.result("Share")
                .in("Each", g.math("Divide_IntInt", Type.INT, g.get("Gold", Type.INT), entry)));
    Path file = Files.writeString(root.resolve("Purse.t3d"), g.text());
    assertThat(
            blueprint(
                    "run", file, "--call", "share", "--arg", "among=4", "--set", "Gold=20",
                    "--json")
                .expect(0)
                .json())
        .hasToString(
            "{\"outputs\":{\"Each\":5},\"variables\":{\"Gold\":20},\"printed\":[\"sharing\"],\"warnings\":[]}");
    Outcome byZero = blueprint("run", file, "--call", "Share").expect(0);
    assertThat(byZero.out()).isEqualTo("sharing\noutput Each = 0\nvariable Gold = 0\n");
    assertThat(byZero.err()).contains("Purse.t3d:", "[blueprint-divide-by-zero]");
    assertThat(blueprint("run", file, "--call", "Shar").expect(2).err())
        .contains("Share", "[blueprint-member-absent]");
  }

  @Test
  void checkAnswersForEachPathAndARunawayIsANo() throws Exception {
    GraphBuilder g = new GraphBuilder();
    NodeDraft spin = g.event("Spin").then(g.set("X", 1));
    spin.then(spin);
    Path endless = Files.writeString(root.resolve("Endless.t3d"), g.text());
    assertThat(blueprint("run", endless, "--call", "Spin").expect(1).err())
        .contains("at Endless.Spin", "[blueprint-runaway]");
    g.event("Trace").then(g.call("KismetSystemLibrary", "LineTraceSingle").impure());
    Path worldly = Files.writeString(root.resolve("Worldly.t3d"), g.text());
    var results = blueprint("check", SCORING, worldly, "--json").expect(1).json().getAsJsonArray();
    assertThat(results.get(0).toString()).contains("\"ok\":true", "\"diagnostics\":[]");
    assertThat(results.get(1).toString())
        .contains("\"ok\":false", "K2Node_CallFunction_3", "LineTraceSingle");
  }

  @Test
  void aBadNodeBlocksOnlyWhatReachesItAndAnotherKindOfGraphIsNotJudged() throws Exception {
    GraphBuilder g = new GraphBuilder();
    g.event("Fine").then(g.print("fine"));
    g.event("ReceiveTick").then(g.call("", "Jump").impure());
    Path file = Files.writeString(root.resolve("Hero.t3d"), g.text());
    assertThat(blueprint("run", file, "--call", "Fine").expect(0).out()).isEqualTo("fine\n");
    assertThat(blueprint("run", file, "--seconds", 1).expect(1).err())
        .contains("at Hero.ReceiveTick");
    Path pose =
        Files.writeString(
            root.resolve("Pose.t3d"),
            "Begin Object Class=/Script/AnimGraph.AnimGraphNode_Root Name=R\nEnd Object\n");
    assertThat(blueprint("check", pose).expect(2).out())
        .contains("not a Blueprint graph that Plinth runs");
  }

  @Test
  void showGivesEachFormAndADrawingKeepsTextAsText() throws Exception {
    assertThat(blueprint("show", SCORING, "--as", "cpp").expect(0).out())
        .contains("int RowPoints = 10;", "int Scoring::ForBrick(int Height_0");
    assertThat(blueprint("show", SCORING, "--as", "bytecode").expect(0).out())
        .contains("invokestatic IntegerFunctions.Min(int,int)int");
    GraphBuilder g = new GraphBuilder();
    g.event("<script>&").then(g.print("\u0001"));
    Path svg =
        Files.writeString(
            root.resolve("graph.svg"),
            blueprint("show", Files.writeString(root.resolve("Odd.t3d"), g.text()), "--as", "svg")
                .expect(0)
                .out());
    var drawing =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(svg.toFile())
            .getDocumentElement();
    assertThat(drawing.getTextContent()).contains("<script>&", "Print String");
    assertThat(blueprint("show", SCORING, "--as", "html").expect(0).out())
        .contains("Content-Security-Policy", "data-view='ForBrick'");
  }

  @Test
  void aDrawnDifferenceMasksCredentialsAndConfidentialPlatforms() throws Exception {
    BundleJar.platform("Zq9", "bIsConfidential=true").writeTo(root.resolve("Platforms/zq9.jar"));
    for (String version : List.of("Old", "New")) {
      GraphBuilder g = new GraphBuilder();
      g.event("Go")
          .then(g.call("", "LogIn").impure().in("Password", "hunter2" + version))
          .then(g.call("", "OpenZq9Store").impure().in("Note", "on Zq9"));
      Files.writeString(root.resolve(version + ".t3d"), g.text());
    }
    Path old = root.resolve("Old.t3d");
    Path now = root.resolve("New.t3d");
    for (String form : List.of("html", "svg")) {
      assertThat(blueprint("diff", old, now, "--as", form).expect(1).out())
          .contains("~ changed", "Log In")
          .doesNotContain("hunter2", "on Zq9", "Store");
    }
  }

  @Test
  void runWarnsOfADelayThatHadNoTime() throws Exception {
    GraphBuilder g = new GraphBuilder();
    g.event("ReceiveBeginPlay")
        .then(g.call("KismetSystemLibrary", "Delay").impure().in("Duration", 1.0))
        .then(g.print("late"));
    Path file = Files.writeString(root.resolve("Slow.t3d"), g.text());
    assertThat(blueprint("run", file).expect(0).err()).contains("[blueprint-pending]");
    assertThat(blueprint("run", file, "--seconds", 1).expect(0).out()).isEqualTo("late\n");
  }
}
