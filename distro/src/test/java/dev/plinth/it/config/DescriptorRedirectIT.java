package dev.plinth.it.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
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
}
