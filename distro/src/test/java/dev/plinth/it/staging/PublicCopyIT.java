package dev.plinth.it.staging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.paths.AtomicFile;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Git;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPairGenerator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An export gives nothing away, and loses nothing. */
class PublicCopyIT {
  private Studio studio;
  private Path out;

  @BeforeEach
  void open(@TempDir Path top) throws IOException {
    studio = new Studio(top);
    out = top.resolve("public");
    studio.write("Demo.uproject", "{}");
  }

  @Test
  void whateverGitOrPerforceIgnoresStaysBehind() throws Exception {
    Git git = Git.init(studio.top);
    git.run("config", "core.ignorecase", "true");
    Files.writeString(studio.top.resolve(".gitignore"), "parent\nUPPER\nfolder/\n");
    Files.writeString(
        Files.createDirectories(studio.top.resolve(".git/info")).resolve("exclude"), "excluded\n");
    AtomicFile.write(studio.top.resolve("config/git/ignore"), "global\n".getBytes(UTF_8));
    studio.write(".p4ignore", "# Perforce", "Raw\\...", "*.PSD", "!kept.psd");
    Git.init(Files.createDirectories(studio.project.resolve("Inner")));
    studio.write("Inner/.gitignore", "nested");
    write(
        "parent",
        "new/upper",
        "new/kept",
        "folder/a/b",
        "excluded",
        "global",
        "Art/Raw/a",
        "a.psd",
        "kept.psd",
        "Inner/nested",
        "Inner/kept");
    Files.createSymbolicLink(studio.project.resolve("link"), Path.of("new"));
    Outcome outcome =
        studio
            .launcher()
            .env("XDG_CONFIG_HOME", studio.top.resolve("config"))
            .run("export", "--out", out)
            .expect(0);
    assertThat(exported())
        .containsOnly(
            ".p4ignore", "Inner/.gitignore", "Inner/kept", "new/kept", "link/kept", "kept.psd");
    assertThat(outcome.out()).contains("left out folder: git ignores it");
  }

  @Test
  void aGitignoreCountsWithoutARepositoryAndNeedsGit() throws Exception {
    studio.write(".gitignore", "\uFEFFa\r");
    write("a", "b");
    export().expect(0);
    assertThat(exported()).containsOnly(".gitignore", "b");
    assertThat(
            studio
                .launcher()
                .env("PATH", studio.root)
                .env("PLINTH_NO_CACHE", 1)
                .run("export", "--out", out)
                .expect(2)
                .err())
        .contains("[git-absent]");
  }

  @Test
  void credentialsAreLeftOutOrStopIt() throws IOException {
    write("Build/Android/game.keystore", "Build/dev.p12", ".env");
    studio.write(
        "deploy", "-----BEGIN OPENSSH PRIVATE KEY-----", "b3BlbnNzaC1rZXktdjEAAAAABG5vbmUAAAAE");
    String ini =
        "[A]\nSecurityToken=0A1B\n+Artifacts=(Id=\"x\",ClientSecret=\"s3\")\n; Password=hunter2\nr.EarlyZPass=3";
    studio.write("Config/DefaultEngine.ini", ini);
    studio.write("Config/DefaultEngine.ini.bak", ini);
    studio.write("Source/A.cpp", "Token = NextToken();", "Password = TEXT(\"Password\");");
    assertThat(export().expect(0).out())
        .contains("only the credential in SecurityToken=")
        .doesNotContain("0A1B", "hunter2");
    assertThat(exported())
        .containsOnly("Config/DefaultEngine.ini", "Config/DefaultEngine.ini.bak", "Source/A.cpp");
    assertThat(List.of("Config/DefaultEngine.ini", "Config/DefaultEngine.ini.bak"))
        .allSatisfy(
            file ->
                assertThat(out.resolve(file))
                    .hasContent(
                        "[A]\nSecurityToken=\n+Artifacts=(Id=\"x\",ClientSecret=\"\")\n; Password=\nr.EarlyZPass=3"));

    studio.write("Source/A.cpp", "ClientSecret = TEXT(\"a8f3k2m9x\");");
    studio.write("upload.bat", "set STEAM_PASSWORD=hunter2");
    assertThat(export().expect(1).out())
        .contains("Source/A.cpp:1: ClientSecret holds", "upload.bat:1")
        .doesNotContain("a8f3k2m9x", "hunter2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "storePassword 'h4nter2'", "<KeyStorePassword>h4nter2</KeyStorePassword>",
        "<Option Name=\"SteamPassword\" Value=\"h4nter2\"/>", "jarsigner -storepass h4nter2 a.jar",
        "steamcmd +login me h4nter2 +quit"
      })
  void aCredentialNeedsNoEqualsSign(String line) throws IOException {
    studio.write("Tools/a.txt", "Give --password when asked, or -storepass $PASS.", line);
    assertThat(export().expect(1).out()).contains("a.txt:2").doesNotContain("a.txt:1", "h4nter2");
  }

