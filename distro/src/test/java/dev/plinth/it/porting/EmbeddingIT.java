package dev.plinth.it.porting;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.hal.PlatformTime;
import dev.plinth.host.Host;
import dev.plinth.it.host.Toys;
import dev.plinth.paths.Directories;
import dev.plinth.testing.Checkout;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddingIT {
  @TempDir Path one;
  @TempDir Path two;

  @Test
  void aHostWithoutAnInstallationRefusesWhatNeedsOneAndWritesNothing() throws Exception {
    // The name is what marks a home that was put together from a class path.
    Path home = Files.createSymbolicLink(one.resolve("plinth-embedded"), Checkout.installation());
    Path project = Checkout.installation().resolve("Samples/Gradient");
    String out = two.resolve("out").toString();
    try (Host host =
        Host.builder()
            .property(Directories.HOME, home.toString())
            .root(Checkout.installation())
            .project(project)
            .follow(false)
            .start()) {
      for (List<String> command :
          List.of(
              List.of("platform", "new", "Toy", "--out", out),
              List.of("project", "new", "Toy", "--out", out),
              List.of("stage", "--platform", "Generic", "--out", out))) {
        StringWriter said = new StringWriter();

        assertThat(host.execute(command, new PrintWriter(said), new PrintWriter(said)))
            .isEqualTo(2);

        assertThat(said.toString()).contains("needs a real installation", "[installation-broken]");
        assertThat(two).isEmptyDirectory();
      }
    }
  }

  @Test
  void twoHostsInOneJvmDoNotInterfere() throws Exception {
    Toys.clock("Toy", 1).writeTo(one.resolve("Platforms/toy.jar"));
    Toys.clock("Toy", 2).writeTo(two.resolve("Platforms/toy.jar"));
    try (Host second = Host.builder().root(two).start()) {
      PlatformTime clock = second.engine().platforms().require("Toy").hal().get(PlatformTime.class);
      try (Host first = Host.builder().root(one).start()) {
        assertThat(first.engine().platforms().require("Toy").hal().get(PlatformTime.class).nanos())
            .isEqualTo(1);
        Files.delete(one.resolve("Platforms/toy.jar"));
        eventually(
            "the first loses its platform", () -> first.engine().platforms().all().isEmpty());
      }
      assertThat(clock.nanos()).isEqualTo(2);
      Toys.clock("Late", 3).writeTo(two.resolve("Platforms/late.jar"));
      eventually(
          "the second still follows its folder",
          () -> second.engine().platforms().find("Late").isPresent());
    }
  }
}
