package dev.plinth.it.staging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.it.host.Toys;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Git;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An Unreal project needs no option and no engine. */
class UnrealProjectIT {
  private Studio studio;

  @BeforeEach
  void open(@TempDir Path top) throws IOException {
    studio = new Studio(top);
  }

  @Test
  void aProjectWithoutConsoleCodeIsClean() throws IOException {
    studio.run("audit", Checkout.corpus("source").resolve("ALS-Refactored")).expect(0);
  }

  @Test
  void everyDefineAndEnumOfAConsoleIsFoundAndNoLever() throws IOException {
    Path project = Checkout.corpus("source").resolve("WarriOrb");
    String out = studio.run("audit", project, "--reveal").expect(1).out();
    List<String> expected = new ArrayList<>();
    for (Map.Entry<String, String> file : Studio.contents(project).entrySet()) {
      List<String> lines = file.getValue().lines().toList();
      IntStream.range(0, lines.size())
          .filter(
              i ->
                  lines.get(i).contains("PLATFORM_SWITCH")
                      || lines.get(i).contains("Platform.Switch"))
          .forEach(i -> expected.add(file.getKey() + ":" + (i + 1) + ":"));
    }
    assertThat(expected)
        .hasSizeGreaterThan(20)
        .allSatisfy(place -> assertThat(out).contains(place));
    assertThat(out)
        .doesNotContain(
            "LeverSwitch",
            "SwitchActivity",
            "SpellCastSwitch",
            "switch (DeviceType)",
            "// switch to");
  }

  @Test
  void configKnowsUnrealsPlatformsAndTheirParents() throws IOException {
    studio.write(
        "Demo.uproject",
        "{EngineAssociation:'5.4',Modules:[{Name:'Touch',Type:'Runtime',PlatformAllowList:['Mobile']}]}");
    studio.write("Config/DefaultEngine.ini", "[S]", "K=all");
    studio.write("Config/IOS/IOSEngine.ini", "[S]", "K=apple");
    studio.write("Config/Sony/SonyEngine.ini", "[S]", "K=console");
    assertThat(List.of("Android", "tvos", "Win64", "PS5"))
        .map(
            platform ->
                studio
                    .run("config", "get", "Engine", "S", "K", "--platform", platform)
                    .expect(0)
                    .out()
                    .strip())
        .containsExactly("all", "apple", "all", "console");
    assertThat(studio.run("modules", "--platform", "Android").out())
        .containsPattern("Touch +in.*PLATFORM_ANDROID=1");
    assertThat(
            studio
                .run("stage", "--platform", "Android", "--out", studio.top.resolve("out"))
                .expect(2)
                .err())
        .contains("[platform-absent]");
  }

  @Test
  void aNamedConsoleBringsItsVocabularyAndADescriptorOverrulesItsStandIn() throws IOException {
    Path file = studio.write("a.txt", "Sony", "PlayStation 5", "Xbox", "PLATFORM_SWITCH");
    assertThat(studio.run("audit", file, "--confidential", "PS5").expect(1).out())
        .contains("a.txt:1", "a.txt:2")
        .doesNotContain("a.txt:3");
    studio.write("Demo.uproject", "{}");
    studio.write(
        "Config/Switch/DataDrivenPlatformInfo.ini",
        "[DataDrivenPlatformInfo]",
        "bIsConfidential=false");
    assertThat(studio.run("audit", studio.project, "--for", "PS5").expect(1).out())
        .contains("a.txt:3")
        .doesNotContain("a.txt:1", "a.txt:2", "a.txt:4");
  }

  @Test
  void anArchiveOrAHistoryBringsTheTermsThatItsFilesWould() throws Exception {
    String descriptor = "Game/Platforms/Heron/Config/DataDrivenPlatformInfo.ini";
    Map<String, String> files =
        Map.of(
            "Game/Game.uproject",
            "{}",
            "Game/a.txt",
            "PLATFORM_PS5\nFalcon\n",
            descriptor,
            "[DataDrivenPlatformInfo]\nbIsConfidential=true\n[Audit]\nCodeNames=Falcon\n");
    assertThat(studio.run("audit", studio.zip("../a.zip", files)).expect(1).out())
        .contains("a.txt:1", "a.txt:2")
        .doesNotContain("Heron", "Falcon");

    Git git = Git.init(Files.createDirectories(studio.top.resolve("old")));
    for (Map.Entry<String, String> file : files.entrySet()) {
      studio.write("../old/" + file.getKey(), file.getValue());
    }
    git.run("add", ".");
    git.run("commit", "-m", "Add");
    git.run("rm", "-r", "Game");
    git.run("commit", "-m", "Delete");
    assertThat(studio.run("audit", studio.top.resolve("old")).expect(1).out())
        .contains("a.txt:1", "a.txt:2");
  }

