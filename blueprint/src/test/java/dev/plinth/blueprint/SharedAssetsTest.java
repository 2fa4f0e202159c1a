package dev.plinth.blueprint;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.blueprint.asset.AssetLibrary;
import dev.plinth.blueprint.diff.Comparison;
import dev.plinth.blueprint.diff.DifferenceText;
import dev.plinth.blueprint.faults.Faults;
import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.pseudocode.Pseudocode;
import dev.plinth.blueprint.review.Outline;
import dev.plinth.blueprint.uses.BlueprintFiles;
import dev.plinth.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Real assets, which run where the shared material lies beside the checkout. */
class SharedAssetsTest {
  private final AssetLibrary library = new AssetLibrary(List.of());

  private Outline outline(Path file) {
    return Outline.read(file, library, List.of(file));
  }

  @Test
  void everyBlueprintHasTheCountsOfAnotherReaderShowsAndIsNotBroken() throws IOException {
    Path corpus = Checkout.corpus("assets");
    List<String> rows = Files.readAllLines(corpus.resolve("expected.tsv"));
    assertThat(rows).hasSizeGreaterThan(100);
    for (String row : rows.subList(1, rows.size())) {
      Path file = corpus.resolve(row.substring(0, row.indexOf('\t')));
      Outline outline = outline(file);
      List<TextObject> nodes =
          outline.graphs().stream().flatMap(graph -> graph.nodes().stream()).toList();
      List<PinText> pins = nodes.stream().flatMap(node -> node.pins().stream()).toList();
      List<Integer> counts =
          List.of(
              outline.graphs().size(),
              nodes.size(),
              pins.size(),
              pins.stream().mapToInt(pin -> pin.links().size()).sum(),
              library.read(file).variables().size());
      assertThat(row).endsWith(counts.stream().map(count -> "\t" + count).collect(joining()));
      assertThat(outline.unread()).as(row).isEmpty();
      assertThat(Pseudocode.of(outline)).as(row).contains(outline.name()).doesNotContain("K2Node_");
      assertThat(Faults.in(library.read(file), library)).as(row).noneMatch(Diagnostic::isError);
    }
  }

  @Test
  void fourRevisionsDifferAsTheirSourcesSay() throws IOException {
    List<Outline> versions =
        BlueprintFiles.below(Checkout.corpus("assets/PiozaLauncher/history")).stream()
            .map(this::outline)
            .toList();
    assertThat(
            IntStream.range(0, 3)
                .mapToObj(
                    i ->
                        DifferenceText.summary(
                            Comparison.between(versions.get(i), versions.get(i + 1)))))
        .containsExactly("1 node added, 3 changed", "1 node added, 1 removed, 7 changed", "");
    assertThat(Pseudocode.of(versions.get(3)))
        .isEqualTo(Pseudocode.of(versions.get(2)))
        .isNotEqualTo(Pseudocode.of(versions.get(1)));
  }

  @Test
  void everyPastedGraphShows() {
    for (Path file : BlueprintFiles.below(Checkout.corpus("blueprint"))) {
      Outline outline = Outline.ofText(file);
      assertThat(Pseudocode.of(outline))
          .as("%s", file)
          .contains("== " + outline.graphs().getFirst().name() + " ==");
    }
  }
}
