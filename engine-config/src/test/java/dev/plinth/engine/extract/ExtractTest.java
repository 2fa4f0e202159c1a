package dev.plinth.engine.extract;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.PlinthException;
import dev.plinth.config.ConfigQuery;
import dev.plinth.config.ConfigQuery.Trait;
import dev.plinth.config.LayerVersion;
import dev.plinth.engine.config.Hierarchy;
import dev.plinth.engine.config.Project;
import dev.plinth.engine.config.layers.MovePlan;
import dev.plinth.engine.config.layers.Tree;
import dev.plinth.engine.config.report.Dump;
import dev.plinth.engine.modules.ProjectModules;
import dev.plinth.internal.Folders;
import dev.plinth.platform.PlatformName;
import dev.plinth.testing.Git;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExtractTest {
  private static final PlatformName TOY = PlatformName.of("Toy");
  private static final String KIT = "Game/Plugins/Tools/Kit/";

  private static Project project(Path top, String version) throws IOException {
    return new Project(top)
        .version(version)
        .file("Game/Config/DefaultGame.ini", "[S]", "+K=shared", "Likes=Toy", "Likes2=Toyota")
        .file("Game/Config/Box/BoxGame.ini", "[S]", "+K=box")
        .file("Game/Config/Toy/toygame.ini", "[S]", ".K=toy")
        .file("Game/Build/Toy/icon.txt", "icon")
        .file("Game/Source/Demo/Private/Toy/Pad.cpp", "")
        .file("Game/Source/Demo/Demo_Toy.Build.cs", "")
        .file("Game/Source/Demo/ToyBox.cpp", "")
        .file(KIT + "Config/Toy/ToyGame.ini", "[S]", ".K=kit")
        .file(KIT + "Source/KitToy/KitToy.Build.cs", "")
        .file(
            KIT + "Kit.uplugin",
            """
            { // The kit
              "SupportedTargetPlatforms": ["Toy", "Box"],
              "Modules": [
                {"Name": "Kit", "Type": "Runtime", "PlatformAllowList": ["Box", // best
                  "Toy"]},
                {"Name": "KitMouse", "Type": "Runtime", "PlatformDenyList": ["Toy",]},
                {"Name": "KitToy", "Type": "Runtime", "PlatformAllowList": ["Toy"]}
              ]
            }""")
        .file("Game/Plugins/Pad/Pad.uplugin", "{\"SupportedTargetPlatforms\": [\"Toy\"]}");
  }

  private static ExtractReport extract(Project project, boolean apply) throws IOException {
    return ExtractRun.of(project.tree(), TOY, apply, project.top, _ -> {});
  }

  /** Every file with its bytes, and every empty folder. */
  private static Map<String, String> contents(Project project) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    Path top = project.top.resolve("Game");
    try (Stream<Path> files = Files.walk(top)) {
      for (Path file : files.toList()) {
        if (Folders.list(file).isEmpty()) {
          contents.put(
              top.relativize(file).toString(),
              Files.isDirectory(file) ? "/" : Files.readString(file, ISO_8859_1));
        }
      }
    }
    return contents;
  }

  /** What each platform gets, read from the disk. */
  private static List<Object> values(Project project) {
    Tree tree = project.tree();
    List<Object> values = new ArrayList<>();
    for (String name : List.of("Toy", "Box")) {
      ConfigQuery query = ConfigQuery.of("Game", PlatformName.of(name));
      for (ConfigQuery build :
          List.of(
              query, query.with(Trait.SERVER), query.with(Trait.BUILD_TOOL), query.about("Kit"))) {
        values.add(Dump.data(new Hierarchy(tree, build).view()));
      }
      values.add(
          ProjectModules.plan(
                  tree,
                  new Hierarchy(tree, query.about("Modules")).view(),
                  PlatformName.of(name),
                  Optional.empty(),
                  List.of())
              .entries()
              .stream()
              .filter(entry -> entry.included() && !entry.reason().startsWith("it extends"))
              .map(entry -> entry.kind() + entry.name())
              .toList());
    }
    return values;
  }

  @Test
  void filesAndEntriesMoveAndTheRestIsListed(@TempDir Path top) throws IOException {
    Project project = project(top, "5.4");
    Map<String, String> before = contents(project);
    List<Object> values = values(project);
    assertThat(extract(project, false).mentions())
        .map(line -> line.file() + ":" + line.line())
        .containsExactly("Config/DefaultGame.ini:3", "Source/Demo/ToyBox.cpp:0");
    assertThat(contents(project)).isEqualTo(before);

    assertThat(extract(project, true).applied()).isTrue();
    assertThat(values(project)).isEqualTo(values);
    assertThat(contents(project).keySet())
        .filteredOn(path -> !before.containsKey(path))
        .map(path -> path.replace("Platforms/Toy/", ""))
        .containsExactly(
            "Build/icon.txt",
            "Config/toygame.ini",
            "Plugins/Pad/Pad.uplugin",
            "Plugins/Tools/Kit/Config/ToyGame.ini",
            "Plugins/Tools/Kit/Kit_Toy.uplugin",
            "Plugins/Tools/Kit/Source/KitToy/KitToy.Build.cs",
            "Source/Demo/Demo_Toy.Build.cs",
            "Source/Demo/Private/Toy/Pad.cpp");
    assertThat(top.resolve(KIT + "Kit.uplugin"))
        .hasContent(
            """
        { // The kit
          "SupportedTargetPlatforms": ["Box"],
          "Modules": [
            {"Name": "Kit", "Type": "Runtime", "PlatformAllowList": ["Box" // best
              ]},
            {"Name": "KitMouse", "Type": "Runtime", "PlatformDenyList": []}
          ]
        }""");
    assertThat(extract(project, true).text()).contains("Nothing of Toy is left to move");
  }

  @Test
  void aDescriptorIsSplitInAnySpellingThatItsReaderTakes() {
    DescriptorSplit split =
        new DescriptorSplit(
            "{SupportedTargetPlatforms = ['Toy'; \"Box\" # or [Toy]\n]}", Set.of("Toy"), Set.of());
    assertThat(split.parent()).isEqualTo("{SupportedTargetPlatforms = [\"Box\" # or [Toy]\n]}");
    assertThat(split.child()).contains("[ 'Toy' ]");
  }

  @Test
  void theLastPlatformOfAListLeavesItForTheOthersChildren(@TempDir Path top) throws IOException {
    Project project = project(top, "5.4").file(KIT + "Source/Kit/Kit.Build.cs", "");
    List<Object> values = values(project);
    assertThat(ExtractRun.of(project.tree(), PlatformName.of("Box"), true, top, _ -> {}).applied())
        .isTrue();
    assertThat(extract(project, true).applied()).isTrue();
    assertThat(values(project)).isEqualTo(values);
    assertThat(top.resolve(KIT + "Source/Kit/Kit.Build.cs")).exists();
  }

  @Test
  void aFileThatGitIgnoresMovesOnlyToWhereItIsStillIgnored(@TempDir Path top) throws Exception {
    Project project = project(top, "5.4").file("Game/.gitignore", "/Config/Toy/");
    Git.init(top).commit("public");
    assertThat(extract(project, true).differences())
        .singleElement()
        .asString()
        .startsWith("git ignores Config/Toy/toygame.ini,");
    project.file("Game/.gitignore", "/Config/Toy/", "/Platforms/Toy/");
    assertThat(extract(project, true).differences())
        .singleElement()
        .asString()
        .startsWith("the next commit would lose");
    Git.init(Files.createDirectories(top.resolve("Game/Platforms/Toy")));
    assertThat(extract(project, true).applied()).isTrue();
  }

  @Test
  void aFileMovesOnlyToWhereGitStillEncryptsIt(@TempDir Path top) throws Exception {
    String rules = "*.cs filter=\nConfig/Toy/** filter=git-crypt\n";
    Project project = project(top, "5.4").file("Game/.gitattributes", rules);
    Git.init(top);
    assertThat(extract(project, true).differences())
        .singleElement()
        .asString()
        .startsWith("git gives Config/Toy/toygame.ini another filter");
    project.file("Game/.gitattributes", rules + "Platforms/Toy/Config/** filter=git-crypt");
    assertThat(extract(project, true).applied()).isTrue();
  }

  @Test
  void anotherRepositoryIsLeftAsItIs(@TempDir Path top) throws Exception {
    Project project = project(top, "5.4");
    Git.init(top.resolve(KIT));
    List<String> codes = new ArrayList<>();
    ExtractReport plan =
        ExtractRun.of(
            project.tree(),
            PlatformName.of("Toy"),
            false,
            top,
            problem -> codes.add(problem.code()));
    assertThat(codes).contains("extract-plugin-left");
    assertThat(plan.written()).isEmpty();
    assertThat(plan.moves()).isNotEmpty().noneMatch(move -> move.from().contains("Kit"));

    Git.init(top.resolve("Game/Config/Toy"));
    assertThat(extract(project, true).differences())
        .singleElement()
        .asString()
        .contains("a repository of its own");
  }

  @Test
  void sharedCodeThatNeedsWhatMovesIsNamed(@TempDir Path top) throws Exception {
    Project project =
        project(top, "5.4")
            .file("Game/Source/Demo/Toy/Toggle.h", "")
            .file("Game/Source/Demo/Menu.cpp", "#include \"Menu.h\"", "#  include \"toggle.h\"")
            .file("Game/Source/ThirdParty/Lib/Toy/lib.a", "");
    List<String> codes = new ArrayList<>();
    assertThat(
            ExtractRun.of(
                    project.tree(),
                    PlatformName.of("Toy"),
                    false,
                    top,
                    problem -> codes.add(problem.code()))
                .mentions())
        .filteredOn(line -> line.file().endsWith("Menu.cpp"))
        .extracting(Mentions.Mention::line)
        .containsExactly(2);
    assertThat(codes).contains("extract-library");
  }

  @Test
  void aMoveThatWouldChangeAValueChangesNothing(@TempDir Path top) throws IOException {
    // An extension is read after the server's file, and Config/Toy/ before it.
    Project project =
        project(top, "5.4").file("Game/Config/DedicatedServerGame.ini", "[S]", ".K=server");
    Map<String, String> before = contents(project);
    assertThat(extract(project, true).differences())
        .containsExactly("Toy: Game [S] K would change");
    assertThat(contents(project)).isEqualTo(before);
  }

  @Test
  void aDescriptorWhoseParentWouldStartToCountChangesNothing(@TempDir Path top) throws IOException {
    Project project =
        project(top, "5.4")
            .file(
                "Game/Config/Toy/DataDrivenPlatformInfo.ini",
                "[DataDrivenPlatformInfo]",
                "IniParent=Box");
    assertThat(extract(project, true).differences()).contains("Toy: Game [S] K would change");
  }

  @Test
  void aPlaceThatIsTakenOrAStepThatFailsChangesNothing(@TempDir Path top) throws IOException {
    Project project = project(top, "5.4").file("Game/Platforms/Toy/Config/ToyGame.ini", "");
    assertThatThrownBy(() -> extract(project, true)).hasMessageContaining("[extract-blocked]");
    Folders.delete(top.resolve("Game/Platforms"));

    project.file("Game/Platforms/Toy/Source", "a file where a folder must go");
    Map<String, String> before = contents(project);
    assertThatThrownBy(() -> extract(project, true)).isInstanceOf(IOException.class);
    assertThat(contents(project)).isEqualTo(before);
  }

  @Test
  void afterAKillAtAnyStepTheProjectReadsAsWholeAndTheNextRunFinishes(@TempDir Path top)
      throws IOException {
    Project whole = project(top.resolve("whole"), "5.4");
    List<Object> values = values(whole);
    MovePlan plan = Extraction.plan(whole.tree(), "Toy", _ -> {});
    extract(whole, true);
    for (int steps = 0; steps <= plan.moves().size() + plan.rewrites().size(); steps++) {
      Project killed = project(top.resolve("killed" + steps), "5.4");
      Path game = killed.top.resolve("Game");
      int moves = Math.min(steps, plan.moves().size());
      new Mover(
              game,
              new MovePlan(
                  "Toy", plan.moves().subList(0, moves), plan.rewrites().subList(0, steps - moves)))
          .apply();
      plan.save(game);
      assertThat(values(killed)).isEqualTo(values);
      assertThatThrownBy(() -> extract(killed, false))
          .hasMessageContaining("[extract-interrupted]");
      extract(killed, true);
      assertThat(contents(killed)).isEqualTo(contents(whole));
    }
  }

  @Provide
  Arbitrary<Map<String, List<String>>> trees() {
    return Arbitraries.maps(
            Arbitraries.of(
                "Config/DefaultGame.ini",
                "Config/Toy/ToyGame.ini",
                "Config/Toy/GeneratedToyGame.ini",
                "Config/Box/BoxGame.ini",
                "Config/DedicatedServerGame.ini",
                "Config/NoRedist/Toy/ToyGame.ini",
                "Restricted/NoRedist/Config/Toy/ToyGame.ini",
                "Restricted/NoRedist/Platforms/Toy/Config/GeneratedToyGame.ini",
                "Config/Toy/ToyKit.ini",
                "Plugins/Kit/Config/Game.ini",
                "Plugins/Kit/Config/Toy/ToyGame.ini",
                "Plugins/Kit/Config/Toy/ToyKit.ini",
                "Plugins/Kit/Platforms/Toy/Config/ToyGame.ini"),
            Combinators.combine(
                    Arbitraries.of("", "+", ".", "-", "!"),
                    Arbitraries.of("K=", "J="),
                    Arbitraries.of("a", "b", "c"))
                .as((sign, key, value) -> sign + key + value)
                .list()
                .ofMinSize(1)
                .ofMaxSize(3))
        .ofMaxSize(8);
  }

  @Provide
  Arbitrary<String> modules() {
    Arbitrary<String> list =
        Arbitraries.of("\"Toy\"", "\"Box\"", "\"toy\"", "\"Win64\"")
            .list()
            .ofMaxSize(3)
            .map(Object::toString);
    return Combinators.combine(
            Arbitraries.of("A", "B", "C", "D"),
            Arbitraries.of("Runtime", "Editor"),
            Arbitraries.of("PlatformAllowList", "BlacklistPlatforms"),
            list,
            Arbitraries.of("A", "Core"))
        .as(
            "{\"Name\": \"%s\", \"Type\": \"%s\", \"%s\": %s, \"AdditionalDependencies\": [\"%s\"]}"
                ::formatted)
        .list()
        .ofMaxSize(3)
        .map(Object::toString);
  }

  @Property(seed = "17", tries = 120)
  void extractKeepsEveryValue(
      @ForAll("trees") Map<String, List<String>> files,
      @ForAll("modules") String modules,
      @ForAll LayerVersion version)
      throws IOException {
    Path top = Files.createTempDirectory("plinth-extract");
    try {
      Project project =
          new Project(top)
              .version(version.toString())
              .file("Game/Config/Toy/ToyInput.ini")
              .file("Game/Config/Box/BoxInput.ini")
              .file("Game/Plugins/Kit/Kit.uplugin", "{\"Modules\": " + modules + "}");
      for (Map.Entry<String, List<String>> file : files.entrySet()) {
        project.file("Game/" + file.getKey(), "[S]", String.join("\n", file.getValue()));
      }
      Map<String, String> before = contents(project);
      List<Object> values = values(project);
      boolean applied;
      try {
        applied = extract(project, true).applied();
      } catch (PlinthException refused) {
        assertThat(refused.problem().code()).isEqualTo("extract-blocked");
        applied = false;
      }
      Statistics.collect(applied);
      Statistics.coverage(seen -> seen.check(true).percentage(share -> share > 50));
      assertThat(values(project)).isEqualTo(values);
      if (applied) {
        assertThat(contents(project).keySet())
            .noneMatch(path -> path.matches("(?!(Restricted/\\w+/)?Platforms/Toy/).*Toy.*"));
        assertThat(top.resolve("Game/Plugins/Kit/Kit.uplugin"))
            .content()
            .doesNotContainIgnoringCase("toy");
      } else {
        assertThat(contents(project)).isEqualTo(before);
      }
    } finally {
      Folders.delete(top);
    }
  }
}
