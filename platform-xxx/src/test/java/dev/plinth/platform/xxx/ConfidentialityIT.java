package dev.plinth.platform.xxx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.internal.Folders;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What the public gets holds nothing of this platform, and what its licensees get holds no other.
 */
class ConfidentialityIT {
  private static final Path JAR = Checkout.top().resolve("platform-xxx/target/platform-xxx.jar");

  @TempDir Path top;

  @Test
  void plinthsOwnPackageIsClean() throws Exception {
    Launcher audit = Launcher.plinth("audit", "--read-all", "--rules", JAR);
    // Not the installation's folder, where a run of the sample may have saved for this platform.
    audit.run(Checkout.archive("")).expect(0);
    audit.run(JAR).expect(1);
  }

  @Test
  void theSampleRunsStagedWithItsInstallationGone() throws Exception {
    Path installation = top.resolve("plinth");
    Launcher.of("cp", "-r", Checkout.installation(), installation).run().expect(0);
    Files.copy(JAR, installation.resolve("Platforms/console.jar"));
    Launcher plinth = Launcher.plinthIn(installation).env("PLINTH_NO_CACHE", 1);
    Path desktop = top.resolve("desktop");
    Path console = top.resolve("console");
    assertThat(plinth.run("stage", "--platform", "Linux", "--out", desktop).expect(0).err())
        .contains(": clean.");
    plinth.run("stage", "--platform", "XXX", "--out", console).expect(0);
    Folders.delete(installation);

    assertThat(play(desktop)).contains("on Linux");
    assertThat(desktop.resolve("lib/natives").toFile().list()).containsExactly("linux");
    assertThat(desktop.resolve("bin").toFile().list()).containsExactly("plinth");
    assertThat(
            mentions(
                desktop,
                "xxxplatform",
                "platform.xxx",
                "logxxx",
                "xxx_sm5",
                "sf_xxx",
                "triplex",
                "xxx console"))
        .isEmpty();

    assertThat(play(console)).contains("on XXX");
    assertThat(console.resolve("Platforms").toFile().list()).containsExactly("console.jar");
    assertThat(mentions(console, "linuxplatform", "windowsplatform", "genericplatform", "libsdl"))
        .isEmpty();
    assertThat(mentions(console, "xxxplatform")).isNotEmpty();
  }

  @Test
  void aPlayLeavesNoTraceOutsideThePlatformsFolder() throws Exception {
    Path project = top.resolve("Bricks");
    Files.createDirectory(project);
    Checkout.copySampleContent("Bricks", project);
    Launcher.of("cp", "-r", Checkout.installation().resolve("Samples/Bricks/Binaries"), project)
        .run()
        .expect(0);
    Launcher plinth =
        inside(Launcher.plinth("--root", top, "--project", project)).env("PLINTH_RUN_DIR", top);
    plinth.run("platform", "add", JAR).expect(0);
    plinth.run("run", "--platform", "XXX", "--frames", 30, "--fast").expect(0);
    plinth.run("platform", "remove", "XXX").expect(0);
    assertThat(mentions(top, "xxx"))
        .isNotEmpty()
        .allMatch(path -> path.contains("/Bricks/Platforms/XXX"));
  }

  /** Runs a staged game, which must write to the user's folder and not to its own. */
  private String play(Path game) throws Exception {
    List<Path> before = walk(game);
    String said = inside(Launcher.plinthIn(game)).run("--frames", 30, "--fast").expect(0).out();
    assertThat(walk(game)).isEqualTo(before);
    assertThat(top.resolve("home/.config/Plinth/Bricks")).isNotEmptyDirectory();
    return said;
  }

  private Launcher inside(Launcher launcher) {
    return launcher
        .env("HOME", top.resolve("home"))
        .env("XDG_CONFIG_HOME", "")
        .env("DISPLAY", "")
        .env("WAYLAND_DISPLAY", "");
  }

  /** The files that hold a word in their name or bytes, by unzip and grep and not by the audit. */
  private static List<String> mentions(Path folder, String... words) throws Exception {
    String search =
        """
        find "$1" -type f | while IFS= read -r file; do
          { echo "${file#"$1"}"; cat "$file"; case $file in *.jar) "$3" -p "$file" ;; esac; } |
            tr -d '\\000' | LC_ALL=C grep -aqiF "$2" && echo "$file"
        done; true
        """;
    return Launcher.of("sh", "-c", search, "sh", folder, String.join("\n", words))
        .run(Checkout.program("unzip"))
        .expect(0)
        .out()
        .lines()
        .toList();
  }

  private static List<Path> walk(Path folder) throws Exception {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.sorted().toList();
    }
  }
}
