package dev.plinth.it.whole;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.internal.Folders;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import dev.plinth.testing.Running;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Machines and users that do not cooperate. */
class HardshipIT {
  @TempDir Path root;
  @TempDir Path elsewhere;

  @BeforeEach
  void onePlatform() throws Exception {
    BundleJar.platform("Toy").writeTo(root.resolve("Platforms/toy.jar"));
  }

  /** Runs a line of sh in which {@code plinth} is a function. */
  private Launcher sh(String line) {
    return Launcher.of(
            "sh",
            "-c",
            "P=$0 R=$1; plinth() { \"$P\" --root \"$R\" \"$@\"; }; " + line,
            Checkout.installation().resolve("bin/plinth"),
            root)
        .env("PLINTH_RUN_DIR", elsewhere.resolve("run"))
        .env("PLINTH_NO_CACHE", "1")
        .in(elsewhere);
  }

  private Path runs() {
    return elsewhere.resolve("run/plinth-" + System.getProperty("user.name"));
  }

  /** A limit on the size of files fails writes as a full disk does, and needs no privilege. */
  @Test
  void whenWritesFailNothingIsLostAndOnlyTheLargeFileSuffers() throws Exception {
    byte[] noise = new byte[300_000];
    new Random(1).nextBytes(noise);
    BundleJar.platform("Large").file("noise", noise).writeTo(root.resolve("Platforms/large.jar"));
    Path ini = Files.createDirectory(root.resolve("Config")).resolve("DefaultGame.ini");
    String before = "[S]\nK=old\n" + ";\n".repeat(150_000);
    Files.writeString(ini, before);
    assertThat(sh("ulimit -f 128; plinth config set Game S K new").run().expect(2).err())
        .contains("too large")
        .doesNotContain("\tat ");
    assertThat(Files.readString(ini).equals(before)).isTrue();
    assertThat(Folders.list(ini.getParent())).containsExactly(ini);
    assertThat(sh("ulimit -f 128; plinth platform list").run().expect(0).out())
        .containsPattern("Toy .* active")
        .contains("free space");
  }

  @Test
  void aResultThatCannotBeWrittenIsNoSuccess() throws Exception {
    assertThat(sh("plinth platform list >/dev/full").run().expect(2).err()).contains("[io]");
  }

  @Test
  void aReadOnlyRootServesAndItsLogGoesToTheUsersFolder() throws Exception {
    for (Path folder : new Path[] {root.resolve("Platforms"), root}) {
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("r-xr-xr-x"));
    }
    Outcome outcome =
        sh("plinth")
            .env("HOME", elsewhere)
            .env("XDG_CONFIG_HOME", elsewhere.resolve("settings"))
            .pipe("platform:list\nuninstall test.toy\nplatform:list\n")
            .expect(0);
    assertThat(outcome.out()).containsPattern("Toy .* active");
    assertThat(outcome.err()).isEmpty();
    assertThat(Folders.list(root)).containsExactly(root.resolve("Platforms"));
    try (Stream<Path> files = Files.walk(elsewhere)) {
      assertThat(files).anyMatch(file -> file.endsWith("Saved/Logs/Plinth.log"));
    }
  }

  @Test
  void twoHostsOnOneRootBothFollowIt() throws Exception {
    Launcher plinth = Launcher.plinth("--root", root);
    try (Running one = plinth.start();
        Running two = plinth.start()) {
      assertThat(one.ask("platform:list")).isEqualTo(two.ask("platform:list"));
      plinth
          .run("platform", "add", BundleJar.platform("Late").writeTo(elsewhere.resolve("late.jar")))
          .expect(0);
      assertThat(one.ask("log:list")).isEqualTo(two.ask("log:list")).contains("LogLate");
      one.finish().expect(0);
      assertThat(two.ask("platform:info Late")).contains("LogLate");
    }
  }

  @Test
  void aClosedPipeEndsTheShellQuietly() throws Exception {
    Outcome outcome = sh("yes platform:list | plinth | head -1").run().expect(0);
    assertThat(outcome.out()).startsWith("NAME");
    assertThat(outcome.err().lines()).allMatch(line -> line.startsWith("yes:"));
    assertThat(runs()).isEmptyDirectory();
  }

  @Test
  void controlCEndsAWaitAndLeavesNothing() throws Exception {
    // A test that runs in the background would otherwise hand down an ignored SIGINT.
    try (Running watch =
        sh("exec env --default-signal=INT \"$P\" --root \"$R\" platform watch").start()) {
      eventually("it watches", () -> watch.err().contains("Watching"));
      Launcher.of("sh", "-c", "kill -INT " + watch.process().pid()).run().expect(0);
      assertThat(watch.finish().expect(130).err().lines()).hasSize(1);
    }
    assertThat(runs()).isEmptyDirectory();
  }
}
