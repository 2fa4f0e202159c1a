package dev.plinth.it.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.command.CommandSet;
import dev.plinth.internal.Folders;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real launcher, typed in some folder with no {@code --project}. */
class FoundProjectIT {
  private Workspace work;

  @BeforeEach
  void start(@TempDir Path top) throws IOException {
    work = new Workspace(top.toRealPath()).file("Game/Demo.uproject", "{EngineAssociation:'5.4'}");
  }

  private Path folder(String path) throws IOException {
    return Files.createDirectories(work.root().resolve(path));
  }

  private Launcher in(String path) throws IOException {
    return Launcher.plinth().in(folder(path));
  }

  private static Path projectOf(Launcher plinth) throws Exception {
    return Path.of(plinth.run("paths", "project").expect(0).out().strip());
  }

  @Test
  void setAndLintWorkOnTheProjectAroundThem() throws Exception {
    work.file("Game/Config/DefaultGame.ini", "[S]", "Url=http://host");
    Launcher plinth = in("Game/Source/Demo");
    plinth.run("config", "set", "Game", "S", "K", "1").expect(0);
    assertThat(work.project().resolve("Config/DefaultGame.ini")).content().contains("K=1");
    assertThat(plinth.run("config", "lint").expect(1).out()).contains("value-cut");
  }

  @Test
  void outsideAProjectNeitherTakesTheInstallationForOne() throws Exception {
    Launcher plinth = in("Elsewhere");
    assertThat(plinth.run("config", "set", "Game", "S", "K", "1").expect(2).err())
        .contains("project-absent");
    assertThat(plinth.run("config", "lint").expect(2).err()).contains("project-absent");
    assertThat(Checkout.installation().resolve("Config")).doesNotExist();
  }

  @Test
  void aCheckoutIsTheRootButNoProject() throws Exception {
    Path checkout = folder("Checkout/Config").getParent();
    Launcher plinth = in("Checkout").env("PLINTH_CHECKOUT", checkout);
    assertThat(projectOf(plinth)).isEqualTo(checkout);
    plinth.run("config", "set", "Game", "S", "K", "1").expect(2);
    assertThat(projectOf(plinth.in(work.project()))).isEqualTo(work.project());
  }

  @Test
  void theNearestProjectOfAnyKindWins() throws Exception {
    work.file("Game/Sources/Config/DefaultGame.ini", "[Plinth.Window]")
        .file("Game/Other/Config/DefaultGame.ini", "[S]");
    BundleJar.bundle("library").writeTo(folder("Game/Other/Binaries").resolve("library.jar"));
    BundleJar.bundle("game")
        .imports("dev.plinth.game")
        .writeTo(folder("Game/Built/Binaries").resolve("game.jar"));
    assertThat(projectOf(in("Game/Sources/src"))).isEqualTo(folder("Game/Sources"));
    assertThat(projectOf(in("Game/Built/Content"))).isEqualTo(folder("Game/Built"));
    assertThat(projectOf(in("Game/Other"))).isEqualTo(work.project());
  }

  @Test
  void whatProjectNewMadeIsFoundWhateverBecomesOfItsConfig() throws Exception {
    Launcher.plinth("project", "new", "Pong", "--out", work.root().resolve("pong")).run().expect(0);
    work.file("pong/Config/DefaultGame.ini", "");
    assertThat(projectOf(in("pong/src/main"))).isEqualTo(folder("pong"));
  }

  @Test
  void soAreTheProjectsOfEachRelease() throws Exception {
    List<Path> projects = new ArrayList<>();
    for (Path release : Folders.list(Checkout.shared("released").toRealPath())) {
      Stream.of("projects/catch", "Bricks")
          .map(release::resolve)
          .filter(Files::isDirectory)
          .forEach(projects::add);
    }
    assertThat(projects).isNotEmpty();
    for (Path project : projects) {
      assertThat(projectOf(Launcher.plinth().in(project))).isEqualTo(project);
    }
  }

  @Test
  void aFolderThatAllUsersShareIsNoProject() throws Exception {
    work.file("Game/Shared/Stray.uproject", "{}");
    Files.setAttribute(folder("Game/Shared"), "unix:mode", 01777);
    assertThat(projectOf(in("Game/Shared/mine"))).isEqualTo(work.project());
  }

  @Test
  void whatIsNamedWinsAndARootWithConfigStillStandsIn() throws Exception {
    assertThat(projectOf(in("Game").env("PLINTH_PROJECT", folder("Named"))))
        .isEqualTo(folder("Named"));
    assertThat(projectOf(in("Game").env("PLINTH_JAVA_OPTS", "-Dplinth.project=" + folder("Named"))))
        .isEqualTo(folder("Named"));

    Launcher plinth = in("Game").env("PLINTH_ROOT", folder("Root"));
    assertThat(projectOf(plinth)).isEqualTo(work.project());
    folder("Root/Config");
    assertThat(projectOf(plinth)).isEqualTo(folder("Root"));
    assertThat(plinth.run("config", "get", "Game", "S", "K").expect(1).err())
        .contains("config-project-unnamed");
    assertThat(projectOf(in("Game/Root/Sub").env("PLINTH_ROOT", folder("Game/Root"))))
        .isEqualTo(folder("Game/Root"));
  }

  @Test
  void runPlaysTheFoundGameAndNotTheSample() throws Exception {
    Files.copy(
        Checkout.installation().resolve("Samples/Bricks/Binaries/sample-bricks.jar"),
        folder("Mine/Binaries").resolve("game.jar"));
    Checkout.copySampleContent("Bricks", folder("Mine"));
    in("Mine/Content").run("run", "--platform", "Generic", "--frames", 1, "--fast").expect(0);
    in("Game").run("run", "--platform", "Generic", "--frames", 1, "--fast").expect(2);
  }

  @Test
  void theShellLoadsAProjectsCodeOnlyWhenItIsNamed() throws Exception {
    Path mark = work.root().resolve("ran");
    BundleJar.bundle("game")
        .imports("dev.plinth", "dev.plinth.command")
        .declares(CommandSet.class, "tool.Tool", "own")
        .code(
            """
            package tool;
            import dev.plinth.command.*;
            import java.util.Map;
            import java.util.function.Supplier;
            public class Tool implements CommandSet {
              static { new java.io.File("%s").mkdir(); }
              public Map<String, Supplier<Command>> commands() { return Map.of(); }
            }
            """
                .formatted(mark))
        .writeTo(folder("Game/Binaries").resolve("game.jar"));
    String lines = "help\nown\nplatform:watch --count 0\nhelp\npaths project\n";
    Outcome found = in("Game/Binaries").pipe(lines).expect(0);
    assertThat(found.out()).endsWith(work.project() + "\n");
    assertThat(found.err()).contains("project-not-loaded");
    assertThat(mark).doesNotExist();

    assertThat(in("Game").pipe(lines, "--project", ".").err()).doesNotContain("project-not-loaded");
    assertThat(mark).exists();
  }
}
