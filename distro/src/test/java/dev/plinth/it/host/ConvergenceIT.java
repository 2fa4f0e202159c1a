package dev.plinth.it.host;

import static dev.plinth.testing.BundleJar.bundle;
import static dev.plinth.testing.BundleJar.platform;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.host.Host;
import dev.plinth.internal.Folders;
import dev.plinth.platform.Platform;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Eventually;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.osgi.framework.ServiceReference;

/** With whole files, the state depends on the folder's contents and never on how they got there. */
class ConvergenceIT {
  private static final List<BundleJar> JARS =
      List.of(
          platform("A", "[ShaderPlatform A1]"),
          platform("A", "[ShaderPlatform A2]").version("2"),
          platform("a", "Tie=1").version("2"),
          platform("A", "IniParent=B").version("3"),
          platform("A").version("4").imports("sdk"),
          platform("B", "IniParent=A", "[ShaderPlatform B1]"),
          platform("B", "bIsConfidential=true").version("2").imports("sdk.extra"),
          platform("C", "BorrowHalFrom=B"),
          platform("D", "BorrowHalFrom=C", "IniParent=A"),
          platform("E", "bIsConfidential=maybe"),
          bundle("sdk").header("Export-Package", "sdk"),
          bundle("sdk").version("2").header("Export-Package", "sdk;version=2"),
          bundle("extra").header("Export-Package", "sdk.extra").imports("sdk"));

  @Property(seed = "2027", tries = 25, shrinking = ShrinkingMode.OFF)
  void anySequenceEndsLikeAColdStart(@ForAll long seed) throws Exception {
    Random random = new Random(seed);
    Path root = Files.createTempDirectory("plinth-convergence");
    try (Host live = Host.builder().root(root).start()) {
      for (int step = 0; step < 30; step++) {
        Path file = root.resolve("Platforms/f" + random.nextInt(7) + ".jar");
        if (random.nextInt(4) == 0) {
          Files.deleteIfExists(file);
        } else {
          JARS.get(random.nextInt(JARS.size())).writeTo(file);
        }
        if (random.nextBoolean()) {
          live.deployments().rescan();
        }
      }
      dropLastGoodVersions(live);
      try (Host cold = Host.builder().root(root).follow(false).start()) {
        assertThat(picture(live)).isEqualTo(picture(cold));
      }
    } finally {
      Folders.delete(root);
    }
  }

  /** A last good version is history by design, so such a file is taken out and put back. */
  private static void dropLastGoodVersions(Host live) throws Exception {
    Eventually.eventually(
        "no last good version serves",
        () -> {
          live.deployments().rescan();
          var held =
              live.deployments().list().stream()
                  .filter(entry -> entry.lastGood().isPresent())
                  .findFirst();
          if (held.isPresent()) {
            Path away =
                Files.move(held.get().file(), held.get().file().resolveSibling("away.part"));
            live.deployments().rescan();
            Files.move(away, held.get().file());
          }
          return held.isEmpty();
        });
  }

  private static List<String> picture(Host host) throws Exception {
    List<String> lines = new ArrayList<>();
    host.deployments()
        .list()
        .forEach(
            e ->
                lines.add(
                    Folders.name(e.file())
                        + " "
                        + e.state()
                        + " "
                        + e.confidential()
                        + " "
                        + e.reason()));
    for (Platform platform : host.engine().platforms().all()) {
      lines.add(
          platform
              + " "
              + platform.iniChain()
              + " "
              + platform.isConfidential()
              + " "
              + platform.info());
    }
    ServiceReference<?>[] services =
        host.context().getAllServiceReferences(null, "(plinth.platform=*)");
    for (ServiceReference<?> service : services == null ? new ServiceReference<?>[0] : services) {
      lines.add(
          List.of((String[]) service.getProperty("objectClass"))
              + " "
              + service.getProperty("name")
              + " "
              + service.getBundle().getSymbolicName()
              + " "
              + service.getBundle().getVersion());
    }
    lines.sort(null);
    return lines;
  }
}
