package dev.plinth.staging.secrets;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class IniFilterTest {
  @Test
  void theFilterDropsWholeLinesUnderEitherReading() {
    String text =
        "; top\r\n[A]\r\n+Pass={x\r\ny}\r\nKeep=1\r\n  [Secret]\r\nK=1\r\n[B]\r\n! pass\r\nL=2\r\n[secret] // note\r\n; c\r\nM=3";
    assertThat(
            IniFilter.without(
                text, "Secret"::equalsIgnoreCase, (_, key) -> key.equalsIgnoreCase("Pass")))
        .isEqualTo("; top\r\n[A]\r\nKeep=1\r\n[B]\r\nL=2\r\n");
  }
}
