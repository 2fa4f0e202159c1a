package dev.plinth.bench.host;

import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Sources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** The same trivial plugin, with one class and one imported package, in the form of each host. */
final class Plugins {
  private final Map<String, byte[]> classes;

  Plugins(int most) {
    classes =
        Sources.compile(
            IntStream.range(0, most)
                .boxed()
                .<String>mapMulti(
                    (i, sources) -> {
                      sources.accept(
                          """
                          package p%1$d;
                          public class P%1$dPlatformTime implements dev.plinth.hal.PlatformTime {
                            public long nanos() { return %1$d; }
                            public java.time.Instant now() { return java.time.Instant.EPOCH; }
                            public void sleep(long nanos) {}
                          }
                          """
                              .formatted(i));
                      sources.accept(
                          "package p%1$d; public class Clock implements java.util.function.LongSupplier { public long getAsLong() { return %1$d; } }"
                              .formatted(i));
                    })
                .toArray(String[]::new));
  }

  BundleJar platform(int i) {
    BundleJar jar =
        BundleJar.platform(
            "P" + i,
            "PlatformGroupName=Desktop",
            "bSupportsGamepad=true",
            "[ShaderPlatform P" + i + "_SM5]",
            "Language=Vulkan");
    return with(jar.imports("dev.plinth.hal"), "p%1$d/P%1$dPlatformTime.class".formatted(i));
  }

  /** A delayed component, so that SCR loads no class either. */
  BundleJar component(int i) {
    String xml =
        """
        <scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.3.0" name="p%1$d">
          <implementation class="p%1$d.Clock"/>
          <service><provide interface="java.util.function.LongSupplier"/></service>
        </scr:component>
        """
            .formatted(i);
    return with(
        BundleJar.bundle("p" + i)
            .imports("org.osgi.framework")
            .header("Service-Component", "OSGI-INF/c.xml")
            .file("OSGI-INF/c.xml", xml),
        "p" + i + "/Clock.class");
  }

  BundleJar pf4j(int i) {
    return with(
        new BundleJar()
            .header("Plugin-Id", "p" + i)
            .header("Plugin-Version", "1.0.0")
            .file("META-INF/extensions.idx", "p" + i + ".Clock\n"),
        "p" + i + "/Clock.class");
  }

  /** Writes so many of each form, into {@code Platforms}, {@code deploy} and {@code plugins}. */
  void write(Path root, int count) throws IOException {
    for (int i = 0; i < count; i++) {
      platform(i).writeTo(root.resolve("Platforms/p" + i + ".jar"));
      component(i).writeTo(root.resolve("deploy/p" + i + ".jar"));
      pf4j(i).writeTo(root.resolve("plugins/p" + i + ".jar"));
    }
  }

  private BundleJar with(BundleJar jar, String entry) {
    return jar.file(entry, Objects.requireNonNull(classes.get(entry)));
  }
}
