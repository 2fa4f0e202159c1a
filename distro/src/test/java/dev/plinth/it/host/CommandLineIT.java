package dev.plinth.it.host;

import static dev.plinth.testing.BundleJar.platform;
import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.plinth.internal.Folders;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import dev.plinth.testing.Running;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real script, in processes of its own. */
class CommandLineIT {
  @TempDir Path root;
  @TempDir Path elsewhere;
  private Launcher plinth;
  private Path toy;

  @BeforeEach
  void launcher() {
    plinth = Launcher.plinth("--root", root).env("PLINTH_RUN_DIR", elsewhere.resolve("run"));
    toy = root.resolve("Platforms/toy.jar");
  }

  @Test
  void theInstallationListsItsPlatformsWithNoWarning() throws Exception {
    Outcome outcome = Launcher.plinth().env("JAVA_HOME", "").run("platform", "list").expect(0);
    assertThat(outcome.out())
        .containsPattern("Linux .* active")
        .containsPattern("Windows .* active");
    assertThat(outcome.err()).isEmpty();
  }

  @Test
  void aQueryListsBadFilesTooTakesOptionsAnywhereAndWritesNothing() throws Exception {
    platform("Toy", "bIsConfidential=true ; NDA").writeTo(toy);
    JsonObject row =
        Launcher.plinth("--json", "platform")
            .run("list", "--root=" + root)
            .expect(0)
            .json()
            .getAsJsonArray()
            .get(0)
            .getAsJsonObject();
    assertThat(Stream.of("name", "state", "file"))
        .map(key -> row.get(key).getAsString())
        .containsExactly("Toy", "rejected", toy.toString());
    assertThat(row.get("reason").getAsString())
        .startsWith("Config/DataDrivenPlatformInfo.ini:2: bIsConfidential is 'true ; NDA'");
    assertThat(plinth.run("platform", "diag").expect(1).out()).contains("[confidential-malformed]");
    try (Stream<Path> files = Files.walk(root)) {
      assertThat(files).containsExactly(root, toy.getParent(), toy);
    }
  }

  @Test
  void wrongUsageIsOneLineAndExitsTwo() throws Exception {
    assertThat(plinth.run("platform", "lsit").expect(2).err())
        .isEqualTo("error: 'platform lsit' is no command; did you mean platform list? [usage]\n");
    assertThat(plinth.run("platform", "info").expect(2).err())
        .contains("NAME")
        .doesNotContain("\tat ");
    assertThat(plinth.run("platform", "list", "--root", "/no/such").expect(2).err())
        .contains("[path-absent]");
    assertThat(plinth.run("platform", "info", "Absent").expect(1).err())
        .contains("[platform-absent]");
  }

  @Test
  void addAndRemoveKeepWhatTheyReplace() throws Exception {
    Path first = platform("Toy").writeTo(elsewhere.resolve("1/toy.jar"));
    Path second = platform("Toy", "Mark=2").writeTo(elsewhere.resolve("2/toy.jar"));
    plinth.run("platform", "add", first).expect(0);
    assertThat(plinth.run("platform", "add", second).expect(0).out())
        .contains("Moved", "is active");
    assertThat(toy).hasSameBinaryContentAs(second);
    assertThat(root.resolve("Platforms/Toy/Saved/Removed/1/toy.jar")).hasSameBinaryContentAs(first);
    assertThat(plinth.run("platform", "remove", "TOY").expect(0).out())
        .contains("Removed/2/toy.jar");
    assertThat(root.resolve("Platforms/Toy/Saved/Removed/2/toy.jar"))
        .hasSameBinaryContentAs(second);
    assertThat(plinth.run("platform", "list", "--json").json().getAsJsonArray()).isEmpty();
  }

  @Test
  void addRefusesBytesThatAreNotUsableAndLeavesTheOldOnes() throws Exception {
    byte[] good = Files.readAllBytes(platform("Toy").writeTo(toy));
    Path offered = elsewhere.resolve("toy.jar");
    plinth.run("platform", "add", Files.writeString(offered, "garbage")).expect(2);
    Toys.withClock("Toy", "", "throw new IllegalStateException(\"broken\");")
        .version("2")
        .writeTo(offered);
    assertThat(plinth.run("platform", "add", offered).expect(1).out())
        .contains("is failed", "broken");
    assertThat(toy).hasBinaryContent(good);
    Path waiting = platform("Other").imports("vendor.sdk").writeTo(elsewhere.resolve("other.jar"));
    assertThat(plinth.run("platform", "add", waiting).expect(1).out()).contains("is waiting");
  }

  @Test
  void waitFollowsARunningHostAndFailsOnARejectedReplacement() throws Exception {
    try (Running shell = plinth.start()) {
      assertThat(shell.ask("platform:list")).contains("There is no platform");
      Toys.clock("Toy", 42).writeTo(toy);
      plinth.run("platform", "wait", "Toy").expect(0);
      assertThat(shell.ask("platform:info toy")).contains("42 ns");
      Files.writeString(toy, "garbage");
      assertThat(plinth.run("platform", "wait", "Toy").expect(1).out())
          .contains("last good version");
      assertThat(plinth.run("platform", "list").out()).contains("last good version");
      plinth.run("platform", "wait", "Never", "--timeout", "0.1").expect(1);
    }
  }

  @Test
  void watchTellsOfArrivalsAndRemovals() throws Exception {
    try (Running watch = plinth.start("platform", "watch", "--count", "2", "--json")) {
      eventually("it watches", () -> watch.err().contains("Watching"));
      platform("Toy").writeTo(toy);
      eventually(
          "it tells of the arrival",
          () -> watch.out().contains("\"event\":\"arrived\",\"name\":\"Toy\""));
      Files.delete(toy);
      assertThat(watch.finish().expect(0).out().lines())
          .hasSize(2)
          .last()
          .asString()
          .contains("removed");
    }
  }

  @Test
  void aQueriedProjectsCodeIsNotRun() throws Exception {
    Toys.withClock("Toy", "System.out.println(\"code ran\");", "return 1;")
        .writeTo(elsewhere.resolve("Game/Platforms/toy.jar"));
    assertThat(
            plinth
                .run("platform", "info", "Toy", "--project", elsewhere.resolve("Game"))
                .expect(0)
                .out())
        .contains("HAL Time")
        .doesNotContain("code ran");
  }

  @Test
  void theCacheIsPrivateAndGoesOnExitOnASignalOrWithTheNextRun() throws Exception {
    BundleJar.platform("Toy").writeTo(toy);
    Path runs = elsewhere.resolve("run/plinth-" + System.getProperty("user.name"));
    try (Running killed = plinth.start()) {
      killed.ask("lb");
      assertThat(Folders.list(runs).getFirst())
          .isDirectory()
          .satisfies(
              run ->
                  assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(run)))
                      .isEqualTo("rwx------"));
    }
    List<Path> left = Folders.list(runs);
    assertThat(left).isNotEmpty();
    try (Running ended = plinth.start()) {
      ended.ask("lb");
      assertThat(left).noneMatch(Files::exists);
      ended.process().toHandle().destroy();
      ended.process().waitFor();
    }
    assertThat(runs).isEmptyDirectory();
  }
}
