package dev.plinth.blueprint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.blueprint.asset.AssetLibrary;
import dev.plinth.blueprint.faults.Faults;
import dev.plinth.blueprint.graph.GraphBuilder;
import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.pseudocode.Pseudocode;
import dev.plinth.blueprint.review.Outline;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Rotator;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.Struct;
import dev.plinth.blueprint.value.Transform;
import dev.plinth.blueprint.value.Type;
import dev.plinth.blueprint.value.Vector;
import dev.plinth.testing.AssetDraft;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Running and checking Blueprints from assets that the test writes. */
class AssetsTest extends ScriptFixture {
  private static final String ACTOR = "/Script/Engine.Actor";
  private static final Type MOOD = Type.of(Kind.BYTE, "E_Mood");

  private Path save(BlueprintDraft blueprint, String name) throws IOException {
    return blueprint.draft.write(folder.resolve("Content/" + name + ".uasset"));
  }

  private BlueprintDraft withGraph(BlueprintDraft blueprint, String name) {
    blueprint.graph(name, g);
    g = new GraphBuilder();
    return blueprint;
  }

  private static List<String> faults(Path file) {
    AssetLibrary library = new AssetLibrary(List.of());
    return Faults.in(library.read(file), library).stream()
        .map(found -> found.severity() + " " + found.code())
        .toList();
  }

  @Test
  void variablesDefaultsAndTheParentComeFromTheAssets() throws IOException {
    g.function("Total").then(g.result("Total").in("Sum", add(number("Gold"), number("Silver"))));
    save(
        withGraph(
            new BlueprintDraft("Purse", ACTOR)
                .variable("Gold", Type.INT, 5)
                .variable("Silver", Type.INT, 30),
            "Total"),
        "Things/Purse");
    // A folder and another class of that name must not be taken for the parent.
    write("Content/Purse.t3d", "not a graph");
    BlueprintDraft child = new BlueprintDraft("FatPurse", "/Game/Things/Purse.Purse_C");
    child.defaults.properties.put("Gold", 500);
    assertThat(world.spawn(world.load(save(child, "FatPurse"))).call("Total"))
        .isEqualTo(Map.of("Sum", 530));
    assertThat(warned).isEmpty();
  }

  @Test
  void aUserEnumGoesByItsStoredValuesAndItsDisplayNames() throws IOException {
    BlueprintDraft.userEnum(folder.resolve("Content/E_Mood.uasset"), "Calm", "Cross", "Wild");
    NodeDraft words =
        g.node("GetEnumeratorNameAsString")
            .in("Enumerator", MOOD, "NewEnumerator0")
            .out("ReturnValue", Type.STRING);
    g.event("Say").then(g.print(words));
    Path file =
        save(
            withGraph(
                new BlueprintDraft("Cat", ACTOR)
                    .variable("Mood", MOOD, new AssetDraft.Name("E_Mood::NewEnumerator1")),
                "EventGraph"),
            "Cat");
    ScriptObject cat = world.spawn(world.load(file));
    assertThat(call(cat, "Say")).isEqualTo("Wild");
    assertThat(cat.get("Mood")).isEqualTo(1);
    assertThat(Pseudocode.of(Outline.read(file, new AssetLibrary(List.of()), List.of(file))))
        .contains("PrintString(EnumToString(Wild))");
  }