  @Test
  void aStageKnowsTheConsolesAndAPluginsPlatformsAndShipsNoKey() throws IOException {
    studio.drop("open.jar", BundleJar.platform("Open"));
    BundleJar.bundle("game").writeTo(studio.project.resolve("Binaries/game.jar"));
    studio.write("Demo.uproject", "{AdditionalPluginDirectories:['../Shared']}");
    studio.write("../Shared/Fx/Fx.uplugin", "{}");
    studio.write(
        "../Shared/Fx/Platforms/Quokka/Config/DataDrivenPlatformInfo.ini",
        "[DataDrivenPlatformInfo]",
        "bIsConfidential=true",
        "[Audit]",
        "CodeNames=Pavlova");
    studio.write("Config/DefaultGame.ini", "[S]", "; KeyStorePassword=hunter2", "K=Pavlova");
    studio.write("Config/Open/OpenGame.ini", "[S]", "K=other");
    studio.write("Content/a.txt", "PLATFORM_PS5");
    studio.write("Content/game.keystore", "x");
    Path out = studio.top.resolve("out");
    Path page = studio.top.resolve("page.html");
    studio.run("config", "matrix", "Game", "--html", page).expect(0);
    assertThat(page).content().doesNotContain("Pavlova");
    Path baseline = studio.top.resolve("accepted");
    assertThat(
            studio
                .run("stage", "--platform", "Open", "--out", out, "--write-baseline", baseline)
                .expect(1)
                .out())
        .contains("DefaultGame.ini:2", "a.txt:1", "game.keystore: it is a key");
    studio.run("stage", "--platform", "Open", "--out", out, "--baseline", baseline).expect(0);
    assertThat(out.resolve("Game/Config/DefaultGame.ini")).hasContent("[S]\nK=Pavlova");
  }

  @Test
  void aBaselineAcceptsOldFindingsAndNoNewOne() throws IOException {
    Path baseline = studio.top.resolve("accepted");
    studio.write("Demo.uproject", "{}");
    studio.write("a.txt", "#if PLATFORM_PS5", "LogXSX");
    assertThat(studio.run("audit", studio.project, "--write-baseline", baseline).expect(1).out())
        .contains("PLATFORM_*** (1)\n");
    assertThat(baseline).content().doesNotContain("PS5", "a.txt");
    Files.writeString(baseline, "\uFEFF" + Files.readString(baseline).replace("\n", "\r\n\r\n"));
    studio.write("a.txt", "moved", "LogXSX", "  #if PLATFORM_PS5");
    assertThat(studio.run("audit", studio.project, "--baseline", baseline).expect(0).err())
        .contains("2 in the baseline");
    studio.write("a.txt", "#if PLATFORM_PS5", "#if PLATFORM_PS5", "LogXSX(now)");
    studio.write("b.txt", "LogXSX");
    assertThat(studio.run("audit", studio.project, "--baseline", baseline).expect(1).err())
        .contains("3 found");
    assertThat(
            studio
                .run("audit", studio.project, "--baseline", studio.project.resolve("a.txt"))
                .expect(2)
                .err())
        .contains("[baseline-malformed]");
    studio.write("a.pak", "x");
    assertThat(studio.run("audit", studio.project, "--write-baseline", baseline).expect(2).err())
        .contains("[baseline-incomplete]");
  }

  @Test
  void aCrashOfTheJvmLeavesNoFile() throws Exception {
    String crash =
        "java.lang.foreign.MemorySegment.NULL.reinterpret(8).set(java.lang.foreign.ValueLayout.JAVA_LONG, 0, 1); return 0;";
    studio.drop("kite.jar", Toys.withClock("Kite", "", crash, "bIsConfidential=true"));
    Path working = Files.createDirectory(studio.top.resolve("working"));
    assertThat(studio.launcher().in(working).run("platform", "info", "Kite").err())
        .contains("SIGSEGV");
    assertThat(working).isEmptyDirectory();
  }
}
