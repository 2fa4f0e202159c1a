package dev.plinth.blueprint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.blueprint.asset.AssetContents;
import dev.plinth.blueprint.diff.Change;
import dev.plinth.blueprint.diff.Comparison;
import dev.plinth.blueprint.diff.DifferenceText;
import dev.plinth.blueprint.graph.GraphBuilder;
import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.review.EditorNames;
import dev.plinth.blueprint.review.Outline;
import dev.plinth.blueprint.uses.Query;
import dev.plinth.blueprint.uses.Uses;
import dev.plinth.blueprint.value.Type;
import dev.plinth.internal.assets.Asset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ComparisonTest {
  private static Outline door(String words, int speed, Consumer<GraphBuilder> more) {
    GraphBuilder g = new GraphBuilder();
    g.event("Open").then(g.print(words));
    more.accept(g);
    return outline(
        new BlueprintDraft("Door", "/Script/Engine.Actor")
            .variable("Speed", Type.INT, speed)
            .graph("EventGraph", g));
  }

  private static Outline outline(BlueprintDraft draft) {
    return Outline.of(
        AssetContents.of(Asset.of(draft.draft.toArray()), "Door.uasset"),
        new EditorNames(Map.of()));
  }

  private static List<String> lines(Outline before, Outline after) {
    return DifferenceText.lines(Comparison.between(before, after), (_, value) -> value).stream()
        .map(line -> line.replaceAll(" \\[\\w{6}]", ""))
        .toList();
  }

  @Test
  void defaultsVariablesAndNodesAreToldApart() {
    Outline before = door("creak", 1, _ -> {});
    Outline after = door("bang", 2, g -> g.event("Shut"));
    assertThat(lines(before, after))
        .containsExactly(
            "~ graph EventGraph",
            "+   Shut",
            "~   Print String",
            "~     input InString: \"creak\" => \"bang\"",
            "~ variable Speed",
            "~   value: 1 => 2");
    assertThat(DifferenceText.summary(Comparison.between(after, before)))
        .isEqualTo("1 node removed, 1 changed; 1 variable changed");
  }

  @Test
  void layoutInternalNamesAndPinIdsAreNoDifference() {
    List<Outline> versions = new ArrayList<>();
    for (boolean eventFirst : List.of(true, false)) {
      GraphBuilder g = new GraphBuilder();
      NodeDraft early = eventFirst ? g.event("Open") : g.print("hi");
      NodeDraft late = eventFirst ? g.print("hi") : g.event("Open");
      (eventFirst ? early : late)
          .set("NodeGuid", BlueprintDraft.guid("event"))
          .then(eventFirst ? late : early)
          .set("NodeGuid", BlueprintDraft.guid("print"));
      versions.add(
          outline(new BlueprintDraft("Door", "/Script/Engine.Actor").graph("EventGraph", g)));
    }
    assertThat(Comparison.between(versions.getFirst(), versions.getLast()).isEmpty()).isTrue();
  }

  @Test
  void aWireThatMovesBetweenTwoLikeNodesIsADifference() {
    List<Outline> versions = new ArrayList<>();
    for (int target = 0; target < 2; target++) {
      GraphBuilder g = new GraphBuilder();
      g.event("Open").then(List.of(g.print("same"), g.print("same")).get(target));
      versions.add(
          outline(new BlueprintDraft("Door", "/Script/Engine.Pawn").graph("EventGraph", g)));
    }
    assertThat(Comparison.between(versions.getFirst(), versions.getLast()).nodes(Change.CHANGED))
        .isEqualTo(3);
    assertThat(lines(door("a", 1, _ -> {}), versions.getFirst()))
        .contains("~ parent: Actor => Pawn", "- variable Speed");
  }

  @Test
  void findNamesTheEventAndWhatItDoes() {
    Outline door =
        door(
            "creak",
            1,
            g ->
                g.event("Hurry")
                    .then(
                        g.set(
                            "Speed", g.math("Add_IntInt", Type.INT, g.get("Speed", Type.INT), 1))));
    Function<Query, List<String>> found =
        query ->
            Uses.in(door, "", query).stream()
                .map(use -> (use.within() + " " + use.how() + " " + use.name()).strip())
                .toList();
    assertThat(found.apply(new Query("door.speed", true)))
        .containsExactly(
            "variable Speed declares Speed", "Hurry reads Speed", "Hurry writes Speed");
    assertThat(found.apply(new Query("print string", false)))
        .containsExactly("Open calls KismetSystemLibrary.PrintString");
    assertThat(found.apply(new Query("Print", true))).isEmpty();
    assertThat(found.apply(new Query("Actor", true))).containsExactly("extends Actor");
    assertThat(new Query("Door_2", true).mayBeIn(List.of("Door"))).isTrue();
  }
}