  @Test
  void aUserStructStartsWithItsOwnDefaults() throws IOException {
    AssetDraft struct = new AssetDraft();
    AssetDraft.Export main =
        struct.export(new AssetDraft.Import("/Script/Engine.UserDefinedStruct"), "S_Item");
    AssetDraft.Export data = main.add("/Script/UnrealEd.UserDefinedStructEditorData", "Data");
    main.properties.put("EditorData", data);
    data.properties.put(
        "VariablesDescriptions",
        Stream.of("Count", "Price")
            .map(
                name ->
                    new AssetDraft.Struct(
                        "StructVariableDescription",
                        Map.of(
                            "VarName",
                            new AssetDraft.Name(name + "_2_" + BlueprintDraft.guid(name)),
                            "Category",
                            new AssetDraft.Name("int"),
                            "DefaultValue",
                            "7")))
            .toList());
    struct.write(folder.resolve("Content/S_Item.uasset"));
    Type item = Type.of(Kind.STRUCT, "S_Item");
    BlueprintDraft shop =
        new BlueprintDraft("Shop", ACTOR)
            .variable("Plain", item, null)
            .variable(
                "Dear",
                item,
                new AssetDraft.Struct(
                    "S_Item", Map.of("Price_2_" + BlueprintDraft.guid("Price"), 90)));
    ScriptObject object = world.spawn(world.load(save(shop, "Shop")));
    assertThat(object.get("Plain")).isEqualTo(new Struct(Map.of("count", 7, "price", 7)));
    assertThat(object.get("Dear")).isEqualTo(new Struct(Map.of("count", 7, "price", 90)));
  }

  @Test
  void whatOnlyUnrealHoldsStopsScriptAndNeverReadsAsZero() throws IOException {
    g.event("Fine").then(g.print("fine"));
    g.event("Native").then(show(number("InitialLifeSpan")));
    g.event("Loaded").then(g.set("Spare", g.get("Sound", Type.OBJECT)));
    BlueprintDraft bell =
        new BlueprintDraft("Bell", ACTOR)
            .variable("Sound", Type.OBJECT, new AssetDraft.Import("/Game/Ding.Ding"))
            .variable("Spare", Type.OBJECT, null);
    ScriptObject object = world.spawn(world.load(save(withGraph(bell, "EventGraph"), "Bell")));
    assertThat(call(object, "Fine")).isEqualTo("fine");
    assertThatThrownBy(() -> object.call("Native"))
        .hasMessageContainingAll("InitialLifeSpan", "EventGraph/", "blueprint-unsupported");
    assertThatThrownBy(() -> object.call("Loaded"))
        .hasMessageContainingAll("Sound", "blueprint-unsupported");
  }

  @Test
  void aTimelinePlaysItsCubicKeys() throws IOException {
    NodeDraft timeline =
        g.node("Timeline")
            .set("TimelineName", "Swing")
            .entrances("Play")
            .exits("Update", "Finished")
            .out("Alpha", Type.REAL);
    enters("Open", timeline, "Play");
    timeline.on("Update", g.set("Angle", timeline));
    BlueprintDraft door =
        withGraph(
            new BlueprintDraft("Door", ACTOR).variable("Angle", Type.REAL, null), "EventGraph");
    AssetDraft.Export curve = door.generated.add("/Script/Engine.CurveFloat", "Curve");
    List<AssetDraft.Binary> keys =
        Stream.of(0f, 4f)
            .map(
                time ->
                    new AssetDraft.Binary(
                        "RichCurveKey",
                        door.draft
                            .out()
                            .u8(2)
                            .u8(0)
                            .u8(0)
                            .value(time)
                            .value(16 * time)
                            .i32(0, 0, 0, 0)))
            .toList();
    curve.properties.put("FloatCurve", new AssetDraft.Struct("RichCurve", Map.of("Keys", keys)));
    AssetDraft.Export template =
        door.generated.add("/Script/Engine.TimelineTemplate", "Swing_Template");
    template.properties.putAll(
        Map.of(
            "VariableName",
            new AssetDraft.Name("Swing"),
            "TimelineLength",
            4f,
            "FloatTracks",
            List.of(
                new AssetDraft.Struct(
                    "TTFloatTrack",
                    Map.of("TrackName", new AssetDraft.Name("Alpha"), "CurveFloat", curve)))));
    door.list("Timelines", template);
    ScriptObject object = world.spawn(world.load(save(door, "Door")));
    object.call("Open");
    world.tick(1);
    assertThat(object.get("Angle")).isEqualTo(10.0);
  }

