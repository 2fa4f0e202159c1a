package dev.plinth.it.staging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.State;
import dev.plinth.host.Host;
import dev.plinth.modules.ModulePlan;
import dev.plinth.modules.ModulePlan.Entry;
import dev.plinth.modules.ModuleRules;
import dev.plinth.platform.PlatformName;
import dev.plinth.testing.BundleJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModulesIT {
  private static final String RULES = "Config/DefaultModules.ini";
  private Studio studio;

  @BeforeEach
  void open(@TempDir Path top) throws IOException {
    studio = new Studio(top);
    studio.drop(
        "open.jar",
        BundleJar.platform("Open", "PlatformGroupName=Desktop", "UBTPlatformName=Open64"));
    studio.drop(
        "toy.jar",
        BundleJar.platform("Toy", "bIsConfidential=true")
            .file("Config/ToyModules.ini", "[Module Render]\n+Dependencies=ToyGraphics\n"));
  }

  @Test
  void anExtensionAddsOnItsOwnPlatformOnlyAndTheDefineNeedsTheFlag() throws IOException {
    studio.write(
        RULES,
        "[Module Render]",
        "+Dependencies=Core",
        "[Module Audio]",
        "bAllowConfidentialPlatformDefines=true");
    studio.write(
        "Platforms/Toy/Config/ToyModules.ini",
        "[Module Render]",
        "+Defines=TILED=2",
        "+Defines=PLATFORM_TOY");
    ModulePlan toy = plan("Toy");
    assertThat(toy.module("Render").dependencies()).containsExactly("Core", "ToyGraphics");
    assertThat(toy.definesOf("Render")).hasToString("{TILED=2}");
    assertThat(toy.definesOf("Audio")).hasToString("{PLATFORM_TOY=1}");
    assertThat(plan("Open").module("Render").dependencies()).containsExactly("Core");
    assertThat(studio.run("modules", "--platform", "Open64").expect(0).out())
        .contains("PLATFORM_OPEN=1")
        .doesNotContainIgnoringCase("toy");
    assertThat(studio.run("modules", "--platform", "toy", "--defines", "audio").expect(0).out())
        .isEqualTo("PLATFORM_TOY=1\n");
  }

  @Test
  void listsTakeNamesAliasesAndGroupsAndAnAbsentNameIsHarmless() throws IOException {
    studio.write(
        RULES,
        "[Module ByGroup]",
        "+SupportedPlatforms=Absent, desktop",
        "[Module ByAlias]",
        "+SupportedPlatforms=Open64",
        "[Module Denied]",
        "+SupportedPlatforms=All",
        "+DeniedPlatforms=Open",
        "[Module Dependant]",
        "+Dependencies=Denied",
        "[Module Tool]",
        "Type=Editor");
    assertThat(included(plan("Open"))).containsExactly("Game", "ByAlias", "ByGroup");
    assertThat(plan("Open").module("Dependant").reason())
        .isEqualTo("it needs Denied, which is out");
    assertThat(included(plan("Toy"))).containsExactly("Game", "Denied", "Dependant", "Render");
  }

  @Test
  void aChildPlatformHasItsParentsFoldersButNotItsPlaceInAList() throws IOException {
    studio.drop("kid.jar", BundleJar.platform("Kid", "IniParent=Open"));
    studio.write(
        "Platforms/Open/Plugins/Net/Net.uplugin",
        "{Modules:[{Name:'Only',PlatformAllowList:['Open64']},{Name:'Rest',PlatformDenyList:['Open']}]}");
    assertThat(included(plan("Open"))).containsExactly("Game", "Net", "Only");
    assertThat(included(plan("Kid"))).containsExactly("Game", "Net", "Rest");
  }

  @Test
  void aReferenceWithTwoAllowListsNeedsThePlatformInBoth() throws IOException {
    studio.write("Plugins/Net/Net.uplugin", "{}");
    studio.write(
        "Demo.uproject",
        "{Plugins:[{Name:'Net',Enabled:true,PlatformAllowList:['Open','Toy'],SupportedTargetPlatforms:['toy']}]}");
    assertThat(included(plan("Open"))).doesNotContain("Net");
    assertThat(included(plan("Toy"))).contains("Net");
  }

  @Test
  void theEnginesBaseIniHoldsNoRulesButAnyOtherUnknownSectionIsRefused() throws IOException {
    Path config = Files.createDirectories(studio.root.resolve("Engine/Config"));
    Files.writeString(config.resolve("Base.ini"), "[Core.System]\nPaths=a\n");
    studio.run("modules", "--platform", "Open").expect(0);
    studio.write(RULES, "[Modul A]", "+DeniedPlatforms=Open");
    assertThat(studio.run("modules", "--platform", "Open").expect(2).err()).contains("is no rule");
  }

  @Test
  void aTargetTakesWhatItListsOnThePlatformsThatItSupports() throws IOException {
    studio.write(
        RULES,
        "[Target Demo]",
        "+SupportedPlatforms=Desktop",
        "+Modules=A",
        "[Module A]",
        "+Dependencies=B",
        "[Module B]",
        "[Module C]");
    assertThat(included(plan("Open"))).containsExactly("Demo", "A", "B");
    studio.run("modules", "--platform", "Toy").expect(1);
    studio.write("Platforms/Toy/Config/ToyModules.ini", "[Target Demo]", "+SupportedPlatforms=Toy");
    assertThat(included(plan("Toy"))).containsExactly("Demo", "A", "B");
  }

  @Test
  void aChildPluginExtendsItsParent() throws IOException {
    studio.write(
        "Plugins/Net/Net.uplugin",
        "{Modules:[{Name:'Net',Type:'Runtime',WhitelistPlatforms:['Open64']}]}");
    studio.write("Plugins/Extra/Extra.uplugin", "{EnabledByDefault:false}");
    assertThat(included(plan("Toy"))).containsExactly("Game", "Net", "Render");
    Path child =
        studio.write(
            "Platforms/Toy/Plugins/Net/Net_Toy.uplugin",
            "{bIsPluginExtension:true, Plugins:[{Name:'Extra',Enabled:true}],",
            "Modules:[{Name:'Net',Type:'Runtime',PlatformAllowList:['Toy']},{Name:'ToyNet',Type:'Runtime'}]}");
    assertThat(included(plan("Toy")))
        .containsExactly("Game", "Extra", "Net", "Net", "Render", "ToyNet");
    assertThat(included(plan("Open"))).containsExactly("Game", "Net", "Net");
    assertThat(plan("Open").toString()).doesNotContain("ToyNet");

    child = Files.move(child, child.resolveSibling("Net_Nothing.uplugin"));
    assertThat(plan("Toy").warnings()).singleElement().asString().contains("is ignored");
    child = Files.move(child, child.resolveSibling("Other_Toy.uplugin"));
    assertThatThrownBy(() -> plan("Toy")).hasMessageContaining("no plugin Other");
    Files.move(child, child.resolveSibling("Net_A_Toy.uplugin"));
    assertThatThrownBy(() -> plan("Toy")).hasMessageContaining("exactly one underscore");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SuportedPlatforms=Toy",
        "SupportedPlatforms=Toy ; only",
        "bAllowConfidentialPlatformDefines=true ; x",
        "Type=Tool"
      })
  void aRuleThatIsNotUnderstoodIsRefusedWithItsLine(String line) throws IOException {
    studio.write(RULES, "[Module A]", line);
    assertThat(studio.run("modules", "--platform", "Open").expect(2).err())
        .contains("DefaultModules.ini:2", "[module-rules]");
  }

  @Test
  void theHostLoadsABundleOnlyWhereItsRulesAndItsDefinesLetIt() throws IOException {
    studio.write(
        RULES,
        "[Module listed]",
        "+SupportedPlatforms=Open",
        "[Module flagged]",
        "bAllowConfidentialPlatformDefines=true",
        "[Module built]",
        "bAllowConfidentialPlatformDefines=true");
    for (String name : List.of("listed", "flagged", "plain")) {
      BundleJar.bundle(name).writeTo(studio.project.resolve("Binaries/" + name + "-1.0.jar"));
    }
    BundleJar.bundle("built")
        .header("Plinth-Defines", "X=1, PLATFORM_TOY=1")
        .writeTo(studio.project.resolve("Binaries/b.jar"));
    try (Host host = studio.host()) {
      assertThat(loaded(host, "Open")).containsExactly("listed", "plain");
      assertThat(host.deployments().list())
          .filteredOn(found -> found.state() == State.WAITING)
          .hasSize(2)
          .allMatch(found -> found.problem().get().code().equals("module-excluded"));
      assertThat(loaded(host, "Toy")).containsExactly("built", "flagged", "plain");
      assertThat(host.context().getBundles())
          .noneMatch(bundle -> "listed".equals(bundle.getSymbolicName()));
      Files.delete(studio.root.resolve("Platforms/toy.jar"));
      host.deployments().rescan();
      assertThat(loaded(host, "Toy")).containsExactly("built", "flagged", "plain");
    }
  }

  private static List<String> loaded(Host host, String platform) {
    host.deployments().loadProject(Optional.of(PlatformName.of(platform)));
    return host.deployments().list().stream()
        .filter(found -> found.state() == State.ACTIVE && found.kind() != Deployment.Kind.PLATFORM)
        .map(Deployment::name)
        .toList();
  }

  private ModulePlan plan(String platform) throws IOException {
    try (Host host = studio.host()) {
      return host.engine().service(ModuleRules.class).plan(PlatformName.of(platform));
    }
  }

  private static List<String> included(ModulePlan plan) {
    return plan.entries().stream().filter(Entry::included).map(Entry::name).toList();
  }
}
