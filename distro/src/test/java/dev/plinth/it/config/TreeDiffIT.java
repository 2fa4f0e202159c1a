package dev.plinth.it.config;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import dev.plinth.internal.Folders;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two projects that start out alike. */
class TreeDiffIT {
  private Workspace work;

  @BeforeEach
  void start(@TempDir Path root) throws IOException {
    work = new Workspace(root);
    for (String project : List.of("Game", "Next")) {
      work.file(project + "/Config/DefaultEngine.ini", "[S]", "K=1")
          .file(project + "/Config/Toy/ToyEngine.ini", "[S]", "J=1")
          .file(project + "/Plugins/Pad/Pad.uplugin", "{}");
    }
  }

  private Outcome diff(String options) throws IOException {
    return work.run("config diff " + options + "--to-project", work.root().resolve("Next"));
  }

  @ParameterizedTest
  @CsvSource({
    "Next/Config/DefaultEngine.ini, Engine null false null",
    "Next/Config/Toy/ToyGame.ini, Game Toy false null",
    "Next/Config/Box/BoxEngine.ini, Engine Box false null",
    "Game/Platforms/Box/Config/BoxInput.ini, Input Box false null",
    "Next/Config/DedicatedServerEngine.ini, Engine null true null",
    "Next/Config/Custom/Shop/DefaultEngine.ini, Engine null false Shop",
    "Game/Config/Toy/Custom/Shop/ToyEngine.ini, Engine Toy false Shop",
    "Next/Plugins/Pad/Config/Input.ini, Input null false null"
  })
  void aChangeShowsOnceInThePlainestBuildThatHasIt(String file, String expected)
      throws IOException {
    work.file(file, "[S]", "K=2");
    assertThat(diff("--json ").expect(1).json().getAsJsonArray().asList())
        .map(JsonElement::getAsJsonObject)
        .map(
            row ->
                Stream.of("type", "platform", "server", "customConfig")
                    .map(field -> row.get(field).toString().replace("\"", ""))
                    .collect(Collectors.joining(" ")))
        .containsExactly(expected);
  }

  @Test
  void aNamedPlatformIsComparedAloneAndNeedBeOnOneSideOnly() throws IOException {
    work.file("Next/Config/Box/BoxEngine.ini", "[S]", "K=2");
    assertThat(diff("").expect(1).out()).startsWith("On Box:\n  Engine [S]\n    K\n");
    assertThat(diff("--platform Box ").expect(1).out()).startsWith("Engine [S]\n  K\n");
    diff("--platform Toy ").expect(0);
    assertThat(diff("--platform Tot ").expect(2).err()).contains("platform-absent");
  }

  @Test
  void anotherParentIsADifference() throws IOException {
    work.file(
        "Next/Platforms/Box/Config/DataDrivenPlatformInfo.ini",
        "[DataDrivenPlatformInfo]",
        "IniParent=Toy");
    assertThat(diff("").expect(1).out()).contains("On Box:", "IniParent", "Toy");
  }

  @Test
  void eachRootsOwnPlatformFoldersAreRead() throws IOException {
    for (String root : List.of("", "Other/")) {
      work.file(
              root + "Platforms/Toy/Config/DataDrivenPlatformInfo.ini", "[DataDrivenPlatformInfo]")
          .file(root + "Platforms/Toy/Config/ToyGame.ini", "[S]", "K=1");
    }
    Path other = work.root().resolve("Other");
    work.run("config diff --to-root", other).expect(0);
    work.file("Other/Platforms/Toy/Config/ToyGame.ini", "[S]", "K=2");
    assertThat(work.run("config diff --to-root", other).expect(1).out())
        .containsPattern("from +1\n +to +2");
    Folders.delete(other.resolve("Platforms"));
    assertThat(work.run("config diff --to-root", other).expect(1).out()).contains("(not set)");
  }

  @Test
  void sidesWithDifferentJarsAreNeverCalledEqual() throws IOException {
    BundleJar.platform("Box")
        .file("Config/BoxGame.ini", "[S]\nK=1")
        .writeTo(work.root().resolve("Next/Platforms/box.jar"));
    assertThat(diff("").expect(2).err()).contains("config-diff-jars");
    Files.copy(
        work.root().resolve("Next/Platforms/box.jar"),
        Files.createDirectory(work.project().resolve("Platforms")).resolve("box.jar"));
    diff("").expect(0);
  }
}