  @Test
  void aMemberOfAnotherBlueprintIsGoneOnlyIfNothingElseCanHoldIt() throws IOException {
    g.event("Use")
        .then(
            g.call("", "")
                .set("FunctionReference", BlueprintDraft.member("Door", "Open"))
                .impure());
    Path user = save(withGraph(new BlueprintDraft("Player", ACTOR), "EventGraph"), "Player");
    assertThat(faults(user))
        .as("Door is not at hand")
        .containsExactly("warning blueprint-member-unknown");
    save(new BlueprintDraft("Door", ACTOR), "Door");
    assertThat(faults(user)).containsExactly("error blueprint-member-gone");
    save(new BlueprintDraft("Door", "/Script/MyGame.DoorBase"), "Door");
    assertThat(faults(user))
        .as("it may have moved to C++")
        .containsExactly("warning blueprint-member-unknown");
    g.function("Open");
    save(withGraph(new BlueprintDraft("Base", ACTOR), "Open"), "Base");
    save(new BlueprintDraft("Door", "/Game/Base.Base_C"), "Door");
    assertThat(faults(user)).as("the parent has it").isEmpty();
  }

  @Test
  void aRenamedVariableIsFollowedByItsGuid() throws IOException {
    String former = BlueprintDraft.member("", "Gold").replace("\"Gold\"", "\"Coins\"");
    g.event("Count").then(show(number("Coins").set("VariableReference", former)));
    BlueprintDraft purse = withGraph(new BlueprintDraft("Purse", ACTOR), "EventGraph");
    assertThat(faults(save(purse, "Purse"))).containsExactly("error blueprint-member-gone");
    assertThat(faults(save(purse.variable("Gold", Type.INT, 1), "Purse"))).isEmpty();
  }

  @Test
  void aDanglingWireAndAnOrphanedPinAreBrokenAndANodeWithoutWiresIsNot() throws IOException {
    g.event("Dangles")
        .pin("then")
        .with("LinkedTo=(K2Node_Gone " + BlueprintDraft.guid("pin") + ",)");
    g.event("Orphans").then(g.print("x").in("Old", 1)).pin("Old").with("bOrphanedPin=True");
    g.print("stray").in("Old", 1).pin("Old").with("bOrphanedPin=True");
    assertThat(faults(save(withGraph(new BlueprintDraft("Odd", ACTOR), "EventGraph"), "Odd")))
        .containsExactly(
            "error blueprint-dangling", "error blueprint-orphan", "warning blueprint-orphan");
  }

  @Test
  void aPluginsAssetsAreFoundByItsDescriptorsName() throws IOException {
    write("Game.uproject", "{}");
    write("Plugins/Bought/doors-1.2/Doors.uplugin", "{}");
    new BlueprintDraft("Door", ACTOR)
        .variable("Width", Type.INT, 3)
        .draft
        .write(folder.resolve("Plugins/Bought/doors-1.2/Content/Door.uasset"));
    assertThat(
            world
                .spawn(
                    world.load(
                        save(new BlueprintDraft("Gate", "/Doors/Door.Door_C"), "Content/Gate")))
                .get("Width"))
        .isEqualTo(3);
  }

  @Test
  void aStoredTransformHasAQuaternion() throws IOException {
    BlueprintDraft post = new BlueprintDraft("Post", ACTOR);
    AssetDraft.Binary halfTurn =
        new AssetDraft.Binary("Quat", post.draft.out().value(0f).value(0f).value(1f).value(0f));
    AssetDraft.Binary place =
        new AssetDraft.Binary("Vector", post.draft.out().value(1f).value(2f).value(3f));
    post.variable(
        "Place",
        Type.of(Transform.class),
        new AssetDraft.Struct("Transform", Map.of("Rotation", halfTurn, "Translation", place)));
    assertThat(world.spawn(world.load(save(post, "Post"))).get("Place"))
        .isEqualTo(new Transform(new Vector(1, 2, 3), new Rotator(0, 180, 0), Vector.ONE));
  }
}
