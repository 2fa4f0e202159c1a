package dev.plinth.staging.audit;

import static dev.plinth.staging.audit.Audits.found;
import static dev.plinth.staging.audit.Audits.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.Problem;
import dev.plinth.staging.secrets.Discovery;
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

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"Heron\", \"Falcon\"",
        "\"Heron\" \"Falcon\"",
        "Heron;Falcon",
        "Heron; Falcon ; birds",
        "(\"Heron\",\"Falcon\")",
        "\"Heron\", Falcon",
        "Heron|Falcon"
      })
  void noSpellingOfAListLosesAName(String list) throws Exception {
    platform("Kite", "bIsConfidential=true", "[Audit]", "CodeNames=" + list);
    platform(
        "Glider",
        "bIsConfidential=true",
        "AdditionalRestrictedFolders=" + list.replace("on", "oo"));
    write(top, "a", "Heron\nFalcon\nHeroo\nFalcoo\nbirds");
    assertThat(Audits.of(top, null, true).findings())
        .extracting(Finding::line)
        .containsExactly(1L, 2L, 3L, 4L);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#if PLATFORM_SWITCH",
        "#if defined(__SWITCH__)",
        "UnrealTargetPlatform.Switch",
        "-platform=switch",
        "if (Platform == \"Switch\")",
        "\"Platforms\": [\"Win64\", \"Switch\"]",
        "enum { Android,\n Switch,\n}",
        "Pad_Android, Pad_Switch",
        "LogSwitch",
        "FSwitchPlatformMisc",
        "[/Script/SwitchRuntimeSettings.SwitchRuntimeSettings]",
        "Config/Switch/",
        "BaseSwitchEngine.ini",
        "Fx_Switch.uplugin",
        "[Switch DeviceProfile]",
        "Nintendo: Switch",
        "bool IsSwitch();",
        "slow on Switch",
        "GetPlatformName() == \"Switch\"",
        "OnlineSubsystemSwitch",
        "// Switch devkit has 6GB",
        "the Switch port",
        "// Switch only: docked",
        "MapForSwitch",
        "bOnlyOnSwitch"
      })
  void anOrdinaryWordCountsWhereItNamesAPlatform(String text) throws Exception {
    write(top, "Game.uproject", "{}");
    write(top, "a", text);
    assertThat(Audits.of(top).findings()).extracting(Finding::term).contains("Switch");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "switch (Platform)", "pull the switch!", "// Switch to the next weapon",
            "K2Node_SwitchEnum", "MaterialExpressionStaticSwitch", "KILL_SWITCH",
        "AMovingPlatformSwitch", "Platform.Switch()", "Windows can switch on",
            "/Game/Props/Switch/SM_Switch", "SwitchPlatform(Next)", "we switch platforms",
        "Turn on Switch when lit", "WaitForSwitch", "Switch only when ready", "Amps5 Ops4",
            "SM_Props5 Footsteps4 FirstPersonYaw ps_5_0 flexbox"
      })
  void andNowhereElse(String text) throws Exception {
    write(top, "Game.uproject", "{}");
    write(top, "Content/Props/Switch/LightSwitch.txt", text);
    assertThat(found(Audits.of(top))).isEmpty();
  }

  @Test
  void allowingTheBareWordDoesNotHideAPlatformsEnum() throws Exception {
    platform("Lever", "bIsConfidential=true", "[Audit]", "AllowedIdentifiers=Lever");
    write(top, "a", "Lever\nUnrealTargetPlatform.Lever");
    assertThat(found(Audits.of(top, null, true)))
        .containsExactly("a content UnrealTargetPlatform.Lever");
  }

  @Test
  void aCommentCoversOneIdentifierOnOneLine() throws Exception {
    write(
        top,
        "a",
        """
        ToyBox(); // plinth-allow ToyBox
        ToyBox(LogToy); // plinth-allow ToyBox
        ; plinth-allow ToyCar
        Name=ToyCar
        Name=ToyCar
        ; plinth-allow ToyGone
        Gone(); // plinth-allow ToyLeft
        """);
    assertThat(Audits.of(top).findings())
        .extracting(found -> found.line() + " " + found.identifier())
        .containsExactly("2 LogToy", "5 ToyCar", "6 ToyGone", "7 ToyLeft");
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
        "Lever",
        "bIsConfidential=true",
        "[Audit]",
        "AllowedIdentifiers=MenuButtonLever, lever, *LeverMap*",
        "AllowedPaths=docs/, Platforms/");
    write(top, "a", "MenuButtonLever lever (x) aLeverMapB\nLever\nMenuButtonLever2");
    write(top, "docs/b", "Lever\nToy");
    assertThat(found(Audits.of(top)))
        .containsExactly("a content Lever", "a content MenuButtonLever2", "docs/b content Toy");
  }

  @ParameterizedTest
  @ValueSource(strings = {"[Audit]\nCodeName=Heron", " [Audit]\nCodeNames=Heron"})
  void aTermThatWouldBeLostIsNoPass(String lines) throws Exception {
    platform("Kite", "bIsConfidential=true", lines);
    assertThat(Audits.of(top, null, true).gaps())
        .extracting(gap -> gap.problem().code())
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
            "Content/Platforms/Moving/a",
            "Source/Game/Platforms/Rising/a.h",
            "Plugins/A/Platforms/Heron/Source/a")) {
      write(top, path, "");
    }
    AuditedTree tree = AuditedTree.inside(top);
    assertThat(new Discovery().among(tree.files(), tree.relativeFiles()).secrets().unclassified())
        .extracting(Problem::file)
        .containsExactly("Plugins/A/Platforms/Heron", "Config/Kite");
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
