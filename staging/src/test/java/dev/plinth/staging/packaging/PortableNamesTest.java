package dev.plinth.staging.packaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PortableNamesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          Bricks               | Bricks
          Zoë's Café 2.0       | Zoë's Café 2.0
          ブロック             | ブロック
          Bricks: The Return!  | Bricks The Return
          $(rm x) & %PATH%; ^  | rm x PATH
          --help               | help
          .hidden.             | hidden
          ???                  | Game
          con                  | Game con
          """)
  void aGamesNameBecomesOneThatNoShellReads(String game, String expected) {
    assertThat(PortableNames.of(game)).isEqualTo(expected);
  }

  @Test
  void aLongNameIsCutAndALineEndIsASpace() {
    assertThat(PortableNames.of("é".repeat(300))).hasSize(60);
    assertThat(PortableNames.of("a\r\nb")).isEqualTo("a b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a/what?.png", "a:b/c", "a/aux.wav", "a/b./c", "A/Console.PNG"})
  void aPathThatThePlayerCannotHaveIsRefused(String path) {
    List<String> fine = List.of("a/console.png", "a/auxiliary.wav", "a/b & c (1).txt");
    assertThatCode(() -> PortableNames.requireFitForCmd(fine)).doesNotThrowAnyException();
    assertThatThrownBy(() -> PortableNames.requireFitForCmd(List.of(fine.getFirst(), path)))
        .hasMessageContaining(path);
  }
}
