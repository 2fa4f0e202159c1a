package dev.plinth.it.staging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.deploy.Deployment;
import dev.plinth.hal.PlatformTime;
import dev.plinth.host.Host;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Launcher;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.KeyStore;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipFile;
import jdk.security.jarsigner.JarSigner;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrustIT {
  private static final String PASSWORD = "only-a-test";
  @TempDir static Path keys;
  private Studio studio;

  @BeforeAll
  static void makeKeys() throws Exception {
    // Both have one subject, since a name proves nothing.
    for (String alias : List.of("ours", "theirs")) {
      tool("keytool")
          .run("-genkeypair", "-alias", alias, "-keyalg", "EC", "-dname", "CN=Studio")
          .expect(0);
    }
    tool("keytool")
        .run("-exportcert", "-rfc", "-alias", "ours", "-file", keys.resolve("ours.pem"))
        .expect(0);
  }

  @BeforeEach
  void open(@TempDir Path top) throws IOException {
    studio = new Studio(top);
  }

  @Test
  void onlyAJarWhollySignedWithATrustedKeyLoads() throws Exception {
    Files.copy(
        keys.resolve("ours.pem"),
        Files.createDirectory(studio.root.resolve("Trust")).resolve("ours.pem"));
    tool("jarsigner").run(platform("Good"), "ours").expect(0);
    sign(sign(platform("Twice"), "theirs"), "ours");
    platform("Unsigned");
    sign(platform("Wrong"), "theirs");
    edit(sign(platform("Altered"), "ours"), "data", "changed");
    edit(sign(platform("Cut"), "ours"), "data", null);
    edit(sign(platform("Partly"), "ours"), "Extra.class", "added");
    sign(edit(sign(platform("Mixed"), "ours"), "Extra.class", "added"), "theirs");
    Path headed = sign(platform("Headed"), "ours");
    try (FileSystem jar = FileSystems.newFileSystem(headed)) {
      Path manifest = jar.getPath("META-INF/MANIFEST.MF");
      Files.writeString(manifest, Files.readString(manifest).replace("1.0.0", "9.0.0"));
    }
    BundleJar.bundle("game").writeTo(studio.project.resolve("Binaries/game.jar"));
    for (String folder : List.of("Data", "Sly")) {
      Path config = Files.createDirectories(studio.root.resolve("Platforms/" + folder + "/Config"));
      Files.writeString(config.resolve("DataDrivenPlatformInfo.ini"), "[DataDrivenPlatformInfo]\n");
    }
    Files.writeString(studio.root.resolve("Platforms/Sly/Config/SlyPlatformTime.class"), "");

    assertThat(states())
        .hasToString(
            "{Altered=trust-altered, Cut=trust-altered, Data=active, Good=active, Headed=trust-altered,"
                + " Mixed=trust-partial, Partly=trust-partial, Sly=trust-unsigned, Twice=active,"
                + " Unsigned=trust-unsigned, Wrong=trust-signer, game=trust-unsigned}");
  }

  @Test
  void trustThatCannotBeReadStopsTheHost() throws Exception {
    Path empty = Files.createDirectory(studio.top.resolve("empty"));
    assertThat(studio.launcher().env("PLINTH_TRUST", empty).run("platform", "list").expect(2).err())
        .contains("[trust-certificate]");
  }

  @Test
  void aFolderThatAnyoneCanWriteToGivesDataButNoCode() throws IOException {
    platform("Data");
    studio.drop("code.jar", BundleJar.platform("Code").code("class A {}"));
    Files.setPosixFilePermissions(
        studio.root.resolve("Platforms"), PosixFilePermissions.fromString("rwxrwxrwx"));
    assertThat(states()).hasToString("{Code=trust-folder, Data=active}");
  }

  @Test
  void aQueryRunsNoneOfTheProjectsCode() throws IOException {
    Path mark = studio.top.resolve("ran");
    Studio.marking(BundleJar.bundle("game"), "config own", mark)
        .writeTo(studio.project.resolve("Binaries/game.jar"));
    Studio.marking(BundleJar.platform("Toy", "bIsConfidential=true"), "platform audit", mark)
        .code("public class ToyPlatformTime {}")
        .writeTo(studio.project.resolve("Platforms/toy.jar"));
    for (String query :
        List.of(
            "--help",
            "platform list",
            "platform info Toy",
            "config dump Game --platform Toy",
            "modules --platform Toy",
            "audit --for Toy " + studio.project)) {
      studio.run((Object[]) query.split(" ", -1)).expect(0);
    }
    try (Host host = studio.host()) {
      assertThatThrownBy(
              () -> host.engine().platforms().require("Toy").hal().get(PlatformTime.class))
          .hasMessageContaining("Weaving hook failed");
    }
    assertThat(mark).doesNotExist();
    studio.run("own");
    assertThat(mark).exists();
  }

  private Path platform(String name) throws IOException {
    return studio.drop(name + ".jar", BundleJar.platform(name).file("data", "original"));
  }

  private Map<String, String> states() throws IOException {
    Map<String, String> states = new TreeMap<>();
    try (Host host = studio.host()) {
      for (Deployment found : host.deployments().list()) {
        states.put(
            found.name(),
            found.problem().map(problem -> problem.code()).orElse(found.state().toString()));
      }
    }
    return states;
  }

  private static Path edit(Path file, String entry, String content) throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(file)) {
      Files.deleteIfExists(jar.getPath(entry));
      if (content != null) {
        Files.writeString(jar.getPath(entry), content);
      }
    }
    return file;
  }

  /** The library behind jarsigner, which spares a process for each jar. */
  private Path sign(Path jar, String alias) throws Exception {
    char[] password = PASSWORD.toCharArray();
    KeyStore.Entry key =
        KeyStore.getInstance(keys.resolve("store").toFile(), password)
            .getEntry(alias, new KeyStore.PasswordProtection(password));
    Path unsigned =
        Files.move(jar, Files.createTempDirectory(studio.top, "").resolve("unsigned.jar"));
    try (ZipFile in = new ZipFile(unsigned.toFile());
        OutputStream out = Files.newOutputStream(jar)) {
      new JarSigner.Builder((KeyStore.PrivateKeyEntry) key).signerName(alias).build().sign(in, out);
    }
    return jar;
  }

  private static Launcher tool(String name) {
    return Launcher.of(
        Path.of(System.getProperty("java.home"), "bin", name),
        "-keystore",
        keys.resolve("store"),
        "-storepass",
        PASSWORD);
  }
}
