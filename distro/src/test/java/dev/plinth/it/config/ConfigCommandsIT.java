package dev.plinth.it.config;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.plinth.host.Host;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import dev.plinth.testing.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigCommandsIT {
  private Workspace work;

  @BeforeEach
  void start(@TempDir Path root) throws IOException {
    work =
        new Workspace(root)
            .file("Engine/Config/BaseGame.ini", "[S]", "K=base", "+L=a", "+L=b")
            .file(
                "Game/Config/DefaultGame.ini",
                "[S]",
                "K=project",
                "-L=a",
                "+L=c",
                "Url=http://host/x")
            .file("Game/Config/Toy/ToyGame.ini", "[S]", "K=toy")
            .file("Game/Config/Toy/DataDrivenPlatformInfo.ini", "[DataDrivenPlatformInfo]")
            .file("Game/Config/Box/BoxInput.ini", "[S]", "Pad=(Name=\"p\",Axes=(1,2))");
  }

  private static JsonElement json(String text) {
    return JsonParser.parseString(text);
  }

  @Test
  void theLauncherPrintsTheValueAloneAndItsCaveatsApart() throws Exception {
    work.file("Game/Demo.uproject", "{\"EngineAssociation\": \"\"}")
        .file("Game/Saved/Config/Toy/Game.ini", "[S]", "K=mine");
    Launcher plinth =
        Launcher.plinth(
                "--project",
                work.project().resolve("Demo.uproject"),
                "config",
                "get",
                "Game",
                "S",
                "K",
                "--platform",
                "toy")
            .env("HOME", work.root());
    Outcome saved = plinth.run().expect(0);
    assertThat(saved.out()).isEqualTo("mine\n");
    assertThat(saved.err())
        .contains("config-layers-guessed", "config-engine-missing", "config-personal");
    assertThat(plinth.run("--shipped", "--layers", "4.27", "--root", work.root()))
        .isEqualTo(new Outcome(0, "toy\n", ""));
    assertThat(plinth.run("-ini:Game:[S]:K=typed").out()).isEqualTo("typed\n");
  }

  @Test
  void getReadsListsTypesAndDialects() throws IOException {
    try (Host host = work.host().follow(false).start()) {
      assertThat(Workspace.run(host, "config get Game [S] L --all").out()).isEqualTo("b\nc\n");
      assertThat(Workspace.run(host, "config get Game S L --dialect build").out()).isEqualTo("b\n");
      assertThat(Workspace.run(host, "config get Game S K --as bool").out()).isEqualTo("false\n");
      assertThat(
              Workspace.run(host, "config get Game S K --as bool --dialect build").expect(1).err())
          .contains("config-unreadable-as");
      assertThat(Workspace.run(host, "config get Input S Pad --as struct --platform Box").json())
          .isEqualTo(json("{Name: p, Axes: ['1', '2']}"));
      Outcome cut = Workspace.run(host, "config get Game S Url --origin").expect(0);
      assertThat(cut.out()).endsWith("DefaultGame.ini:5\thttp:\n");
      assertThat(cut.err()).contains("value-cut");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "get Game S Urll, 1, did you mean Url?",
    "get Game Elsewhere K, 1, the one in [S]",
    "get Gaem S K, 1, did you mean Game?",
    "get Game S K --platform Tot, 2, did you mean Toy?",
    "get ../Game S K, 2, config-type",
    "get Game S K --layers 3, 2, give 4.23",
    "get Game S K --platfrom Toy, 2, usage",
    "get Game S K -ini:Game:K=1, 0, config-override-dropped",
    "set Game S L x, 2, config-set-list",
    "set Game S K x --layer ProjectDefalt, 2, did you mean ProjectDefault?",
    "set Game S Uri x, 2, did you mean Url? If not",
    "set Game S Ulr --unset, 2, config-set-slip",
    "set Input S Pads x --platform Box, 2, did you mean Pad?",
    "set Game  K v, 2, is empty",
    "dump Game, 0, value-cut",
    "diff Game, 2, --to-platform",
    "profile Absent, 2, config-profile-absent"
  })
  void aSlipIsNamed(String words, int status, String message) throws IOException {
    assertThat(work.run("config " + words).expect(status).err()).contains(message);
  }

  @Test
  void explainGivesEachLineWithItsEffect() throws IOException {
    JsonArray lines =
        work.run("config explain Game S L --json")
            .expect(0)
            .json()
            .getAsJsonObject()
            .getAsJsonArray("lines");
    assertThat(lines.asList())
        .map(JsonElement::getAsJsonObject)
        .map(
            line ->
                Stream.of("layer", "line", "effect", "kept")
                    .map(field -> line.get(field).getAsString())
                    .collect(Collectors.joining(" ")))
        .containsExactly(
            "Base 3 appended false",
            "Base 4 appended true",
            "ProjectDefault 3 removed false",
            "ProjectDefault 4 appended true");
  }

  @Test
  void dumpAndFilesShowTheWholeHierarchy() throws IOException {
    assertThat(work.run("config dump Game --platform Toy").out())
        .isEqualTo("[S]\nK=toy\n+L=b\n+L=c\nUrl=http:\n");
    assertThat(work.run("config dump Game --json").json())
        .isEqualTo(json("{S: {K: [project], L: [b, c], Url: ['http:']}}"));
    assertThat(work.run("config files Game --platform Toy").out())
        .containsPattern("read +ProjectPlatform .*Toy/ToyGame.ini")
        .containsPattern("tried +Saved");
  }

  @Test
  void diffComparesPlatformsAndTrees() throws IOException {
    assertThat(
            work.run("config diff Game --json --platform Toy --to-platform Box").expect(1).json())
        .isEqualTo(json("[{type: Game, section: S, key: K, from: [toy], to: [project]}]"));
    work.file("Next/Config/DefaultGame.ini", "[S]", "K=project", "-L=a", "+L=c");
    assertThat(work.run("config diff --to-project", work.root().resolve("Next")).expect(1).out())
        .startsWith("Game [S]\n  Url\n    from  http:\n    to    (not set)\n\nOn Box:\n")
        .endsWith("On Toy:\n  Game [S]\n    K\n      from  toy\n      to    project\n");
    work.run("config diff --to-project", work.project()).expect(0);
  }

  @Test
  void aProfileInheritsFromItsBases() throws IOException {
    work.file(
        "Game/Config/Toy/ToyDeviceProfiles.ini",
        "[Toy DeviceProfile]",
        "+CVars=r.A=1",
        "+CVars=r.B=1",
        "[Toy_Pro DeviceProfile]",
        "BaseProfileName=Toy",
        "+CVars=r.b=2");
    assertThat(work.run("config profile toy_pro").expect(0).out())
        .containsPattern("r.A +1 +Toy .*:2")
        .containsPattern("r.B +2 +Toy_Pro .*:6|r.b +2 +Toy_Pro .*:6");
    assertThat(
            work.run(
                    "config profile Toy",
                    "-ini:DeviceProfiles:[Toy DeviceProfile]:BaseProfileName=Toy_Pro")
                .expect(2)
                .err())
        .contains("Toy > Toy_Pro > Toy");
  }

  @Test
  void setWritesThePlatformsOwnFileAndFailsIfALaterLayerWins() throws IOException {
    work.run("config set Game S K -1 --platform Box").expect(0);
    assertThat(work.project().resolve("Config/Box/BoxGame.ini")).hasContent("[S]\nK=-1\n");
    assertThat(work.run("config set Game S K new").expect(0).err())
        .contains("Toy keeps a value of its own");
    assertThat(
            work.run("config set Game S K newer --platform Toy --layer ProjectDefault")
                .expect(1)
                .err())
        .contains("ToyGame.ini:2", "config-overridden");
  }

  @Test
  void setTakesANearNameOnlyAsANewOneOrAsASibling() throws IOException {
    work.file("Game/Config/DefaultEngine.ini", "[Screen]", "Width=1", "SizeX=1")
        .file("Platforms/Toy/Config/DataDrivenPlatformInfo.ini", "[DataDrivenPlatformInfo]")
        .file("Game/Config/Toy/ToyEngine.ini", "[Screen]", "Depth=1");
    try (Host host = work.host().follow(false).start()) {
      assertThat(Workspace.run(host, "config set Engine Screen Widht 2").expect(2).err())
          .contains("did you mean Width?");
      assertThat(Workspace.run(host, "config set Engine Scren Width 2").expect(2).err())
          .contains("did you mean Screen?");
      assertThat(Workspace.run(host, "config set Engine Screen Dept 2").expect(2).err())
          .contains("did you mean Depth?");
      Workspace.run(host, "config set Engine Screen SizeY 2").expect(0);
      Workspace.run(host, "config set Engine Screen Widths 2 --new").expect(0);
      Workspace.run(host, "config set Engine Screen Widths 3").expect(0);
    }
    assertThat(work.project().resolve("Config/DefaultEngine.ini"))
        .hasContent("[Screen]\nWidth=1\nSizeX=1\nSizeY=2\nWidths=3\n");
  }

  @Test
  void setKeepsAHardLink() throws IOException {
    Path link =
        Files.createLink(
            work.root().resolve("Twin.ini"), work.project().resolve("Config/Toy/ToyGame.ini"));
    work.run("config set Game S K both --platform Toy").expect(0);
    assertThat(link).hasContent("[S]\nK=both\n");
  }

  @Test
  void processesThatSetAtOnceLoseNothing() throws Exception {
    Launcher set =
        Launcher.plinth(
            "--root",
            work.root(),
            "--project",
            work.project(),
            "config",
            "set",
            "Game",
            "S",
            "Many",
            "--add");
    List<Running> all = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      all.add(set.start("v" + i));
    }
    for (Running running : all) {
      running.finish().expect(0);
    }
    assertThat(work.run("config get Game S Many --all").out().lines()).hasSize(6);
    assertThat(work.project().resolve("Config").toFile().list())
        .containsExactlyInAnyOrder("DefaultGame.ini", "Toy", "Box");
  }

  @Test
  void pathsSayWhy() throws IOException {
    assertThat(work.run("paths project-logs").out())
        .isEqualTo(work.project().resolve("Saved/Logs") + "\n");
    assertThat(work.run("paths --json").json().getAsJsonArray().asList())
        .hasSize(19)
        .map(JsonElement::getAsJsonObject)
        .allSatisfy(
            row -> {
              Path path = Path.of(row.get("path").getAsString());
              assertThat(path).isAbsolute().isNormalized();
              assertThat(row.get("why").getAsString()).isNotBlank();
            });
  }
}
