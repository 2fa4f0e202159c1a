package dev.plinth.it.porting;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.internal.Folders;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Plinth as somebody has it who only unpacked the archive. */
@Timeout(600)
class ArchiveIT {
  private static Path home;
  @TempDir Path empty;

  @BeforeAll
  static void unpack(@TempDir Path shared) throws Exception {
    Path archive = Checkout.archive("");
    home = Files.createDirectory(shared.resolve("my caf\u00e9 & co"));
    Launcher.of("tar", "-xzf", archive, "--strip-components=1").in(home).run().expect(0);
  }

  private static String page(String name) throws Exception {
    return Files.readString(Checkout.top().resolve("docs").resolve(name));
  }

  @Test
  void thePortingTutorialWorksForARandomNameWithWhateverJavaMavenFinds() throws Exception {
    Checkout.program("gcc");
    String name = "Q" + Long.toString(new Random().nextLong(1L << 40), 36);
    String renamed =
        page("porting.md").replace("Toy", name).replace("toy", name.toLowerCase(Locale.ROOT));
    assertThat(new Tutorial(home, empty, "").follow(renamed)).isGreaterThan(6);
    assertThat(empty.resolve("conformance.xml"))
        .content()
        .contains("failures=\"0\"", "never runs backwards");
    assertThat(empty.resolve(name.toLowerCase(Locale.ROOT) + "/target/surefire-reports"))
        .isNotEmptyDirectory();
  }

  @Test
  void theGameTutorialWorks() throws Exception {
    assertThat(
            new Tutorial(home, empty, System.getProperty("java.home"))
                .follow(page("first-game.md")))
        .isGreaterThan(6);
    assertThat(empty.resolve("first.png")).isNotEmptyFile();
  }

  @Test
  void theEmbeddingExampleWorks() throws Exception {
    assertThat(
            new Tutorial(home, empty, System.getProperty("java.home")).follow(page("embedding.md")))
        .isEqualTo(7);
  }

  @Test
  void itHoldsTheWholeManual() throws Exception {
    try (Stream<Path> files = Files.walk(Checkout.top().resolve("docs"))) {
      assertThat(files.filter(file -> Folders.name(file).matches(".*\\.(md|png|gif)")))
          .isNotEmpty()
          .allSatisfy(
              file ->
                  assertThat(home.resolve(Checkout.top().relativize(file)))
                      .hasSameBinaryContentAs(file));
    }
  }

  @Test
  void itRunsThroughALinkAndReplacesAStaleCacheSilently() throws Exception {
    Path link =
        Files.createSymbolicLink(
            empty.resolve("link"), empty.relativize(home.resolve("bin/plinth")));
    Path cache = empty.resolve("cache");
    Path stale =
        Files.createDirectories(Path.of(cache + home.toRealPath().toString(), "query"))
            .resolve("older-build.aot");
    Files.writeString(stale, "stale");
    Launcher plinth =
        Launcher.of(link)
            .in(empty)
            .env("PLINTH_CACHE_DIR", cache)
            .env("PLINTH_NO_CACHE", "")
            .env("LC_ALL", "C");
    Outcome first = plinth.pipe("platform:list\n").expect(0);
    eventually(
        "the cache is made",
        () -> Files.notExists(stale) && Files.notExists(stale.resolveSibling("training")));
    Outcome second = plinth.env("PLINTH_JAVA_OPTS", "-XX:AOTMode=on").pipe("platform:list\n");
    assertThat(second).isEqualTo(first);
    assertThat(first.out()).contains("Linux", "Windows");
    assertThat(first.err()).isEmpty();
  }

  @Test
  void versionHelpAndDoctorAnswer() throws Exception {
    Launcher plinth =
        Launcher.plinthIn(home)
            .env("PLINTH_NO_CACHE", "1")
            .env("DISPLAY", "")
            .env("WAYLAND_DISPLAY", "");
    assertThat(plinth.run("--version").expect(0).out())
        .matches("Plinth \\d+\\.\\d+\\.\\d+ on Java .*\n");
    assertThat(plinth.run("--help").expect(0).out())
        .contains("platform conform", "Examples:")
        .doesNotContain("\u001b");
    assertThat(plinth.run("doctor").expect(0).out())
        .contains("JDK", "Audio", "Saved folder", "games run offscreen");
  }

  @Test
  void itHasTheApiCompletionAndALicenceForEachLibrary() throws Exception {
    try (JarFile javadoc = new JarFile(home.resolve("api/plinth-javadoc.jar").toFile());
        JarFile sources =
            new JarFile(
                home.resolve(
                        "repository/dev/plinth/plinth-engine-core/0.1.0/plinth-engine-core-0.1.0-sources.jar")
                    .toFile())) {
      assertThat(javadoc.getEntry("dev/plinth/hal/Hal.html")).isNotNull();
      assertThat(javadoc.getEntry("dev/plinth/core/Activator.html")).isNull();
      assertThat(sources.getEntry("dev/plinth/hal/Hal.java")).isNotNull();
    }
    assertThat(
            home.resolve(
                "repository/dev/plinth/plinth-isolation-kit/0.1.0/plinth-isolation-kit-0.1.0-javadoc.jar"))
        .isNotEmptyFile();
    String complete =
        ". \"$0\"; COMP_WORDS=(plinth platform con); COMP_CWORD=2; COMP_LINE='plinth platform con'; _complete_plinth; echo \"${COMPREPLY[@]}\"";
    assertThat(
            Launcher.of(
                    Checkout.program("bash"),
                    "-c",
                    complete,
                    home.resolve("share/completion/plinth.bash"))
                .run()
                .out())
        .contains("conform");
    String index = Files.readString(home.resolve("share/licenses/README.md"));
    List<String> libraries =
        Folders.list(home.resolve("lib")).stream()
            .map(Folders::name)
            .filter(name -> name.endsWith(".jar") && !name.startsWith("plinth-"))
            .toList();
    assertThat(libraries)
        .isNotEmpty()
        .allSatisfy(jar -> assertThat(index).contains("`" + jar + "`"));
  }
}
