package dev.plinth.internal;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeaderClauseTest {
  @ParameterizedTest
  @ValueSource(strings = {",", "a;version=\"", "version=1", "a;version=1;b"})
  void aMalformedHeaderIsRefused(String header) {
    assertThatThrownBy(() -> HeaderClause.parse(header))
        .isInstanceOf(IllegalArgumentException.class);
  }
}
