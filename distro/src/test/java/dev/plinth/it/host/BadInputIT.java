package dev.plinth.it.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.State;
import dev.plinth.internal.Folders;
import dev.plinth.platform.Descriptor;
import dev.plinth.platform.Platform;
import dev.plinth.testing.BundleJar;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.RandomAccessFile;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BadInputIT extends HostFixture {
  static Stream<Arguments> badFiles() {
    byte[] whole =
        BundleJar.platform("Bad").file("filler", "some text that is stored first").bytes();
    byte[] damaged = whole.clone();
    Arrays.fill(damaged, 60, 70, (byte) 0);
    return Stream.of(
        arguments("bundle-incomplete", State.REJECTED, new byte[0]),
        arguments("bundle-incomplete", State.REJECTED, Arrays.copyOf(whole, whole.length / 2)),
        arguments("bundle-incomplete", State.REJECTED, damaged),
        arguments("bundle-header", State.REJECTED, new BundleJar().file("a", "b").bytes()),
        arguments("bundle-header", State.REJECTED, bad().without("Plinth-Platform").bytes()),
        arguments("bundle-header", State.REJECTED, bad().version("one").bytes()),
        arguments("bundle-header", State.REJECTED, bad().imports("a", "a").bytes()),
        arguments(
            "platform-name", State.REJECTED, bad().header("Plinth-Platform", "../Bad").bytes()),
        arguments("descriptor-absent", State.REJECTED, bad().without(Descriptor.PATH).bytes()),
        arguments("descriptor-section", State.REJECTED, bad().file(Descriptor.PATH, "").bytes()),
        arguments(
            "confidential-malformed", State.REJECTED, bad("bIsConfidential=true ; NDA").bytes()),
        arguments(
            "bundle-activator",
            State.REJECTED,
            bad().header("Bundle-Activator", "bad.Start").bytes()),
        arguments("chain-cycle", State.REJECTED, bad("IniParent=Bad").bytes()),
        arguments("import-absent", State.WAITING, bad().imports("vendor.sdk").bytes()),
        arguments(
            "api-version",
            State.WAITING,
            bad().imports("dev.plinth.hal;version=\"[9,10)\"").bytes()),
        arguments(
            "java-too-old",
            State.WAITING,
            bad()
                .header("Require-Capability", "osgi.ee;filter:=\"(&(osgi.ee=JavaSE)(version=99))\"")
                .bytes()));
  }

  private static BundleJar bad(String... lines) {
    return BundleJar.platform("Bad", lines);
  }

  @ParameterizedTest(name = "{index} {0}")
  @MethodSource("badFiles")
  void aBadFileHarmsOnlyItselfIsListedWithItsCauseAndCanBeRemoved(
      String code, State state, byte[] bytes) throws Exception {
    drop("good.jar", BundleJar.platform("Good"));
    Platform good = platform("Good");
    Files.write(platforms.resolve("bad.jar"), bytes);
    host.deployments().rescan();
    Deployment entry = entry("bad.jar").orElseThrow();
    assertThat(entry.state()).isEqualTo(state);
    assertThat(entry.problem().orElseThrow().code()).isEqualTo(code);
    assertThat(registry.all()).containsExactly(good);
    PrintWriter out = new PrintWriter(new StringWriter());
    assertThat(host.execute(List.of("platform", "remove", "bad.jar"), out, out)).isZero();
    assertThat(host.deployments().list()).map(Deployment::name).containsExactly("Good");
  }

  @Test
  void aHalfCopiedJarCountsAsConfidentialAndActivatesOnceWhole() throws Exception {
    byte[] whole = BundleJar.platform("Toy").bytes();
    try (OutputStream out = Files.newOutputStream(platforms.resolve("toy.jar"))) {
      out.write(whole, 0, 100);
      assertThat(await("toy.jar", State.REJECTED).confidential()).isTrue();
      out.write(whole, 100, whole.length - 100);
    }
    assertThat(await("toy.jar", State.ACTIVE).confidential()).isFalse();
  }

  @Test
  void hiddenAndTemporaryFilesAreIgnored() throws Exception {
    for (String name :
        List.of(
            "toy.jar.part",
            "toy.jar~",
            ".DS_Store",
            ".toy.jar",
            "toy.jar.crdownload",
            "Thumbs.db")) {
      Files.write(platforms.resolve(name), BundleJar.platform("Toy").bytes());
    }
    host.deployments().rescan();
    assertThat(host.deployments().list()).isEmpty();
  }

  @Test
  void aMissingImportIsOneSentenceAndMendsItselfWhenTheLibraryArrives() throws Exception {
    drop("old.jar", BundleJar.bundle("sdk").header("Export-Package", "vendor.sdk;version=1.2"));
    assertThat(
            drop("toy.jar", BundleJar.platform("Toy").imports("vendor.sdk;version=\"[2,3)\""))
                .reason())
        .isEqualTo(
            "it needs the package vendor.sdk in version 2.0.0 up to 3.0.0, but sdk has version 1.2.0; drop a matching version into Platforms/");
    drop(
        "new.jar",
        BundleJar.bundle("sdk")
            .version("2")
            .header("Export-Package", "vendor.sdk;version=2.1")
            .header("Bundle-Activator", "never.Run"));
    assertThat(List.of("old.jar", "new.jar", "toy.jar"))
        .map(this::state)
        .containsOnly(State.ACTIVE);
    delete("new.jar");
    assertThat(state("toy.jar")).isEqualTo(State.WAITING);
    assertThat(registry.all()).isEmpty();
  }

  @Test
  void filesPastTheLimitsAreRefused() throws Exception {
    try (RandomAccessFile sparse =
        new RandomAccessFile(platforms.resolve("huge.jar").toFile(), "rw")) {
      sparse.setLength((4L << 30) + 1);
    }
    assertThat(
            drop(
                    "long.jar",
                    BundleJar.platform("Long").file(Descriptor.PATH, new byte[(64 << 20) + 1]))
                .reason())
        .contains("64 MiB");
    assertThat(entry("huge.jar").orElseThrow().reason()).contains("4 GiB");
  }

  @Test
  void theDroppedFileIsNeverHeldOpen() throws Exception {
    Path descriptors = Path.of("/proc/self/fd");
    assumeTrue(Files.isDirectory(descriptors), "this system does not list a process's open files");
    drop("toy.jar", Toys.clock("Toy", 1));
    assertThat(clock("Toy").nanos()).isEqualTo(1);
    assertThat(Folders.list(descriptors))
        .map(BadInputIT::target)
        .isNotEmpty()
        .noneMatch(path -> path.startsWith(platforms));
  }

  private static Path target(Path link) {
    try {
      return Files.readSymbolicLink(link);
    } catch (IOException closedMeanwhile) {
      return link;
    }
  }
}
