package dev.plinth.blueprint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.blueprint.graph.GraphText;
import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.Type;
import dev.plinth.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Text that the editor wrote, and the cases that were made from it. */
class SharedTextTest extends ScriptFixture {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    SplitReturn.t3d   | F    | {Out=Vector[x=1.0, y=2.0, z=3.0]} {}
    SplitCall.t3d     | F    | {Out=Vector[x=2.0, y=3.0, z=4.0]} {}
    Float.t3d         | F    | {Out=29} {}
    EngineEnum.t3d    | F    | {} {Vis=Collapsed}
    GameplayTag.t3d   | F    | {Out=Struct[members={tagname=A.B}]} {}
    SlateVector.t3d   | F    | {Out=Vector2D[x=0.0, y=0.0]} {}
    ArrayToTarget.t3d | F    | {} {}
    PromotedColor.t3d | F    | {Out=Vector[x=0.0, y=1.0, z=2.0]} {}
    BranchGet.t3d     | F    | {} {bOn=false}
    OneBadNode        | Echo | {Out=0.0} {}
    """)
  void eachCaseGivesItsValue(String file, String function, String expected) {
    Path path = Checkout.shared("cases/blueprint").resolve(file);
    ScriptObject script = world.spawn(world.load(path));
    assertThat(script.call(function) + " " + script.variables()).isEqualTo(expected);
    assertThat(warned).hasSize(Files.isDirectory(path) ? 1 : 0);
  }

  @Test
  void theCorpusShowsItsSplitInputsAndFloatsAndIsAllBlueprint() throws IOException {
    List<String> split = new ArrayList<>();
    List<Type> types = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Checkout.corpus("blueprint"))) {
      for (Path file : files.filter(path -> path.toString().endsWith(".t3d")).toList()) {
        assertThat(world.check(file))
            .as(file.toString())
            .noneMatch(
                found ->
                    found
                        .code()
                        .matches("blueprint-(graph-kind|backend|pin-type|signature|value|struct)"));
        for (TextObject text : GraphText.parse(Files.readString(file))) {
          Node node = new Node(text.kind(), text, "", "");
          text.pins().forEach(pin -> types.add(node.add(pin).type()));
          node.inputs().stream()
              .filter(pin -> pin.text().hidden())
              .forEach(pin -> split.add(pin.type().name()));
        }
      }
    }
    assertThat(split).isNotEmpty().containsOnly("Rotator");
    assertThat(types).contains(Type.FLOAT, Type.REAL);
  }
}
