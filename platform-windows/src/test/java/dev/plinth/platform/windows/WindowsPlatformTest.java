package dev.plinth.platform.windows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.platform.Descriptor;
import dev.plinth.platform.HostFacts;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import dev.plinth.platform.Section;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What needs no kernel32, and so runs on any system. */
class WindowsPlatformTest {
  private static PlatformInfo descriptor() throws IOException {
    try (InputStream in = Files.newInputStream(Path.of("src/main/resources", Descriptor.PATH))) {
      return Descriptor.read(PlatformName.of("Windows"), in, Descriptor.PATH);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "windows 11, amd64, true",
    "windows server 2022, amd64, true",
    "windows 11, aarch64, false",
    "windows 10, x86, false",
    "linux, amd64, false"
  })
  void itRunsOnlyWhereItsCallsExist(String system, String architecture, boolean runs)
      throws IOException {
    String filter = descriptor().hostFilter().orElseThrow();
    assertThat(new HostFacts(system, architecture, "1").matches(filter)).isEqualTo(runs);
  }

  @Test
  void itIsPublicAndAnswersToUnrealsBuildNames() throws IOException {
    PlatformInfo info = descriptor();
    assertThat(info.declaresConfidential()).isFalse();
    assertThat(info.aliases()).containsExactly("Win32", "Win64");
    assertThat(info.sections("ShaderPlatform"))
        .extracting(Section::name)
        .containsExactly("PCD3D_SM5", "PCD3D_SM6", "PCVULKAN_SM5");
  }

  @ParameterizedTest
  @ValueSource(strings = {"CON", "nul.sav", "Game/com1", "aux/slot", "Game/LPT9.tar.gz"})
  void aSaveIsNeverWrittenToADevice(String name) {
    assertThatThrownBy(() -> new WindowsPlatformFile(null).write(name, new byte[1]))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("device");
  }
}
