package dev.plinth.platform.linux;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.platform.Descriptor;
import dev.plinth.platform.HostFacts;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinuxDescriptorTest {
  private static PlatformInfo descriptor() throws IOException {
    try (InputStream in = Files.newInputStream(Path.of("src/main/resources", Descriptor.PATH))) {
      return Descriptor.read(PlatformName.of("Linux"), in, Descriptor.PATH);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "linux, amd64, true",
    "linux, aarch64, true",
    "linux, arm, false",
    "freebsd, amd64, false"
  })
  void itRunsOnlyWhereItsCallsExist(String system, String architecture, boolean runs)
      throws IOException {
    String filter = descriptor().hostFilter().orElseThrow();
    assertThat(new HostFacts(system, architecture, "1").matches(filter)).isEqualTo(runs);
  }

  @Test
  void itIsPublicAndInheritsFromUnix() throws IOException {
    PlatformInfo info = descriptor();
    assertThat(info.declaresConfidential()).isFalse();
    assertThat(info.iniParent()).contains(PlatformName.of("Unix"));
    assertThat(info.aliases()).containsExactly("LinuxArm64");
    assertThat(info.groups()).containsExactly("Desktop", "Unix");
  }
}
