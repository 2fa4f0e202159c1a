package dev.plinth.it.staging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.internal.Folders;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A public game is the same whichever confidential platforms are there, and loses nothing. */
class PublicStageIT {
  private static final List<String> FOLDERS =
      List.of(
          "Content/",
          "Content/UI/",
          "Content/Props/",
          "Config/",
          "Platforms/",
          "Plugins/Fx/Content/",
          "Plugins/Fx/Platforms/");
  private static final List<String> NAMES =
      List.of("Console", "Lever", "Qkite", "Qmaker", "Open", "Other", "Elder", "Plain");

  @TempDir Path top;

  @Property(seed = "13", tries = 30, shrinking = net.jqwik.api.ShrinkingMode.OFF)
  void hasTheSameBytesWithAndWithoutThemOrIsRefused(@ForAll long seed) throws Exception {
    Path folder = Files.createTempDirectory("stage");
    try {
      Random random = new Random(seed);
      Studio studio = game(folder);
      studio.write("Plugins/Fx/Fx.uplugin", "{Modules:[{Name:'game',Type:'Runtime'}]}");
      for (int i = 0; i < 3; i++) {
        studio.write(
            FOLDERS.get(random.nextInt(FOLDERS.size()))
                + NAMES.get(random.nextInt(NAMES.size()))
                + "/Content/a",
            "x");
      }
      String child = "{bIsPluginExtension:true,SupportedTargetPlatforms:['Qkite']}";
      switch (random.nextInt(6)) {
        case 0 -> studio.write("Plugins/Child/Fx_Console.uplugin", child);
        case 1 ->
            studio.write("Config/DefaultModules.ini", "[Module game]", "+Defines=PLATFORM_QKITE");
        case 2 ->
            studio.write(
                "Config/DefaultModules.ini", "[Module game]", "+DeniedPlatforms=Console, Qkite");
        default -> studio.write("Plugins/Console/Console.uplugin", "{}");
      }
      Outcome without = stage(studio, "without");
      studio.drop(
          "kite.jar",
          BundleJar.platform(
                  "Qkite",
                  "bIsConfidential=true",
                  "IniParent=Elder",
                  "PlatformGroupName=Console",
                  "AdditionalRestrictedFolders=Qmaker")
              .file("Plugins/Fx/Fx_Qkite.uplugin", child)
              .file("Config/QkiteModules.ini", "[Module game]\nType=Editor"));
      studio.drop(
          "lever.jar",
          BundleJar.platform(
              "Lever",
              "bIsConfidential=true",
              "BorrowHalFrom=Open",
              "[Audit]",
              "OrdinaryWords=Lever"));
      boolean both = stage(studio, "with").status() == 0 && without.status() == 0;
      Statistics.collect(both);
      Statistics.coverage(seen -> seen.check(true).percentage(share -> share > 30));
      if (both) {
        assertThat(folder.resolve("with/plinth-manifest.json"))
            .hasSameTextualContentAs(folder.resolve("without/plinth-manifest.json"));
      }
    } finally {
      Folders.delete(folder);
    }
  }

  @Test
  void contentIsAPlatformsOnlyByItsPlace() throws IOException {
    Studio studio = game(top);
    studio.drop(
        "kite.jar",
        BundleJar.platform("Qkite", "bIsConfidential=true", "PlatformGroupName=Console"));
    studio.write("Content/Props/Other/a");
    studio.write("Content/UI/Console/a");
    stage(studio, "out").expect(0);
    assertThat(Studio.contents(top.resolve("out/Game/Content")))
        .containsOnlyKeys("Props/Other/a", "UI/Console/a");

    studio.write("Content/Audio/Other/a");
    studio.write("Content/Audio/Open/a");
    assertThat(stage(studio, "out").expect(2).err())
        .contains("Game/Content/Audio/Other", "[folder-in-doubt]");
    studio.write(
        "Config/Open/OpenGame.ini", "[Staging]", "+DisallowedDirectories=Content/Audio/Other");
    stage(studio, "out").expect(0);
    assertThat(top.resolve("out/Game/Content/Audio").toFile().list()).containsExactly("Open");
  }

  @Test
  void theTutorialsPlatformBlocksNoStageAndAGameHasItsLicences() throws Exception {
    Studio studio = game(top);
    studio.drop("toy.jar", BundleJar.platform("Toy", "bIsConfidential=true"));
    assertThat(stage(studio, "out").expect(0).err()).contains(": clean.");
    assertThat(studio.run("audit", top.resolve("out"), "--read-all").expect(1).out())
        .contains("plinth-launcher.jar");
    assertThat(top.resolve("out/share/licenses").toFile().list())
        .containsOnly("README.md", "Apache-2.0.txt");

    Launcher.plinth("stage", "--platform", "Linux", "--out", top.resolve("sample")).run().expect(0);
    String index = Files.readString(top.resolve("sample/share/licenses/README.md"));
    assertThat(
            top.resolve("sample/lib")
                .toFile()
                .list((_, name) -> name.endsWith(".jar") && !name.startsWith("plinth-")))
        .allSatisfy(jar -> assertThat(index).contains("`" + jar + "`"));
    assertThat(top.resolve("sample/share/licenses").toFile().list())
        .contains("BSD-3-Clause.txt", "Zlib.txt");
    assertThat(top.resolve("sample/lib/unreal")).doesNotExist();
  }

  private static Studio game(Path top) throws IOException {
    Studio studio = new Studio(top);
    studio.drop(
        "open.jar", BundleJar.platform("Open", "IniParent=Elder", "[Staging]", "Script=sh"));
    studio.drop("other.jar", BundleJar.platform("Other"));
    BundleJar.bundle("game").writeTo(studio.project.resolve("Binaries/game.jar"));
    return studio;
  }

  private static Outcome stage(Studio studio, String out) throws IOException {
    return studio.run("stage", "--platform", "Open", "--out", studio.top.resolve(out));
  }
}
