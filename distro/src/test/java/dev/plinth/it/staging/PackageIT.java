package dev.plinth.it.staging;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.internal.Folders;
import dev.plinth.paths.AtomicFile;
import dev.plinth.testing.BareMachine;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import dev.plinth.testing.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class PackageIT {
  private static final String SECRET = AuditIT.randomName(12);
  private static final Path JDK = Path.of(System.getProperty("java.home"));
  private static Path shared;
  private static Path archive;
  private static Path game;
  private Studio studio;
  private Path out;

  @BeforeAll
  static void packageTheSample(@TempDir Path folder) throws Exception {
    shared = folder;
    Outcome outcome =
        Launcher.plinth("package", "--platform", "Linux", "--out", folder.resolve("dist"))
            .run("--confidential", "Switch,XboxOne,PS4,PS5,Stadia")
            .expect(0);
    assertThat(outcome.err()).contains(": clean.").doesNotContain("warning");
    archive = archiveIn(folder.resolve("dist"));
    Path games = Files.createDirectory(folder.resolve("mes jeux \u00e9t\u00e9 & co"));
    Launcher.of("tar", "-xzf", archive).in(games).run().expect(0);
    game = games.resolve("Bricks").toRealPath();
  }

  @BeforeEach
  void open(@TempDir Path top) throws IOException {
    studio = new Studio(top);
    out = top.resolve("out");
    studio.drop(
        "open.jar", withParts("Open", "HostFilter=(os.name=qos)", "[Staging]", "Script=cmd"));
    BundleJar.bundle("game").writeTo(studio.project.resolve("Binaries/game.jar"));
  }

  @Test
  void theSamplePlaysWithNoJavaAndWritesOnlyBelowTheUsersHome() throws Exception {
    BareMachine machine = BareMachine.in(studio.top);
    Path link = Files.createSymbolicLink(studio.top.resolve("play"), game.resolve("Bricks.sh"));
    Launcher play =
        machine
            .launcher(link, "--frames", 30, "--fast")
            .env("LC_ALL", "C")
            .env("_JAVA_OPTIONS", "-XX:+NoSuchOption");
    List<Path> before = walk(game);

    Outcome first =
        play.env("PLINTH_JAVA_OPTS", "-XshowSettings:properties").run("--screenshot", "a.png");
    Outcome second = play.env("PLINTH_JAVA_OPTS", "-Xlog:class+load").run("--screenshot", "b.png");

    assertThat(first.expect(0).out()).isEqualTo("Bricks ran for 30 frames on Linux\n");
    assertThat(first.err()).contains("java.home = " + game.resolve("runtime"));
    assertThat(second.expect(0).out())
        .contains("dev.plinth.launcher.Main source: shared objects file (top)");
    assertThat(machine.home().resolve("b.png"))
        .isNotEmptyFile()
        .hasSameBinaryContentAs(machine.home().resolve("a.png"));
    assertThat(machine.home().resolve(".config/Plinth/Bricks")).isNotEmptyDirectory();
    assertThat(machine.launcher(link, "--version").run().expect(0).out()).startsWith("Plinth 0.");
    assertThat(walk(game)).isEqualTo(before);
  }

  @Test
  void itHasOnlyWhatAPlayerNeedsAndNoPathOfThisMachine() throws Exception {
    assertThat(game.resolve("runtime/bin").toFile().list()).containsExactly("java");
    assertThat(game.resolve("runtime/lib/jspawnhelper")).isExecutable();
    assertThat(game.resolve("runtime/release")).content().doesNotContain("java.sql");
    assertThat(game.resolve("runtime/legal/java.base/LICENSE")).isNotEmptyFile();
    assertThat(game.resolve("share/licenses/README.md")).content().contains("runtime/legal/");
    assertThat(Folders.list(game.resolve("lib/natives/linux"))).hasSize(1);
    for (Path own : List.of(shared, JDK, Checkout.top())) {
      Launcher.of("grep", "-rlaF", own + "/", game).run().expect(1);
    }
  }

  @Test
  void itRepeatsByteForByteElsewhereAndWithoutAnAudit() throws Exception {
    Launcher.plinth("package", "--platform", "Linux", "--out", out)
        .env("TZ", "Pacific/Auckland")
        .run()
        .expect(0);

    assertThat(Files.mismatch(archiveIn(out), archive)).isEqualTo(-1);
  }

  @Test
  void anotherSystemGetsItsOwnScriptAndArchiveAndAKillOrALeakDoesNoHarm() throws Exception {
    Path jdk = jdk("Qos", "25.0.1");
    Files.writeString(jdk.resolve("lib/src.zip"), "");
    Files.writeString(jdk.resolve("bin/javac.exe"), "");
    studio.write("Zo\u00eb & Co!.uproject", "{}");

    studio.write("License.txt", "Ours");
    studio.write("Content/Thumbs.db", "");
    studio.write("Content/rules.ini~", "");
    assertThat(pack("--jdk", jdk).expect(0).err()).contains("[package-untrimmed]");

    Path zip = out.resolve("Zo\u00eb Co-Open-x86_64.zip");
    assertThat(Launcher.of(Checkout.program("unzip"), "-Z1", zip).run().expect(0).out())
        .contains(" Co.cmd\n", "/runtime/bin/java.exe\n", "/lib/jdk.cmd\n", " Co/License.txt\n")
        .doesNotContain("Thumbs", "~", "javac", "src.zip", ".sh\n", "bin/plinth");
    killWhilePacking(jdk, zip);
    byte[] written = Files.readAllBytes(zip);

    studio.write("Content/a.txt", SECRET);
    Files.writeString(jdk.resolve("lib/private.dll"), "\0\0\1Built for " + SECRET + "\0");
    Outcome refused = pack("--jdk", jdk, "--confidential", SECRET).expect(1);

    assertThat(refused.out())
        .contains("Game/Content/a.txt:1", "runtime/lib/private.dll", "Nothing was packaged")
        .doesNotContain(SECRET);
    assertThat(zip).hasBinaryContent(written);
    assertThat(studio.top.toFile().list()).noneMatch(name -> name.startsWith("."));
    assertThat(Folders.list(out)).noneMatch(AtomicFile::isTemporary);
  }

  /** The first kill comes as the archive is begun, and any others at random before or after. */
  private void killWhilePacking(Path jdk, Path zip) throws Exception {
    Random random = new Random(Long.getLong("plinth.seed", 1));
    for (int kill = 0; kill < Integer.getInteger("plinth.kills", 1); kill++) {
      byte[] old = Files.readAllBytes(zip);
      studio.write("Content/build.txt", "build " + kill);
      try (Running run =
          studio.launcher().start("package", "--platform", "Open", "--jdk", jdk, "--out", out)) {
        if (kill == 0) {
          eventually(
              "it packs",
              () ->
                  Folders.list(out).stream().anyMatch(AtomicFile::isTemporary)
                      || !run.process().isAlive());
        } else {
          run.process().waitFor(random.nextInt(4000), TimeUnit.MILLISECONDS);
        }
      }
      if (!Arrays.equals(Files.readAllBytes(zip), old)) {
        Launcher unzip = Launcher.of(Checkout.program("unzip"));
        unzip.run("-tq", zip).expect(0);
        assertThat(unzip.run("-p", zip, "*/build.txt").out()).isEqualTo("build " + kill);
      }
    }
  }

  @Test
  void whatCannotBePackagedIsRefusedWithItsCause() throws Exception {
    Path fit = jdk("Qos", "24.0.2");
    Path damaged = jdk("Qos", "25");
    Files.delete(damaged.resolve("lib/modules"));
    Files.writeString(damaged.resolve("lib/modules"), "cut short");

    assertThat(pack().expect(2).err()).contains("Open needs (os.name=qos)", "--jdk");
    assertThat(pack("--jdk", "absent").expect(2).err()).contains("does not exist");
    assertThat(pack("--jdk", fit.resolve("bin")).expect(2).err()).contains("no unpacked JDK");
    assertThat(pack("--jdk", jdk("Qos", "17.0.2")).expect(2).err()).contains("needs Java 24");
    assertThat(pack("--jdk", damaged).expect(2).err()).contains("[package-jdk]", "lib/modules");
    assertThat(pack("--jdk", fit, "--host-jdk", JDK).expect(2).err()).contains("a jlink 24");
    studio.write("Content/what?.txt", "");
    assertThat(pack("--jdk", fit).expect(2).err()).contains("what?.txt", "[output-path]");
    assertThat(out).doesNotExist();

    Files.delete(studio.project.resolve("Content/what?.txt"));
    Files.writeString(Files.createDirectory(out).resolve("notes.txt"), "mine");
    assertThat(pack("--jdk", fit).expect(2).err()).contains("[output-foreign]");
    out = studio.top.resolve("staged");
    studio.run("stage", "--platform", "Open", "--out", out).expect(0);
    assertThat(pack("--jdk", fit).expect(2).err()).contains("it holds a stage");
    studio.drop("open.jar", BundleJar.platform("Open"));
    assertThat(pack().expect(2).err()).contains("Open lacks the parts", "[game-no-platform]");
    Files.delete(studio.project.resolve("Binaries/game.jar"));
    assertThat(pack("--jdk", fit).expect(2).err()).contains("[package-no-game]");
  }

  @Test
  void aConfidentialPlatformsPackageKeepsToItself() throws Exception {
    studio.drop("secret.jar", withParts(SECRET, "bIsConfidential=true"));
    // Its jlink has nothing to link from, as in a JDK whose jmods/ is not installed.
    Path jdk = studio.top.resolve("jdk");
    Launcher.of("cp", "-rs", game.resolve("runtime"), jdk).run().expect(0);
    Files.writeString(jdk.resolve("bin/jlink"), "");

    studio.run("package", "--platform", SECRET, "--jdk", jdk, "--out", out).expect(0);

    Path written =
        Folders.list(out).stream()
            .filter(file -> file.toString().endsWith(".gz"))
            .findFirst()
            .orElseThrow();
    assertThat(Launcher.of("tar", "-tzf", written).run().expect(0).out())
        .contains("Demo/Demo.sh", "classes.jsa")
        .doesNotContain("cache.sh", "open.jar", "bin/jlink");
    assertThat(pack("--jdk", jdk("Qos", "25")).expect(2).err())
        .contains("its name is confidential")
        .doesNotContain(SECRET);
  }

  /** Nothing here loads its classes. */
  private static BundleJar withParts(String name, String... descriptor) {
    return BundleJar.platform(name, descriptor)
        .file("p/" + name + "PlatformTime.class", "")
        .file("p/" + name + "PlatformDisplay.class", "");
  }

  /** A runtime of a made-up system, with the modules of the sample's. */
  private Path jdk(String system, String version) throws IOException {
    Path jdk = studio.top.resolve("jdk-" + version);
    Files.writeString(Files.createDirectories(jdk.resolve("bin")).resolve("java.exe"), "");
    Files.createDirectory(jdk.resolve("lib"));
    Files.createSymbolicLink(jdk.resolve("lib/modules"), game.resolve("runtime/lib/modules"));
    Files.copy(game.resolve("runtime/lib/jrt-fs.jar"), jdk.resolve("lib/jrt-fs.jar"));
    Files.writeString(
        jdk.resolve("release"),
        "\ufeffJAVA_VERSION=\"%s\"\r\nOS_NAME=\"%s\"\r\nOS_ARCH=\"x86_64\"\r\n"
            .formatted(version, system));
    return jdk;
  }

  private Outcome pack(Object... more) throws IOException {
    List<Object> words = new ArrayList<>(List.of("package", "--platform", "Open", "--out", out));
    words.addAll(List.of(more));
    return studio.run(words.toArray());
  }

  private static Path archiveIn(Path folder) throws IOException {
    return Folders.list(folder).stream()
        .filter(file -> Folders.name(file).matches("Bricks-Linux-\\w+\\.tar\\.gz"))
        .findFirst()
        .orElseThrow();
  }

  private static List<Path> walk(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.sorted().toList();
    }
  }
}
