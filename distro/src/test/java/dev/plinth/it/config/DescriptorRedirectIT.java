package dev.plinth.it.config;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.plinth.host.Host;
import dev.plinth.platform.PlatformRegistry;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DescriptorRedirectIT {
  @Test
  void platformInfoShowsWhatARedirectPointsTo(@TempDir Path root) throws IOException {
    Workspace work =
        new Workspace(root)
            .file(
                "Platforms/Toy/Config/DataDrivenPlatformInfo.ini",
                "[DataDrivenPlatformInfo]",
                "bSupportsTouch=!ini:Engine:Toy:Screen:bPlain")
            .file("Game/Config/Toy/ToyEngine.ini", "[Screen]", "bPlain=False");
    assertThat(work.run("platform info Toy").expect(0).out()).contains("bSupportsTouch=true");
  }

  @Test
  void theRegistryFollowsItTooAndThenAllocatesNothing(@TempDir Path root) throws Exception {
    String descriptor = "/Config/DataDrivenPlatformInfo.ini";
    Workspace work =
        new Workspace(root)
            .file("Platforms/Box" + descriptor, "[DataDrivenPlatformInfo]", "bSupportsTouch=true")
            .file(
                "Platforms/Toy" + descriptor,
                "[DataDrivenPlatformInfo]",
                "bSupportsTouch=ini:Engine:Toy:Screen:bTouch",
                "bCanUseCrashReporter=!ini:Engine:Toy:Screen:bTouch",
                "bSupportsGamepad=ini:Engine:Toy:Screen:bUnset")
            .file("Game/Config/Toy/ToyEngine.ini", "[Screen]", "bTouch=True");
    try (Host host = work.host().follow(false).start()) {
      PlatformRegistry registry = host.engine().platforms();
      assertThat(names(registry, "bsupportstouch")).containsExactly("Box", "Toy");
      assertThat(names(registry, "bCanUseCrashReporter")).containsExactly("Box");
      assertThat(names(registry, "bSupportsGamepad")).isEmpty();

      ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
      int calls = 100_000;
      int found = 0;
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < calls; i++) {
        found += registry.withCapability("bSupportsTouch").size();
      }
      assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(calls);
      assertThat(found).isEqualTo(2 * calls);

      work.file("Game/Config/Toy/ToyEngine.ini", "[Screen]", "bTouch=False");
      eventually("the edit shows", () -> names(registry, "bSupportsTouch").equals(List.of("Box")));

      work.file(
          "Platforms/Ark" + descriptor,
          "[DataDrivenPlatformInfo]",
          "bSupportsTouch=!ini:Engine:Toy:Screen:bTouch");
      host.deployments().rescan();
      assertThat(names(registry, "bSupportsTouch")).containsExactly("Ark", "Box");
    }
  }

  private static List<String> names(PlatformRegistry registry, String capability) {
    return registry.withCapability(capability).stream()
        .map(platform -> platform.name().toString())
        .toList();
  }
}
