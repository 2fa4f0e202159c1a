package dev.plinth.engine.config;

import static dev.plinth.engine.config.Project.toy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.Problem;
import dev.plinth.config.ConfigQuery;
import dev.plinth.config.ConfigQuery.Trait;
import dev.plinth.config.LayerVersion;
import dev.plinth.engine.config.layers.ConfigTypes;
import dev.plinth.engine.config.layers.Provenance;
import dev.plinth.engine.config.merge.MergedView;
import dev.plinth.platform.Descriptor;
import dev.plinth.platform.HostFacts;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import dev.plinth.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HierarchyTest {
  private Project project;

  @BeforeEach
  void start(@TempDir Path top) throws IOException {
    project = new Project(top);
  }

  private void assertOrder(ConfigQuery query, String... files) throws IOException {
    for (String file : files) {
      project.file(file, "[S]");
    }
    assertThat(project.read(query)).containsExactly(files);
  }

  @Test
  void version5GoesByLayerThenExpansionThenPlatform() throws IOException {
    project.file("Game/Plugins/Deep/Fx/Fx.uplugin", "{}");
    assertOrder(
        new ConfigQuery(
            "Game", toy().platform(), Optional.empty(), Set.of(Trait.SERVER), "Shop", List.of()),
        "Engine/Config/Base.ini",
        "Engine/Config/BaseGame.ini",
        "Engine/Restricted/LimitedAccess/Config/BaseGame.ini",
        "Engine/Config/Toy/BaseToyGame.ini",
        "Engine/Platforms/Toy/Config/BaseToyGame.ini",
        "Platforms/Toy/Config/BaseToyGame.ini",
        "Game/Config/DefaultGame.ini",
        "Game/Restricted/NotForLicensees/Config/DefaultGame.ini",
        "Game/Restricted/NoRedist/Config/DefaultGame.ini",
        "Game/Config/GeneratedGame.ini",
        "Game/Config/Custom/Shop/DefaultGame.ini",
        "Engine/Config/Toy/ToyGame.ini",
        "Game/Config/Toy/ToyGame.ini",
        "Game/Config/DedicatedServerGame.ini",
        "Game/Platforms/Toy/Config/ToyGame.ini",
        "Game/Restricted/NoRedist/Platforms/Toy/Config/ToyGame.ini",
        "Game/Config/Toy/GeneratedToyGame.ini",
        "Game/Config/Toy/Custom/Shop/ToyGame.ini",
        "home/.config/Epic/Unreal Engine/Engine/Config/SystemGame.ini",
        "home/.config/Epic/Unreal Engine/Engine/Config/UserGame.ini",
        "home/Documents/Unreal Engine/Engine/Config/UserGame.ini",
        "Game/Config/UserGame.ini",
        "Game/Plugins/Deep/Fx/Config/Game.ini",
        "Game/Plugins/Deep/Fx/Config/Toy/ToyGame.ini",
        "Game/Saved/Config/Toy/Game.ini");
    assertThat(project.read(toy().with(Trait.SHIPPED).with(Trait.COOKED)))
        .hasSize(15)
        .noneMatch(file -> file.matches(".*(User|System|Saved|NoRedist|Shop|Server).*"));
  }

  @Test
  void inVersion423AnExtensionFolderHidesTheUsualPlace() throws IOException {
    project.version("4.25").file("Game/Platforms/Toy/Saved/Logs/a.log");
    assertOrder(
        toy().with(Trait.SERVER),
        "Game/Config/DefaultGame.ini",
        "Game/Config/DedicatedServerDefaultGame.ini",
        "Game/Config/ShippableDefaultGame.ini",
        "Game/Config/NoRedist/DefaultGame.ini",
        "Game/Config/Toy/ToyGame.ini",
        "Game/Config/NotForLicensees/Toy/ShippableToyGame.ini",
        "Game/Saved/Config/ToyNoEditor/Game.ini");
    project.file("Game/Platforms/Toy/Config/ToyGame.ini");
    assertThat(project.read(toy()))
        .contains("Game/Platforms/Toy/Config/ToyGame.ini")
        .doesNotContain("Game/Config/Toy/ToyGame.ini");
    assertThat(project.read(toy().with(Trait.SERVER).with(Trait.BUILD_TOOL)))
        .noneMatch(file -> file.contains("Server"));
  }

  @Test
  void version427MergesAnIncludedFileFirstAndRefusesACycle() throws IOException {
    project
        .version("4.27")
        .file("Game/Config/DefaultGame.ini", "#!../Shared.ini", "[S]", "+K=b")
        .file("Game/Shared.ini", "[S]", "+K=a");
    assertThat(project.view(toy()).list("S", "K")).containsExactly("a", "b");
    project.file("Game/Shared.ini", "#!Config/DefaultGame.ini");
    assertThatThrownBy(() -> project.view(toy())).hasMessageContaining("config-include-depth");
  }

  @ParameterizedTest
  @CsvSource({
    "4.22,4.23,true",
    "4.25,4.23,false",
    "4.26,4.27,true",
    "4.27,4.27,false",
    "5.3,5.x,false",
    "{4A2B-77},5.x,true",
    "'',5.x,true"
  })
  void theProjectsVersionChoosesTheTableAndAGuessIsSaid(
      String version, String table, boolean guessed) throws IOException {
    Provenance provenance = project.version(version).tree().provenance();
    assertThat(provenance.layers(toy())).hasToString(table);
    assertThat(
            provenance.caveats(toy()).stream()
                .anyMatch(note -> note.code().equals("config-layers-guessed")))
        .isEqualTo(guessed);
  }

  @Test
  void theEnginesVersionServesWhenTheProjectStatesNone() throws IOException {
    project
        .version("")
        .file("Engine/Build/Build.version", "{\"MajorVersion\":4,\"MinorVersion\":27}")
        .file("Engine/Config/BaseGame.ini");
    assertThat(project.tree().provenance().layers(toy())).isEqualTo(LayerVersion.UE_4_27);
    assertThat(project.tree().provenance().caveats(toy())).isEmpty();
  }

  @Test
  void plinthsOwnEngineFolderIsNoLayerOfAnUnrealProject() throws IOException {
    project
        .file(
            "Engine/Config/Base.ini",
            Files.readString(Checkout.top().resolve("Engine/Config/Base.ini")))
        .file("Engine/Config/BaseGame.ini", "[S]", "K=1");
    assertThat(project.view(toy()).has("S", "K")).isTrue();
    assertThat(project.version("5.3").view(toy()).has("S", "K")).isFalse();
    assertThat(project.tree().provenance().caveats(toy()))
        .extracting(Problem::code)
        .containsExactly("config-engine-missing");
    assertThat(project.file("Game/Binaries/game.jar").view(toy()).has("S", "K")).isTrue();
  }

  @Test
  void namesMatchInAnyLetterCase() throws IOException {
    assertOrder(
        toy(),
        "Game/CONFIG/defaultgame.INI",
        "Game/CONFIG/toy/TOYGame.ini",
        "Game/platforms/TOY/config/toygame.ini");
  }

  @Test
  void baseAndSavedFilesTakeNoOperators() throws IOException {
    project
        .file("Engine/Config/Base.ini", "[S]", "A=1", "A=2", "+B=3")
        .file("Game/Config/DefaultGame.ini", "[S]", "+K=a", "+K=b", "L=kept")
        .file("Game/Saved/Config/Toy/Game.ini", "[S]", "K=c", "K=d");
    MergedView view = project.view(toy());
    assertThat(view.keys("S")).containsExactly("A", "+B", "K", "L");
    assertThat(view.list("S", "A")).containsExactly("1", "2");
    assertThat(view.list("S", "K")).containsExactly("c", "d");
  }

  @Test
  void anUnrealProjectsSavedFilesAreReadEvenIfItIsReadOnly() throws IOException {
    project.version("5.3").file("Game/Saved/Config/Toy/Game.ini");
    Files.setPosixFilePermissions(
        project.top.resolve("Game"), PosixFilePermissions.fromString("r-xr-xr-x"));
    assertThat(project.read(toy())).containsExactly("Game/Saved/Config/Toy/Game.ini");
  }

  @Test
  void overridesComeLastAndDifferByVersion() throws IOException {
    project.file("Game/Saved/Config/Toy/Game.ini", "[S]", "K=a", "K=b");
    ConfigQuery query = toy("-ini:game:[S]:+K=a,[S]:-K=b,[S]:V=(X=1,Y=2)", "-ini:Engine:[S]:W=1");
    assertThat(project.view(query).list("S", "K")).containsExactly("a", "a");
    assertThat(project.view(query).text("S", "V")).contains("(X=1,Y=2)");
    assertThat(project.view(query).has("S", "W")).isFalse();
    assertThat(project.version("4.27").view(query).text("S", "V")).contains("(X=1");
    assertThat(new Hierarchy(project.tree(), query).overrides().dropped()).hasSize(1);
  }

  @Test
  void argumentsSwapALayersFile() throws IOException {
    project
        .file("Game/Config/DefaultGame.ini", "[S]", "K=own")
        .file("ci/Config/DefaultGame.ini", "[S]", "K=swapped");
    for (String name : List.of("-iniFile=", "-DEFGAMEINI=")) {
      assertThat(project.read(toy(name + project.top.resolve("ci/Config/DefaultGame.ini"))))
          .containsExactly("ci/Config/DefaultGame.ini");
    }
  }

  @Test
  void macrosAreReplacedOnReadButComparedAsWritten() throws IOException {
    project
        .version("5.3")
        .file(
            "Game/Config/DefaultGame.ini",
            "[S]",
            "+K=%GAME%",
            "+K=Demo",
            "+K=5% %game% %GAMEDIR%a",
            "-K=Demo");
    assertThat(project.view(toy()).list("S", "K"))
        .containsExactly(
            "Demo", "5% %game% " + project.top.resolve("Game/a").toString().replace('\\', '/'));
  }

  @Test
  void redirectsRenameSectionsAndKeys() throws IOException {
    project
        .file(
            "Game/Config/ConfigRedirects.ini",
            "[SectionNameRemap]",
            "Old=New",
            "[New]",
            "A=B",
            "C=Far:D")
        .file("Game/Config/DefaultGame.ini", "[Old]", "+A=1", "C=2");
    assertThat(project.view(toy()).list("New", "B")).containsExactly("1");
    assertThat(project.view(toy()).list("Far", "D")).containsExactly("2");
  }

  @Test
  void aPluginHasATypeOfItsOwnAndPatchesOnlyWhenEnabled() throws IOException {
    project.file("Engine/Plugins/Fx/Fx.uplugin", "{}").file("Engine/Plugins/Fx/Config/Game.ini");
    assertOrder(
        toy().about("Fx"),
        "Engine/Config/PluginBase.ini",
        "Engine/Plugins/Fx/Config/DefaultFx.ini",
        "Engine/Plugins/Fx/Platforms/Toy/Config/ToyFx.ini",
        "Game/Config/DefaultFx.ini");
    assertThat(project.read(toy())).isEmpty();
    project.file(
        "Game/Plugins/Own/Own.uplugin", "{\"Plugins\":[{\"Name\":\"fx\",\"Enabled\":true}]}");
    assertThat(project.read(toy())).containsExactly("Engine/Plugins/Fx/Config/Game.ini");
    project.file(
        "Game/Demo.uproject",
        "{\"Plugins\":[{\"Name\":\"Own\",\"Enabled\":true,\"PlatformDenyList\":[\"Toy\"]}]}");
    assertThat(project.read(toy())).isEmpty();
  }

  @Test
  void aPluginPatchesOnlyTheBuildsThatHaveIt() throws IOException {
    project
        .file("Engine/Plugins/Stock/Stock.uplugin", "{EnabledByDefault:true}")
        .file("Game/Plugins/Tool/Tool.uplugin", "{}")
        .file("Game/Plugins/Debug/Debug.uplugin", "{}")
        .file("Game/Plugins/Off/Off.uplugin", "{}")
        .file("Game/Platforms/Toy/Plugins/Pad/Pad.uplugin", "{}")
        .file("Game/Config/DefaultModules.ini", "[Plugin Off]\nbEnabled=false")
        .file(
            "Game/Demo.uproject",
            """
            {DisableEnginePluginsByDefault:true, Plugins:[
              {Name:'Tool', Enabled:true, TargetAllowList:['Editor']},
              {Name:'Debug', Enabled:true, TargetConfigurationDenyList:['Shipping']}]}
            """)
        .file("Engine/Plugins/Stock/Config/Game.ini")
        .file("Game/Plugins/Tool/Config/Game.ini")
        .file("Game/Plugins/Debug/Config/Game.ini")
        .file("Game/Plugins/Off/Config/Game.ini")
        .file("Game/Platforms/Toy/Plugins/Pad/Config/Game.ini");
    assertThat(project.read(toy()))
        .containsExactly("Game/Platforms/Toy/Plugins/Pad/Config/Game.ini");
    assertThat(project.read(ConfigQuery.of("Game").with(ConfigQuery.Trait.EDITOR)))
        .containsExactly("Game/Plugins/Debug/Config/Game.ini", "Game/Plugins/Tool/Config/Game.ini");
  }

  @Test
  void aFolderMakesAPlatformKnownAndAnUnknownNameGetsTheNearest() throws IOException {
    project
        .file("Game/Config/Handheld/HandheldInput.ini")
        .file("Game/Config/Localization/a.ini")
        .file("Game/Platforms/Gone/Saved/a.log")
        .file("Game/Config/DefaultGame.ini");
    assertThat(project.tree().platforms().list()).containsExactly(PlatformName.of("Handheld"));
    project.file("Game/Config/Handheld/DataDrivenPlatformInfo.ini", "[DataDrivenPlatformInfo]");
    assertThat(ConfigTypes.of(project.tree(), toy())).containsExactly("Game", "Input");
    assertThatThrownBy(
            () -> Hierarchy.ofKnown(project.tree(), toy().on(PlatformName.of("Handhld"))))
        .hasMessageContaining("did you mean Handheld?");
  }

  @Test
  void descriptorRedirectsReadTheNamedPlatformsHierarchy() throws IOException {
    project.file("Game/Config/Toy/ToyGame.ini", "[S]", "K=true");
    String text =
        "[DataDrivenPlatformInfo]\nA=ini:Game:Toy:S:K\nB=!ini:Game:Toy:S:K\nC=ini:Game:S:K\nD=!ini:Game:Toy:S:Absent";
    PlatformInfo info =
        Descriptor.parse(PlatformName.of("Other"), text, "d.ini", HostFacts.ofThisMachine());
    assertThat(new Redirects(project.tree()).resolve(info).main().entries())
        .containsExactlyInAnyOrderEntriesOf(
            Map.of(
                "A", List.of("true"), "B", List.of("false"), "C", List.of(""), "D", List.of("")));
  }

  @Test
  void aPluginPatchesATypeFrom426() throws IOException {
    project.file("Game/Plugins/Pad/Pad.uplugin", "{}").version("4.26");
    assertOrder(
        toy().about("Input"), "Game/Config/DefaultInput.ini", "Game/Plugins/Pad/Config/Input.ini");
    assertThat(project.version("4.25").read(toy().about("Input")))
        .containsExactly("Game/Config/DefaultInput.ini");
  }

  @Test
  void aChildPluginsConfigIsItsParentsPlatformExtension() throws IOException {
    project
        .file("Game/Plugins/Fx/Fx.uplugin", "{}")
        .file("Game/Platforms/Toy/Plugins/Fx/Fx_Toy.uplugin", "{bIsPluginExtension:true}");
    assertOrder(
        toy(),
        "Game/Plugins/Fx/Config/Game.ini",
        "Game/Platforms/Toy/Plugins/Fx/Config/ToyGame.ini");
    assertOrder(
        toy().about("Fx"),
        "Game/Plugins/Fx/Config/DefaultFx.ini",
        "Game/Platforms/Toy/Plugins/Fx/Config/ToyFx.ini");
    assertThat(project.file("Game/Plugins/Fx/Fx.uplugin", "{EnabledByDefault:false}").read(toy()))
        .isEmpty();
  }
}
