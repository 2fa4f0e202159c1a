package dev.plinth.staging.audit;

import static dev.plinth.staging.audit.Audits.found;
import static dev.plinth.staging.audit.Audits.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.Problem;
import dev.plinth.staging.secrets.Discovery;
import dev.plinth.staging.secrets.TreeFolders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTest {
  @TempDir Path top;

  @ParameterizedTest
  @ValueSource(
      strings = {"bIsConfidential=true", "bIsConfidential=true ; NDA", "bIsConfidental=true"})
  void aPlatformBringsAllItsTermsEvenIfItsDescriptorIsRefused(String flag) throws Exception {
    platform(
        "Kite",
        flag,
        "PlatformNameAliases=Glider",
        "AdditionalRestrictedFolders=Maker",
        "[ShaderPlatform SP_WING]",
        "[Audit]",
        "CodeNames=Heron,\u00A0Egret. ; birds",
        "+CodeNames=Stork");
    write(top, "a", "Kite\nGlider\nMaker\nSP_WING\nHeron\nEgret\nStork\nbirds");
    assertThat(Audits.of(top, null, true).findings())
        .extracting(Finding::line)
        .containsExactly(1L, 2L, 3L, 4L, 5L, 6L, 7L);
  }

  @Test
  void whatAPublicPlatformAlsoDeclaresIsNoSecret() throws Exception {
    platform("Open", "[ShaderPlatform VULKAN_SM5]");
    platform("Kite", "bIsConfidential=true", "[ShaderPlatform VULKAN_SM5]");
    write(top, "a", "VULKAN_SM5 Open");
    assertThat(Audits.of(top, null, true).status()).isZero();
  }

  @Test
  void aFolderAmongAPortsSourcesIsNoPlatformsName() throws Exception {
    write(
        top,
        "src/resources/Config/DataDrivenPlatformInfo.ini",
        "[DataDrivenPlatformInfo]\nbIsConfidential=true");
    assertThat(Audits.of(top).status()).isZero();
  }

  @Test
  void anAudienceKnowsItsPlatformAndThatOnesParents() throws Exception {
    platform("Kite", "IniParent=Toy");
    write(top, "a", "Toy\nKite");
    assertThat(Audits.of(top, "Kite", false).status()).isZero();
    assertThat(found(Audits.of(top, "Toy", true))).containsExactly("a content Kite");
  }

  @Test
  void inAWorkspaceAFolderNamesOnlyItsOwnPlatform() throws Exception {
    platform("Kite", "bIsConfidential=true");
    write(top, "Platforms/Kite/a", "Kite\nToy");
    write(top, "Config/toy/ToyEngine.ini", "Toy");
    write(top, "platform-toy/pom.xml", "Toy");
    write(top, "Source/ToyStuff/a", "");
    assertThat(found(Audits.of(top, null, true)))
        .containsExactly("Platforms/Kite/a content Toy", "Source/ToyStuff name ToyStuff");
  }

  @Test
  void anExceptionCoversOnlyWhatItNamesAndOnlyForItsPlatform() throws Exception {
    platform(
        "Switch",
        "bIsConfidential=true",
        "[Audit]",
        "AllowedIdentifiers=MenuButtonSwitch, switch, *SwitchMap*",
        "AllowedPaths=docs/, Platforms/");
    write(top, "a", "MenuButtonSwitch switch (x) aSwitchMapB\nSwitch\nMenuButtonSwitch2");
    write(top, "docs/b", "Switch\nToy");
    assertThat(found(Audits.of(top)))
        .containsExactly("a content Switch", "a content MenuButtonSwitch2", "docs/b content Toy");
  }

  @ParameterizedTest
  @ValueSource(strings = {"[Audit]\nCodeName=Heron", " [Audit]\nCodeNames=Heron"})
  void aTermThatWouldBeLostIsNoPass(String lines) throws Exception {
    platform("Kite", "bIsConfidential=true", lines);
    assertThat(Audits.of(top, null, true).gaps())
        .extracting(Problem::code)
        .containsExactly("audit-rules");
  }

  @Test
  void aRestrictedFolderIsAFindingOutsideTheWorkspace() throws Exception {
    write(top, "Config/noredist/a", "");
    assertThat(found(Audits.of(top))).containsExactly("Config/noredist restricted noredist");
    assertThat(Audits.of(top, null, true).status()).isZero();
  }

  @Test
  void pointsOutPlatformFoldersThatNothingClassifies() throws Exception {
    platform("Open", "IniParent=Elder");
    for (String path :
        List.of(
            "Config/Open/OpenEngine.ini",
            "Config/Elder/ElderEngine.ini",
            "Config/Kite/KiteEngine.ini",
            "Config/Localization/Game.ini",
            "Platforms/Gone/Saved/log",
            "Plugins/A/Platforms/Heron/Source/a")) {
      write(top, path, "");
    }
    AuditedTree tree = AuditedTree.inside(top);
    assertThat(
            TreeFolders.unclassified(
                tree.relativeFiles(), new Discovery().among(tree.files()).secrets()))
        .containsExactly(Path.of("Config/Kite"), Path.of("Plugins/A/Platforms/Heron"));
  }

  @Test
  void theListIsBoundedAndSaysSo() throws Exception {
    write(top, "a", "Toy\n".repeat(Ledger.MOST + 1));
    Report report = Audits.of(top);
    assertThat(report.findings()).hasSize(Ledger.MOST);
    assertThat(report.truncated()).isTrue();
  }

  private void platform(String name, String... lines) throws IOException {
    write(
        top,
        "Platforms/" + name + "/Config/DataDrivenPlatformInfo.ini",
        "[DataDrivenPlatformInfo]\n" + String.join("\n", lines));
  }
}
