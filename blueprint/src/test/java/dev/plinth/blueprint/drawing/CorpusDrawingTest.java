package dev.plinth.blueprint.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.blueprint.asset.AssetLibrary;
import dev.plinth.blueprint.review.Outline;
import dev.plinth.testing.Checkout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;

/** What the editor saved or copied. */
class CorpusDrawingTest {
  private final AssetLibrary library = new AssetLibrary(List.of());

  @Test
  void everyBlueprintGivesAWellFormedPageOnWhichFewNodesOverlap() throws Exception {
    Path assets = Checkout.corpus("assets");
    List<Path> files = new ArrayList<>();
    Files.readAllLines(assets.resolve("expected.tsv")).stream()
        .skip(1)
        .forEach(row -> files.add(assets.resolve(row.substring(0, row.indexOf('\t')))));
    try (Stream<Path> pasted = Files.walk(Checkout.corpus("blueprint"))) {
      pasted.filter(path -> path.toString().endsWith(".t3d")).forEach(files::add);
    }
    long nodes = 0;
    long overlaps = 0;
    for (Path file : files) {
      Outline outline = read(file);
      Drawn page = Drawn.of(Drawings.html(outline));
      assertThat(page.styled("node"))
          .as(file.toString())
          .hasSize(outline.graphs().stream().mapToInt(graph -> graph.nodes().size()).sum());
      assertThat(page.words())
          .as(file.toString())
          .noneMatch(words -> words.matches(".*(K2 ?Node|Graph ?Node|[_ ]\\p{XDigit}{32}).*"));
      for (Element pane : page.styled("pane")) {
        nodes += new Drawn(pane).bodies().size();
        overlaps += new Drawn(pane).overlaps();
      }
    }
    assertThat(nodes).isGreaterThan(5000);
    assertThat(overlaps).isLessThanOrEqualTo(26);
  }

  @Test
  void callsMacrosAndCollapsedNodesLeadToPlacesThatExist() throws Exception {
    Drawn page =
        Drawn.of(
            Drawings.html(
                read(
                    Checkout.corpus("assets")
                        .resolve(
                            "PiozaLauncher/Content/Blueprints/BP_CommandRegistry_PIOZA.uasset"))));
    List<String> views =
        page.all("section").map(view -> Links.address(view.getAttribute("data-view"))).toList();
    List<Element> links =
        page.styled("pane").stream().flatMap(pane -> new Drawn(pane).all("a")).toList();
    assertThat(links)
        .allMatch(link -> views.contains(link.getAttribute("href").replaceFirst("&.*", "")))
        .anyMatch(link -> link.getTextContent().equals("Shortcut Command"))
        .anyMatch(link -> link.getTextContent().contains("Target is BP_CommandRegistry_PIOZA"))
        .anyMatch(link -> link.getTextContent().contains("Collapsed Graph"))
        .noneMatch(link -> link.getTextContent().equals("For Each Loop"));
  }

  @Test
  void aRealEditIsMarkedOnBothVersions() throws Exception {
    Path history = Checkout.corpus("assets").resolve("PiozaLauncher/history");
    DiffDrawings diff =
        Drawn.diff(
            read(history.resolve("2-7c140d9a/PiozaFunctionLIB.uasset")),
            read(history.resolve("3-d751536c/PiozaFunctionLIB.uasset")));
    for (Drawn drawn : List.of(Drawn.of(diff.html()), Drawn.of(diff.svg()))) {
      assertThat(drawn.styled("mark", "added")).hasSize(1);
      assertThat(drawn.styled("mark", "removed")).hasSize(1);
      assertThat(drawn.styled("mark", "changed")).hasSize(2 * 7);
    }
  }

  private Outline read(Path file) {
    return Outline.read(file, library, List.of(file));
  }
}
