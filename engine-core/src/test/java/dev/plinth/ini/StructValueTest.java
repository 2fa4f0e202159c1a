package dev.plinth.ini;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StructValueTest {
  @Test
  void readsNestedFieldsInAnyLetterCase() {
    StructValue value =
        StructValue.parse(
            "( Name = \"a,\\\")\" ,Keys=,Inner=(X=1.5,L=(p,q)),Label=INVTEXT(\"x,y\"),Ref=Class'\"/A/B\"',)");
    assertThat(value.text("name")).contains("a,\")");
    assertThat(value.text("Keys")).contains("");
    assertThat(value.field("inner").orElseThrow().number("x", 0)).isEqualTo(1.5);
    assertThat(value.field("Inner").flatMap(inner -> inner.field("L")).orElseThrow().items())
        .extracting(StructValue::text)
        .containsExactly("p", "q");
    assertThat(value.text("Label").map(IniValues::toDisplayText)).contains("x,y");
    assertThat(value.text("Ref")).contains("Class'\"/A/B\"'");
    assertThat(value.items()).hasSize(5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"(", "(A=1", "(A=\"x)", "(A=1) x", "(A=\"x\"y)", "(A=f(1)"})
  void refusesWhatIsNotClosed(String text) {
    assertThatThrownBy(() -> StructValue.parse(text)).hasMessageContaining("struct-malformed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"(A=1,a=2)", "(A=/Game/Map)"})
  void theBuildToolIsStricter(String text) {
    assertThat(StructValue.parse(text).text("A")).isPresent();
    assertThatThrownBy(() -> StructValue.parse(text, Dialect.BUILD))
        .hasMessageContaining("build tool");
  }

  @Test
  void refusesNestingPastTheLimit() {
    assertThat(StructValue.parse("(".repeat(64) + ")".repeat(64)).compound()).isTrue();
    assertThatThrownBy(() -> StructValue.parse("(".repeat(100_000)))
        .hasMessageContaining("limit of 64");
  }
}
