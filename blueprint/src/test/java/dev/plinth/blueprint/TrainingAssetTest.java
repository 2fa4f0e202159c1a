package dev.plinth.blueprint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Type;
import dev.plinth.testing.AssetDraft;
import dev.plinth.testing.Checkout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * The asset that the launcher's start-up cache is trained on. {@code -Dplinth.rewrite} makes it
 * anew.
 */
class TrainingAssetTest extends ScriptFixture {
  @Test
  void theLaunchersCopyIsWhatThisTestWrites() throws IOException {
    NodeDraft entry =
        g.event("ReceiveTick").out("DeltaSeconds", Type.REAL).set("NodeComment", "\"Counts\"");
    NodeDraft loop =
        entry
            .then(g.branch(g.math("Less_IntInt", Type.BOOL, number("Count"), 3)))
            .then(g.forEach(g.get("Items", INTS)));
    NodeDraft meeting = show(item(g.node("MakeArray").in("[0]", 1).out("Array", INTS), 0));
    loop.on("LoopBody", bump("Count"))
        .on(
            "Completed",
            g.sequence(
                g.print("A line of words that is too long for the page. ".repeat(3))
                    .in("Key", Type.NAME, "K"),
                meeting));
    g.event("Pick")
        .then(
            g.node("SwitchInteger")
                .entrances("execute")
                .exits("Default", "0")
                .in("Selection", 1)
                .on("0", meeting));
    g.call("", "Twice")
        .in("Where", Type.VECTOR, "1.5, 0, 0")
        .in("Mood", Type.of(Kind.BYTE, "E_Mood"), "NewEnumerator0")
        .in("Scale", 0.5)
        .out("ReturnValue", Type.INT);
    BlueprintDraft blueprint =
        new BlueprintDraft("Training", "/Script/Engine.Actor").graph("EventGraph", g);
    blueprint.variable("Count", Type.INT, 1).variable("Items", INTS, List.of(1, 2));
    blueprint.defaults.properties.put(
        "Place",
        new AssetDraft.Struct(
            "Place",
            Map.of(
                "At",
                new AssetDraft.Binary("Vector", blueprint.draft.out().value(0.5f).i32(0, 0)))));
    AssetDraft.Export script =
        blueprint.generated.add("/Script/Engine.SimpleConstructionScript", "Script");
    AssetDraft.Export node = script.add("/Script/Engine.SCS_Node", "Node");
    node.properties.put("InternalVariableName", new AssetDraft.Name("Mesh"));
    node.properties.put(
        "ComponentTemplate", blueprint.generated.add("/Script/Engine.SceneComponent", "Mesh"));
    script.properties.put("RootNodes", List.of(node));
    blueprint.main.properties.put("SimpleConstructionScript", script);
    AssetDraft.Export tree = blueprint.main.add("/Script/UMG.WidgetTree", "WidgetTree");
    tree.properties.put("RootWidget", tree.add("/Script/UMG.Border", "Border"));
    blueprint.main.properties.put("WidgetTree", tree);
    Path shipped =
        Checkout.top().resolve("launcher/src/main/resources/dev/plinth/launcher/Training.uasset");
    if (System.getProperty("plinth.rewrite") != null) {
      blueprint.draft.write(shipped);
    }
    assertThat(shipped).hasBinaryContent(blueprint.draft.toArray());
  }
}