  @Test
  void aKeyInDerIsLeftOutAndNothingPassesInsideAnArchive() throws Exception {
    for (String kind : List.of("RSA", "EC", "Ed25519")) {
      Files.write(
          studio.write(kind),
          KeyPairGenerator.getInstance(kind).generateKeyPair().getPrivate().getEncoded());
    }
    export().expect(0);
    assertThat(exported()).isEmpty();
    studio.zip(
        "Docs/a.zip",
        Map.of("game.keystore", "x", "Config/DefaultEngine.ini", "[S]\nKeyStorePassword=hunter\n"));
    assertThat(export().expect(1).out())
        .contains(
            "a.zip!/game.keystore: it is a key", "DefaultEngine.ini:2: KeyStorePassword holds");
  }

  @Test
  void aValueThatIsNoCredentialOrIsAllowedStays() throws IOException {
    String kept =
        "[S]\r\nTokenEndpoint=https://example.com/token\r\nSecretLevelName=Bonus\r\n; plinth-allow SecretDoor; it is in the manual\r\nSecretDoor=Left\r\nSecretWord=";
    studio.write("Config/DefaultGame.ini", kept + "xyzzy");
    export().expect(0);
    assertThat(Files.readString(out.resolve("Config/DefaultGame.ini"))).isEqualTo(kept + "\n");
  }

  @Test
  void whatCannotBeKeptOrTakenIsNamed() throws IOException {
    write("Source/Game/Private/Switch/Lever.cpp", "../Shared/Fx/Fx.uplugin");
    studio.write("Demo.uproject", "{AdditionalPluginDirectories:['../Shared']}");
    assertThat(export().expect(0).out()).contains("Shared/Fx: it is a plugin outside the project");
    assertThat(export("--keep", "Switch", "--reveal").expect(1).out())
        .contains("Private/Switch: the name holds");
  }

  @Test
  void otherLineEndsAreNoEdit() throws IOException {
    write("a.txt");
    export().expect(0);
    Files.writeString(out.resolve("a.txt"), "x\r\n");
    export().expect(0);
  }

  @Test
  void aRemovedPlatformKeepsItsTermsAndItsParentsSecrecy() throws IOException {
    studio.drop(
        "kite.jar",
        BundleJar.platform("Kite", "bIsConfidential=true", "[Audit]", "CodeNames=Marmalade"));
    studio.drop("osprey.jar", BundleJar.platform("Osprey", "IniParent=Kite"));
    studio.run("platform", "remove", "Osprey").expect(0);
    studio.run("platform", "remove", "Kite").expect(0);
    studio.write("a.txt", "Marmalade", "Osprey");
    assertThat(export().expect(1).out()).contains("a.txt:1", "a.txt:2");
  }

