package dev.plinth.it.staging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Config, the module rules and a stage must find the same plugins. */
class PluginsIT {
  private Studio studio;

  @BeforeEach
  void open(@TempDir Path top) throws IOException {
    studio = new Studio(top);
    studio.drop("open.jar", BundleJar.platform("Open", "PlatformGroupName=Desktop"));
    BundleJar.bundle("game").writeTo(studio.project.resolve("Binaries/game.jar"));
    studio.write(
        "Demo.uproject",
        "{EngineAssociation:'5.4', AdditionalPluginDirectories:['..\\\\shared', './Extra/']}");
    Files.createDirectories(studio.project.resolve("Extra"));
    Files.createDirectories(top.resolve("Shared"));
  }

  @ParameterizedTest
  @CsvSource({
    "Plugins/1/2/3/4/5/6/7/8/9/10/11/12/13/14/15/16/17/Fx, Plugins/1/2/3/4/5/6/7/8/9/10/11/12/13/14/15/16/17/Fx",
    "plugins/Fx, plugins/Fx",
    "Platforms/Open/Plugins/Fx, Platforms/Open/Plugins/Fx",
    "../Shared/Team/Fx, Plugins/Fx",
    "Extra/Fx, Plugins/Fx"
  })
  void aPluginIsReadListedAndStaged(String folder, String staged) throws IOException {
    plugin(folder);
    assertThat(studio.run("config", "get", "Game", "S", "K", "--platform", "Open").expect(0).out())
        .isEqualTo("1\n");
    assertThat(studio.run("modules", "--platform", "Open").expect(0).out())
        .containsPattern("plugin +Fx +in");
    studio.run("stage", "--platform", "Open", "--out", studio.top.resolve("out")).expect(0);
    assertThat(studio.top.resolve("out/Game/" + staged + "/Content/a")).exists();
  }

  @Test
  void aPluginInAPlatformsJarPatchesItsConfig() throws IOException {
    studio.drop(
        "toy.jar",
        BundleJar.platform("Toy")
            .file("Plugins/Fx/Fx.uplugin", "{EnabledByDefault:true}")
            .file("Plugins/Fx/Config/Game.ini", "[S]\nK=1"));
    assertThat(studio.run("config", "get", "Game", "S", "K", "--platform", "Toy").expect(0).out())
        .isEqualTo("1\n");
    assertThat(studio.run("config", "get", "Game", "S", "K", "--platform", "Open").expect(1).err())
        .contains("[config-unset]");
  }

  @Test
  void aNamedFolderThatIsRestrictedStaysOut() throws IOException {
    plugin("../Shared/NotForLicensees/Fx");
    assertThat(
            studio
                .run("stage", "--platform", "Open", "--out", studio.top.resolve("out"))
                .expect(0)
                .out())
        .contains("Shared/NotForLicensees/Fx: it is a restricted folder");
    assertThat(studio.top.resolve("out/Game/Plugins")).doesNotExist();
  }

  @Test
  void aNamedFolderThatIsAbsentIsReportedAndALinkUpwardsIsNotFollowed() throws IOException {
    plugin("Plugins/Fx");
    Files.delete(studio.top.resolve("Shared"));
    Files.createSymbolicLink(studio.project.resolve("Plugins/Up"), studio.project);
    var modules = studio.run("modules", "--platform", "Open", "--json").expect(0);
    assertThat(modules.err()).contains("[plugin-directory]");
    assertThat(modules.out()).contains("Demo/Plugins/Fx/Fx.uplugin");
  }

  @Test
  void aChildsConfigHoldsInTheStagedGameToo() throws Exception {
    plugin("Plugins/Fx");
    studio.write("Platforms/Open/Plugins/Fx/Fx_Open.uplugin", "{bIsPluginExtension:true}");
    studio.write("Platforms/Open/Plugins/Fx/Config/OpenGame.ini", "[S]", "K=2");
    Object[] get = {"config", "get", "Game", "S", "K", "--platform", "Open"};
    assertThat(studio.run(get).expect(0).out()).isEqualTo("2\n");

    Path out = studio.top.resolve("out");
    studio.run("stage", "--platform", "Open", "--out", out).expect(0);
    assertThat(Launcher.plinthIn(out).run(get).expect(0).out()).isEqualTo("2\n");
  }

  private void plugin(String folder) throws IOException {
    studio.write(folder + "/Fx.uplugin", "{}");
    studio.write(folder + "/Config/Game.ini", "[S]", "K=1");
    studio.write(folder + "/Content/a");
  }
}
