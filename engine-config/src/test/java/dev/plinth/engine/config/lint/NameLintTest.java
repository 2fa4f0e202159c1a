package dev.plinth.engine.config.lint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.Problem;
import dev.plinth.config.ConfigQuery;
import dev.plinth.engine.config.Project;
import dev.plinth.engine.config.layers.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Misspelt platforms and profiles, among a public platform and a confidential one. */
class NameLintTest {
  private static final String PROFILES = "Game/Config/DefaultDeviceProfiles.ini";
  private Project project;

  @BeforeEach
  void start(@TempDir Path top) throws IOException {
    String descriptor = "/Config/DataDrivenPlatformInfo.ini";
    project =
        new Project(top)
            .file("Engine/Platforms/Handheld" + descriptor, "[DataDrivenPlatformInfo]")
            .file(
                "Engine/Platforms/Zephyr" + descriptor,
                "[DataDrivenPlatformInfo]",
                "bIsConfidential=true");
  }

  private List<Problem> lint() {
    Tree tree = project.tree();
    return TreeLint.of(tree, ConfigQuery.of("Game"), tree.platforms().list());
  }

  @ParameterizedTest
  @CsvSource({
    "Config/Hnadheld/HnadheldGame.ini, did you mean Handheld?",
    "Config/Handhel/HandheldGame.ini, did you mean Handheld?",
    "Platforms/Handheeld/Config/HandheeldGame.ini, did you mean Handheld?",
    "Config/Zehpyr/ZehpyrGame.ini, check its spelling"
  })
  void aMisspeltFolderIsFound(String file, String mend) throws IOException {
    project.file("Game/" + file);
    assertThat(lint())
        .filteredOn(problem -> problem.code().equals("platform-misspelt"))
        .singleElement()
        .asString()
        .contains(mend)
        .doesNotContain("Zephyr");
  }

  @Test
  void aPlatformThatIsMerelyUndescribedIsNot() throws IOException {
    project.file("Game/Config/Handheld2/Handheld2Game.ini").file("Game/Config/Other/OtherGame.ini");
    assertThat(lint()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "Hnadheld, '', false, did you mean Handheld?",
    "Low_Pwoer, '', false, did you mean Low_Power?",
    "Nowhere, Handheld, true, check its spelling",
    "Nowhere, '', true, check its spelling",
    "Zehpyr, '', false, check its spelling",
    "Code_Nmae, '', false, check its spelling",
    "Nowhere, Handheld, false,",
    "Handheld, '', false,",
    "Absent, Absent, true,",
    "Zephyr_Pro, '', true,",
    "Code_Name, '', true,",
    "low_power, '', true,"
  })
  void aBaseIsAtFaultIfItIsASlipOrWouldBeInSight(
      String base, String type, boolean engine, @Nullable String mend) throws IOException {
    project
        .file(
            PROFILES,
            "[Mine DeviceProfile]",
            "BaseProfileName=" + base,
            "DeviceType=" + type,
            "[Low_Power DeviceProfile]")
        .file("Game/Platforms/Zephyr/Config/ZephyrDeviceProfiles.ini", "[Code_Name DeviceProfile]");
    if (engine) {
      project.file("Engine/Config/BaseDeviceProfiles.ini");
    }
    assertThat(lint())
        .map(problem -> problem.line() + " " + problem.code() + " " + problem.mend())
        .isEqualTo(mend == null ? List.of() : List.of("2 config-profile-absent " + mend));
  }

  @Test
  void aCycleOfBasesIsOneFinding() throws IOException {
    project.file(
        PROFILES,
        "[A DeviceProfile]",
        "BaseProfileName=B",
        "[B DeviceProfile]",
        "BaseProfileName=C",
        "[C DeviceProfile]",
        "BaseProfileName=b",
        "[D DeviceProfile]",
        "BaseProfileName=C");
    assertThat(lint())
        .map(problem -> problem.line() + " " + problem.code())
        .containsExactly("6 config-profile-cycle");
  }
}