  @Test
  void aPlatformThatWasRemovedOrNeverClassifiedStaysSecret() throws IOException {
    studio.drop("kite.jar", BundleJar.platform("Kite", "bIsConfidential=true"));
    studio.write("Platforms/Kite/Config/KiteGame.ini", "[S]", "K=1", "K=2");
    studio.write("Plugins/Fx/Config/Heron/HeronGame.ini", "[S]");
    studio.write("Config/Android/AndroidGame.ini", "[S]", "K=1", "K=2");
    write("Platforms/My_Box/a");
    studio.run("platform", "remove", "Kite").expect(0);
    assertThat(export("--confidential", "Switch").expect(0).out()).doesNotContain("Kite", "Heron");
    assertThat(exported()).containsOnly("Config/Android/AndroidGame.ini");
    studio.write("Plugins/Fx/Fx.uplugin", "{}");
    assertThat(studio.run("config", "lint", "--sarif").expect(1).out())
        .contains("AndroidGame.ini")
        .doesNotContain("Kite", "Heron");
    studio.write("a.txt", "Heron, Kite and My_Box");
    assertThat(export("--reveal").expect(1).out()).contains("Heron (1)", "Kite (1)", "My_Box (1)");
  }

  @Test
  void aFolderIsAPlatformsOrGeneratedByItsPlace() throws IOException {
    List<String> kept =
        List.of(
            "Content/Props/Switch/a",
            "Content/Levels/Intermediate/a",
            "Plugins/Fx/Content/Saved/a",
            "Content/Platforms/Moving/Intermediate/a");
    write(kept.toArray(String[]::new));
    write(
        "Intermediate/a",
        "Plugins/Fx/Intermediate/a",
        "Source/Game/Private/Switch/a",
        "Source/Game/PS5/a",
        "Build/Switch/a");
    export().expect(0);
    assertThat(exported()).containsExactlyInAnyOrderElementsOf(kept);

    write("Content/Icons/Switch/a", "Content/Icons/Windows/a");
    assertThat(export("--reveal").expect(2).err())
        .contains("Content/Icons/Switch", "[folder-in-doubt]");
    export("--exclude", "Content/Icons/Switch").expect(0);
    assertThat(out.resolve("Content/Icons/Switch")).doesNotExist();
    export("--keep", "**/Icons/Switch").expect(0);
    assertThat(out.resolve("Content/Icons/Switch/a")).exists();
  }

  @Test
  void aFailureOrAnEditLeavesTheFolderAsItWas() throws IOException {
    write("a.txt", "b.txt");
    export().expect(0);
    Files.writeString(out.resolve("a.txt"), "a contribution\n");
    Map<String, String> before = Studio.contents(out);
    studio.write("b.txt", "PLATFORM_PS5");
    export().expect(1);
    studio.write("b.txt", "new");
    assertThat(export().expect(2).err()).contains("a.txt", "[output-edited]");
    assertThat(Studio.contents(out)).isEqualTo(before);
    studio.write("a.txt", "a contribution");
    export().expect(0);
  }

  @Test
  void bytesThatAreNoUtf8SurviveOrAreRefused() throws Exception {
    Files.writeString(
        studio.write("Config/DefaultEngine.ini"),
        "[A]\r\nKeyPassword=x\r\nName=Caf\u00E9\r\n",
        ISO_8859_1);
    export().expect(0);
    assertThat(Files.readString(out.resolve("Config/DefaultEngine.ini"), ISO_8859_1))
        .isEqualTo("[A]\r\nName=Caf\u00E9\r\n");
    Launcher.of("sh", "-c", "touch \"$(printf 'a\\351')\" \"$(printf 'a\\350')\"")
        .in(studio.project)
        .run()
        .expect(0);
    assertThat(export().expect(2).err()).contains("not UTF-8", "[output-path]");
  }

  private void write(String... paths) throws IOException {
    for (String path : paths) {
      studio.write(path, "x");
    }
  }

  private Outcome export(Object... more) throws IOException {
    return studio.run(Stream.concat(Stream.of("export", "--out", out), Stream.of(more)).toArray());
  }

  private Set<String> exported() throws IOException {
    Set<String> files = new TreeSet<>(Studio.contents(out).keySet());
    files.removeAll(Set.of("Demo.uproject", "plinth-manifest.json"));
    return files;
  }
}
