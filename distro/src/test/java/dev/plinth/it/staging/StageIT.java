package dev.plinth.it.staging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.plinth.staging.StageContributor;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StageIT {
  private static final String SECRET = AuditIT.randomName(12);
  private Studio studio;
  private Path out;

  @BeforeEach
  void open(@TempDir Path top) throws IOException {
    studio = new Studio(top);
    out = top.resolve("out");
    studio.drop(
        "open.jar", BundleJar.platform("Open", "IniParent=Elder", "[Staging]", "Script=sh"));
    BundleJar.bundle("game").writeTo(studio.project.resolve("Binaries/game.jar"));
  }

  @Test
  void takesOnlyThisPlatformsFiles() throws IOException {
    studio.drop(
        "elder.jar",
        BundleJar.platform("Elder").imports("dev.plinth.staging;resolution:=optional"));
    studio.drop("other.jar", BundleJar.platform("Other", "PlatformGroupName=Handheld"));
    studio.drop(
        "secret.jar",
        BundleJar.platform(SECRET, "bIsConfidential=true", "AdditionalRestrictedFolders=Qmaker"));
    BundleJar.platform("Stray").writeTo(studio.project.resolve("Binaries/stray.jar"));
    BundleJar.bundle("tool").writeTo(studio.project.resolve("Binaries/tool.jar"));
    studio.write("Config/DefaultModules.ini", "[Module tool]", "Type=Editor");
    studio.write("Demo.uproject", "{EngineAssociation:'5.3', TargetPlatforms:['" + SECRET + "']}");
    studio.write("Plugins/In/In.uplugin", "{SupportedTargetPlatforms:['Open','" + SECRET + "']}");
    studio.write("Plugins/Out/Out.uplugin", "{SupportedTargetPlatforms:['Other']}");
    List<String> kept =
        List.of(
            "Config/DefaultEngine.ini",
            "Config/DefaultUserInterface.ini",
            "Config/Open/OpenGame.ini",
            "Config/Elder/ElderInput.ini",
            "Platforms/Open/Config/OpenEngine.ini",
            "Platforms/Open/Content/a",
            "Plugins/In/Content/a",
            "Content/Platforms/Moving/a",
            "Content/Audio/a",
            "Content/Handheld/a",
            "Content/Props/Other/a",
            "Content/Open/a");
    List<String> dropped =
        List.of(
            "Config/DefaultEditor.ini",
            "Config/DefaultCrypto.ini",
            "Config/UserEngine.ini",
            "Config/DedicatedServerEngine.ini",
            "Config/KiteEngine.ini",
            "Config/Kite/KiteEngine.ini",
            "Config/Audio/Mix.ini",
            "Config/Localization/Game.ini",
            "Config/NoRedist/DefaultEngine.ini",
            "Platforms/Other/Config/OtherEngine.ini",
            "Platforms/Open/Saved/a",
            "Platforms/" + SECRET + "/Content/a",
            "Plugins/Out/Content/a",
            "Content/Maps/notforlicensees/a",
            "Content/.DS_Store",
            "Source/a.java");
    for (String path : kept) {
      studio.write(path, "");
    }
    for (String path : dropped) {
      studio.write(path, "");
    }
    Files.createSymbolicLink(studio.project.resolve("Content/link"), studio.root);

    Outcome outcome = stage().expect(0);

    assertThat(outcome.err()).contains(": clean.", "[output-link]");
    assertThat(outcome.out() + outcome.err()).doesNotContain(SECRET);
    Map<String, String> game = Studio.contents(out.resolve("Game"));
    assertThat(game).containsKeys(kept.toArray(String[]::new));
    kept.forEach(game::remove);
    assertThat(game)
        .containsOnlyKeys("Binaries/game.jar", "Demo.uproject", "Plugins/In/In.uplugin");
    assertThat(out.resolve("Platforms").toFile().list())
        .containsExactlyInAnyOrder("open.jar", "elder.jar");
    assertThat(out.resolve("bin").toFile().list()).containsExactly("plinth");
    assertThat(String.join(" ", out.resolve("lib").toFile().list()))
        .doesNotContain("gogo", "jline", "jgit", "staging", "unreal-assets", "lwjgl", "natives");
  }

  @Test
  void deniedKeysStayOutOfFilesAndOfThePlatformsJar() throws IOException {
    studio.drop(
        "open.jar",
        BundleJar.platform("Open")
            .file("Config/OpenEngine.ini", "[A]\nToken=1\nKept=1\n")
            .file("Config/OpenEditor.ini", "")
            .file("Config/NoRedist/OpenEngine.ini", ""));
    studio.write(
        "Config/DefaultGame.ini",
        "[/Script/UnrealEd.ProjectPackagingSettings]",
        "+IniKeyDenylist=token ; ours",
        "+IniSectionBlacklist=Server",
        "[Staging]",
        "+DisallowedConfigFiles=Demo/Config/DefaultInput.ini",
        "+AllowedConfigFiles=Config/Extra/Table.csv",
        "+RemapDirectories=(From=\"Demo/Content/NoRedist/Fine\",To=\"Demo/Content/Fine\")");
    Files.writeString(
        studio.project.resolve("Config/DefaultEngine.ini"),
        "[A]\r\n+Token=1\r\nKeyPassword=1\r\nKept=é\r\n[Server]\r\nB=1\r\n",
        UTF_16);
    for (String path :
        List.of(
            "Config/DefaultInput.ini",
            "Config/Extra/Table.csv",
            "Config/Extra/b",
            "Content/NoRedist/Fine/a",
            "Content/NoRedist/b")) {
      studio.write(path, "");
    }
    assertThat(stage().expect(0).err()).contains("nothing was audited");
    assertThat(Studio.contents(out.resolve("Game")))
        .containsOnlyKeys(
            "Binaries/game.jar",
            "Config/DefaultGame.ini",
            "Config/DefaultEngine.ini",
            "Config/Extra/Table.csv",
            "Content/Fine/a");
    assertThat(Files.readString(out.resolve("Game/Config/DefaultEngine.ini"), UTF_16))
        .isEqualTo("[A]\r\nKept=é\r\n");
    try (FileSystem jar = FileSystems.newFileSystem(out.resolve("Platforms/open.jar"))) {
      assertThat(Studio.contents(jar.getPath("Config")))
          .containsOnlyKeys("DataDrivenPlatformInfo.ini", "OpenEngine.ini")
          .containsEntry("OpenEngine.ini", "[A]\nKept=1\n");
    }
  }

  @Test
  void aLeakLeavesTheOutputAsItWas() throws IOException {
    studio.write("Content/a.txt", "Log" + SECRET);
    stage().expect(0);
    Map<String, String> before = Studio.contents(out);
    studio.write("Content/b.txt", "new");
    assertThat(stage("--confidential", SECRET).expect(1).out())
        .contains("Game/Content/a.txt:1: Log***");
    assertThat(Studio.contents(out)).isEqualTo(before);
    assertThat(studio.top.toFile().list()).containsExactlyInAnyOrder("root", "Demo", "out");
  }

  @Test
  void theLibrariesAsPublishedAreNoLeakButAChangedOneIsAudited() throws Exception {
    String consoles = "Switch,XboxOne,PS4,PS5,Stadia";
    for (String platform : List.of("Windows", "Linux")) {
      Launcher.plinth("stage", "--platform", platform, "--out", out)
          .run("--confidential", consoles)
          .expect(0);
    }
    Path library = out.resolve("lib/natives/linux/x64/org/lwjgl/sdl/libSDL3.so");
    Path zip = studio.top.resolve("game.zip");
    try (FileSystem packed = FileSystems.newFileSystem(zip, Map.of("create", "true"))) {
      Files.copy(library, packed.getPath("renamed"));
    }
    studio.run("audit", zip, "--confidential", consoles).expect(0);
    byte[] bytes = Files.readAllBytes(library);
    bytes[bytes.length - 1]++;
    Files.write(library, bytes);
    studio.run("audit", library, "--confidential", consoles).expect(1);
  }

  @Test
  void repeatsByteForByteAndNoticesEveryChange() throws Exception {
    Path asset = studio.write("Content/a.txt", "one");
    stage().expect(0);
    Map<String, String> first = Studio.contents(out);
    JsonElement manifest = JsonParser.parseString(first.get("plinth-manifest.json"));
    assertThat(manifest.getAsJsonObject().getAsJsonArray("files").asList())
        .hasSize(first.size() - 1)
        .allSatisfy(
            file -> {
              byte[] bytes =
                  first.get(file.getAsJsonObject().get("path").getAsString()).getBytes(ISO_8859_1);
              assertThat(file.getAsJsonObject().get("sha256").getAsString())
                  .isEqualTo(
                      HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes)));
            });
    assertThat(stage().expect(0).out()).contains("up to date");

    Files.writeString(out.resolve("Game/Content/a.txt"), "bad\n");
    stage().expect(0);
    assertThat(Studio.contents(out)).isEqualTo(first);

    FileTime time = Files.getLastModifiedTime(asset);
    Files.setLastModifiedTime(studio.write("Content/a.txt", "two"), time);
    stage().expect(0);
    assertThat(out.resolve("Game/Content/a.txt")).hasContent("two");

    studio.write("Content/a.txt", "one");
    out = studio.top.resolve("elsewhere/deeper");
    stage().expect(0);
    assertThat(Studio.contents(out)).isEqualTo(first);
  }

  @Test
  void takesTheLibrariesThatTheGameImports() throws IOException {
    studio.drop(
        "used.jar",
        BundleJar.bundle("used")
            .header("Export-Package", "used;uses:=\"a,b\"")
            .imports("dev.plinth.staging"));
    studio.drop("unused.jar", BundleJar.bundle("unused").header("Export-Package", "unused"));
    BundleJar.bundle("game")
        .imports("used;version=\"[0,2)\"")
        .writeTo(studio.project.resolve("Binaries/game.jar"));
    stage().expect(0);
    assertThat(out.resolve("Platforms").toFile().list())
        .containsExactlyInAnyOrder("open.jar", "used.jar");
    assertThat(out.resolve("lib").toFile().list()).contains("plinth-staging.jar", "automaton.jar");
    Files.delete(studio.root.resolve("Platforms/used.jar"));
    assertThat(stage().expect(2).err()).contains("[stage-import]");
  }

  @Test
  void aFeatureAddsFiles() throws IOException {
    studio.drop(
        "cooker.jar",
        BundleJar.bundle("cooker")
            .imports("dev.plinth", "dev.plinth.staging", "dev.plinth.platform")
            .declares(StageContributor.class, "cook.Cooker", "cooker")
            .code(
                """
                package cook;
                public class Cooker implements dev.plinth.staging.StageContributor {
                  public void contribute(dev.plinth.staging.Stage stage) {
                    stage.add("Content/cooked", stage.platform().name().toString().getBytes());
                  }
                }
                """));
    stage().expect(0);
    assertThat(out.resolve("Game/Content/cooked")).hasContent("Open");
  }

  private Outcome stage(String... more) throws IOException {
    List<Object> arguments = new ArrayList<>(List.of("stage", "--platform", "Open", "--out", out));
    arguments.addAll(List.of(more));
    return studio.run(arguments.toArray());
  }
}
