package dev.plinth.it.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleSlipsIT {
  private Workspace work;

  @BeforeEach
  void start(@TempDir Path root) throws IOException {
    String descriptor = "/Config/DataDrivenPlatformInfo.ini";
    work =
        new Workspace(root)
            .file(
                "Platforms/Toy" + descriptor,
                "[DataDrivenPlatformInfo]",
                "UBTPlatformName=Toy64",
                "PlatformGroupName=Pocket")
            .file(
                "Platforms/Zephyr" + descriptor,
                "[DataDrivenPlatformInfo]",
                "bIsConfidential=true");
  }

  private Outcome modules(String platform, String file, String text) throws IOException {
    return work.file(file, text).run("modules --platform", platform);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      {Modules:[{Name:'A', Type:'Runtme'}]} | did you mean Runtime?
      {Modules:[{Name:'A', Type:'Whatever'}]} | use one of
      {Modules:[{Name:'A', PlatformAllowList:['Toy46']}]} | did you mean Toy64?
      {Modules:[{Name:'A', BlacklistPlatforms:['Pockt']}]} | did you mean Pocket?
      {Modules:[{Name:'A', PlatformAlowList:['Toy']}]} | did you mean PlatformAllowList?
      {Modules:[{Name:'A', TargetDenyList:['Sever']}]} | did you mean Server?
      {Plugins:[{Name:'B', TargetConfigurationDenyList:['Shiping']}]} | did you mean Shipping?
      {Plugins:[{Name:'B', Enable:false}]} | did you mean Enabled?
      {SupportedTargetPlatforms:['Tyo']} | did you mean Toy?
      """)
  void aSlipInADescriptorIsRefused(String json, String mend) throws IOException {
    assertThat(modules("Toy", "Game/Plugins/Fx/Fx.uplugin", json).expect(2).err())
        .contains("Fx.uplugin", mend, "[module-rules]");
    assertThat(modules("Toy", "Game/Demo.uproject", json).expect(2).err())
        .contains("Demo.uproject", mend);
  }

  @ParameterizedTest
  @CsvSource({
    "+DeniedPlatforms=Toy46, did you mean Toy64?",
    "+Dependencies=Phisics, did you mean Physics?"
  })
  void soIsOneInTheConfig(String line, String mend) throws IOException {
    assertThat(
            modules(
                    "Toy",
                    "Game/Config/DefaultModules.ini",
                    "[Module Physics]\n[Module A]\n" + line)
                .expect(2)
                .err())
        .contains("DefaultModules.ini:3", mend);
  }

  @Test
  void anAbsentPlatformIsHarmlessAndAConfidentialOneIsNeverSuggested() throws IOException {
    String json =
        "{Modules:[{Name:'A', Type:'UncookedOnly', PlatformAllowList:['Toy2', 'Toy65', 'Absent', 'Zehpyr']}]}";
    assertThat(modules("Toy", "Game/Demo.uproject", json).expect(0).err()).isEmpty();
    assertThat(modules("Zephyr", "Game/Demo.uproject", json).expect(2).err())
        .contains("one slip")
        .doesNotContain("Zephyr", "Zehpyr");
  }

  @Test
  void aWordThatOnlyTheEngineKnowsIsPointedOut() throws IOException {
    String json = "{EnabledByDefault:true, Modules:[{Name:'A', Type:'Novel'}]}";
    assertThat(modules("Toy", "Engine/Plugins/Fx/Fx.uplugin", json).expect(0).err())
        .contains("'Novel' is no type of module");
  }

  @Test
  void aReportPlacesAMisspeltFolderWithoutNamingIt() throws IOException {
    work.file("Game/Config/Tyo/TyoGame.ini", "[S]");
    assertThat(work.run("config lint --sarif").expect(1).out())
        .contains("platform-misspelt", "did you mean Toy?")
        .doesNotContain("Tyo");
  }
}
