package dev.plinth.it.porting;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.hal.PlatformTime;
import dev.plinth.host.Host;
import dev.plinth.it.host.Toys;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EmbeddingIT {
  /** Knows only OSGi's launch API, and so reaches the engine by reflection. */
  private static final String CONTAINER =
      """
      import org.osgi.framework.*;
      void main(String[] arguments) throws Exception {
        var framework = ServiceLoader.load(org.osgi.framework.launch.FrameworkFactory.class).findFirst().orElseThrow()
            .newFramework(Map.of("org.osgi.framework.storage", "storage"));
        framework.start();
        BundleContext context = framework.getBundleContext();
        List<Bundle> bundles = new ArrayList<>();
        for (String jar : arguments) {
          bundles.add(context.installBundle(Path.of(jar).toUri().toString()));
        }
        for (Bundle bundle : bundles) {
          bundle.start();
        }
        IO.println(framework.getSymbolicName());
        Bundle core = bundles.get(2);
        Object extender = context.getService(context.getAllServiceReferences("dev.plinth.deploy.Extender", null)[0]);
        var settle = core.loadClass("dev.plinth.deploy.Extender").getMethod("settle");
        settle.invoke(extender);
        Class<?> part = core.loadClass("dev.plinth.hal.PlatformTime");
        Object hal = context.getService(context.getAllServiceReferences("dev.plinth.hal.Hal", null)[0]);
        Object time = core.loadClass("dev.plinth.hal.Hal").getMethod("get", Class.class).invoke(hal, part);
        IO.println("clock " + part.getMethod("nanos").invoke(time));
        IO.println("services " + context.getAllServiceReferences(null, "(plinth.platform=Toy)").length);
        bundles.getLast().uninstall();
        settle.invoke(extender);
        try {
          part.getMethod("nanos").invoke(time);
        } catch (java.lang.reflect.InvocationTargetException e) {
          IO.println(e.getCause().getMessage());
        }
        framework.stop();
        framework.waitForStop(0);
      }
      """;

  @TempDir Path one;
  @TempDir Path two;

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

  @ParameterizedTest
  @CsvSource({
    "plinth/lib/org.apache.felix.framework.jar,org.apache.felix.framework",
    "equinox.jar,org.eclipse.osgi"
  })
  void theEngineRunsInAForeignContainer(String framework, String name) throws Exception {
    Path lib = Checkout.installation().resolve("lib");
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    Launcher container =
        Launcher.of(
                java,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                Checkout.installation().resolveSibling(framework),
                Files.writeString(one.resolve("Container.java"), CONTAINER))
            .in(one);
    String out =
        container
            .run(
                lib.resolve("picocli.jar"),
                lib.resolve("gson.jar"),
                lib.resolve("plinth-engine-core.jar"),
                lib.resolve("plinth-engine-commands.jar"),
                lib.resolve("plinth-shader-platforms.jar"),
                lib.resolve("plinth-porting-kit.jar"),
                Toys.clock("Toy", 42, "[ShaderPlatform TOY_SM5]").writeTo(one.resolve("toy.jar")))
            .expect(0)
            .out();
    assertThat(out).startsWith(name + "\nclock 42\nservices 4\nToy was removed");
  }
}
