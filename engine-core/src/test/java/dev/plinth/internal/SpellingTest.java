package dev.plinth.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
  @ParameterizedTest
  @CsvSource({
    "Andriod, Android, true", "Win46, Win64, true", "Windos, Windows, true",
        "Window, Windows, true", "Linus, Linux, true",
    "Macc, Mac, true", "Mca, Mac, true", "UseVSync, bUseVSync, true", "WINDOWS, Windows, false",
        "Max, Mac, false",
    "Win65, Win64, false", "Linux2, Linux, false", "LinuxX, Linux, false", "SizeY, SizeX, false",
        "sizey, SizeX, false",
    "Slot11, Slot1, false", "Wind, Windows, false", "ba, ab, false", "'', Linux, false"
  })
  void aSlipIsOneWrongStrokeAndNoSibling(String typed, String name, boolean slip) {
    assertThat(Spelling.slipFor(typed, List.of(name), 5).isPresent()).isEqualTo(slip);
  }
}
