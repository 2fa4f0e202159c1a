package dev.plinth.it.staging;

import static dev.plinth.testing.Eventually.eventually;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.internal.Folders;
import dev.plinth.paths.AtomicFile;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Running;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every place where Plinth writes is pointed into one folder, which is then searched. */
class NoTraceIT {
  private final String name = AuditIT.randomName(13);
  private Studio studio;
  private Launcher plinth;
  private Path jar;

  @BeforeEach
  void open(@TempDir Path top, @TempDir Path elsewhere) throws IOException {
    studio = new Studio(top);
    Path home = Files.createDirectory(top.resolve("home"));
    Path temporary = Files.createDirectory(top.resolve("tmp"));
    plinth =
        studio
            .launcher()
            .in(home)
            .env("HOME", home)
            .env("XDG_CONFIG_HOME", "")
            .env("PLINTH_RUN_DIR", temporary)
            .env("PLINTH_CACHE_DIR", home.resolve("cache"))
            .env("PLINTH_NO_CACHE", 1)
            .env("PLINTH_JAVA_OPTS", "-Djava.io.tmpdir=" + temporary + " -Duser.home=" + home);
    jar =
        BundleJar.platform(name, "bIsConfidential=true")
            .code("class " + name + "Driver {}")
            .writeTo(elsewhere.resolve(name + ".jar"));
  }

  @Test
  void afterACleanExit() throws Exception {
    try (Running shell = plinth.start("shell")) {
      use(shell);
      // The start-up cache is made while the platform is there.
      Launcher.plinth("--warm-up")
          .env("PLINTH_ROOT", studio.root)
          .env("PLINTH_CACHE_DIR", studio.top.resolve("home/cache"))
          .run()
          .expect(0);
      assertThat(shell.ask("platform:remove " + name)).contains("Moved");
      shell.finish();
    }
    assertThat(Studio.contents(studio.top.resolve("home")).keySet())
        .anyMatch(file -> file.endsWith(".aot"));
    assertThat(traces()).isEmpty();
  }

  @Test
  void afterAKill() throws Exception {
    try (Running shell = plinth.start("shell")) {
      use(shell);
    }
    Files.delete(studio.root.resolve("Platforms").resolve(jar.getFileName()));
    assertThat(traces()).isNotEmpty();
    plinth.run("platform", "list").expect(0);
    assertThat(traces()).isEmpty();
  }

  @Test
  void afterAKillInTheMiddleOfAStage() throws Exception {
    Path dropped =
        Files.copy(jar, Files.createDirectory(studio.root.resolve("Platforms")).resolve("a.jar"));
    try (RandomAccessFile large =
        new RandomAccessFile(studio.write("Content/large").toFile(), "rw")) {
      large.setLength(2L << 30);
    }
    try (Running stage =
        plinth.start("stage", "--platform", name, "--out", studio.top.resolve("out"))) {
      eventually("the draft is begun", () -> !drafts().isEmpty() || !stage.process().isAlive());
    }
    assertThat(drafts()).isNotEmpty();
    Files.delete(dropped);
    Files.delete(studio.project.resolve("Content/large"));
    plinth.run("platform", "list").expect(0);
    assertThat(drafts()).isEmpty();
    assertThat(traces()).isEmpty();
  }

  private void use(Running shell) throws Exception {
    shell.ask("platform:add " + jar);
    assertThat(shell.ask("platform:info " + name)).contains("confidential");
    shell.ask("config:set Game Section Key 1 --platform " + name);
    shell.ask("config:get Game Section Key --platform " + name);
    shell.ask("log:level Log" + name + " Verbose");
    shell.ask("modules --platform " + name);
    shell.ask("lb");
    shell.ask("nonsense " + name);
    shell.ask("stage --platform " + name + " --out " + jar.resolveSibling("out"));
    assertThat(jar.resolveSibling("out/lib/game.json")).exists();
  }

  private List<Path> drafts() throws IOException {
    return Folders.list(studio.top).stream().filter(AtomicFile::isTemporary).toList();
  }

  /** A jar's directory is not compressed, so its bytes would show the name as well. */
  private List<Path> traces() throws IOException {
    List<Path> traces = new ArrayList<>();
    String wanted = name.toLowerCase(Locale.ROOT);
    try (Stream<Path> all = Files.walk(studio.top)) {
      for (Path path :
          all.filter(path -> !path.startsWith(studio.project.resolve("Platforms/" + name)))
              .toList()) {
        String text = Files.isRegularFile(path) ? Files.readString(path, ISO_8859_1) : "";
        if ((path + text).toLowerCase(Locale.ROOT).contains(wanted)) {
          traces.add(path);
        }
      }
    }
    return traces;
  }
}
