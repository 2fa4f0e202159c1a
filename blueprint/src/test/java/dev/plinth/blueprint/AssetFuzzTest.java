package dev.plinth.blueprint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.PlinthException;
import dev.plinth.blueprint.asset.AssetLibrary;
import dev.plinth.blueprint.diff.Comparison;
import dev.plinth.blueprint.diff.DifferenceText;
import dev.plinth.blueprint.drawing.Drawings;
import dev.plinth.blueprint.faults.Faults;
import dev.plinth.blueprint.graph.GraphBuilder;
import dev.plinth.blueprint.graph.NodeDraft;
import dev.plinth.blueprint.pseudocode.Pseudocode;
import dev.plinth.blueprint.review.Outline;
import dev.plinth.blueprint.uses.BlueprintFiles;
import dev.plinth.blueprint.uses.Query;
import dev.plinth.blueprint.uses.Uses;
import dev.plinth.blueprint.value.Type;
import dev.plinth.testing.Checkout;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Damaged assets are read or refused, and never crash. {@code -Dplinth.fuzz.rounds=N} makes the run
 * longer.
 */
class AssetFuzzTest {
  private static final int ROUNDS = Integer.getInteger("plinth.fuzz.rounds", 400);
  private static final int[] EDGES = {
    0, 1, -1, 2, 255, 65_536, Integer.MAX_VALUE, Integer.MIN_VALUE
  };

  @TempDir Path folder;

  @Test
  void ownAssets() throws IOException {
    GraphBuilder g = new GraphBuilder();
    NodeDraft loop = g.event("Go").then(g.branch(g.get("Open", Type.BOOL))).then(g.forLoop(0, 3));
    loop.on("LoopBody", g.set("Count", g.math("Add_IntInt", Type.INT, loop, 1)))
        .on("Completed", g.print("done"));
    fuzz(
        new BlueprintDraft("Door", "/Script/Engine.Actor")
            .variable("Open", Type.BOOL, true)
            .variable("Count", Type.INT, 2)
            .graph("EventGraph", g)
            .draft
            .toArray(),
        ROUNDS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UE410/SimpleRefs/SimpleRefsRoot",
        "BP_AddDynamic",
        "W_Als_OverlayModeOption",
        "EBusyState",
        "SAllowedFeatures",
        "Mace"
      })
  void realAssets(String name) throws IOException {
    Path file =
        BlueprintFiles.below(Checkout.corpus("assets")).stream()
            .filter(each -> each.endsWith(name + ".uasset"))
            .findFirst()
            .orElseThrow();
    fuzz(Files.readAllBytes(file), ROUNDS / 4);
  }

  private void fuzz(byte[] sound, int rounds) throws IOException {
    Path file = Files.write(folder.resolve("Fuzzed.uasset"), sound);
    Outline original = Outline.read(file, new AssetLibrary(List.of()), List.of());
    Random random = new Random(sound.length);
    int read = 0;
    for (int round = 0; round < rounds; round++) {
      ByteBuffer damaged = ByteBuffer.wrap(sound.clone()).order(ByteOrder.LITTLE_ENDIAN);
      for (int left = 1 + random.nextInt(12); left > 0; left--) {
        int at = random.nextInt(sound.length - 4);
        switch (random.nextInt(3)) {
          case 0 -> damaged.putInt(at, EDGES[random.nextInt(EDGES.length)]);
          case 1 -> damaged.put(at, (byte) random.nextInt(256));
          default -> damaged.put(at, (byte) (sound[at] + random.nextInt(5) - 2));
        }
      }
      Files.write(file, damaged.array());
      try {
        useFully(file, original);
        read++;
      } catch (PlinthException refused) {
        assertThat(refused.problem().code()).as("round %d", round).matches("(asset|blueprint)-.*");
      }
    }
    assertThat(read).as("most damage loses only a part").isGreaterThan(rounds / 20);
  }

  private static void useFully(Path file, Outline original) {
    AssetLibrary library = new AssetLibrary(List.of());
    Outline outline = Outline.read(file, library, List.of(file));
    assertThat(Pseudocode.of(outline)).isNotEmpty();
    assertThat(Drawings.svg(outline)).endsWith("</svg>\n");
    assertThat(Comparison.between(outline, outline).isEmpty()).isTrue();
    assertThat(DifferenceText.lines(Comparison.between(original, outline), (_, value) -> value))
        .allMatch(line -> line.matches("(?s)[-+~] .*"));
    assertThat(Uses.in(outline, "f", new Query("e", false)))
        .allMatch(use -> use.file().equals("f"));
    assertThat(Faults.in(library.read(file), library))
        .allMatch(found -> found.code().startsWith("blueprint-"));
    assertThat(Worlds.create().check(file))
        .noneMatch(found -> found.code().equals("blueprint-backend"));
  }
}
