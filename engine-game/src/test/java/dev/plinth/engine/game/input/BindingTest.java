package dev.plinth.engine.game.input;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.ini.StructValue;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BindingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "(Key=A) | lacks its AxisName | input-binding",
        "(AxisName=Move) | lacks its Key | input-binding",
        "(AxisName=Move,Key=A,Scale=far) | is no number | input-binding",
        "(AxisName=Move,Key=Spacebr) | did you mean SpaceBar? | input-key"
      })
  void aWrongMappingIsNamed(String mapping, String message, String code) {
    assertThatThrownBy(() -> Binding.of("AxisName", StructValue.parse(mapping)))
        .hasMessageContainingAll(message, "[" + code + "]");
  }
}
