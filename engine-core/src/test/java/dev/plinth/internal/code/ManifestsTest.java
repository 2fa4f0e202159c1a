package dev.plinth.internal.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.jar.Manifest;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManifestsTest {
  private static final String CLEAN = "A: caf\u00e9\nB: one,\n two\n\nName: x\nC: 3\n\n";

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void blankLinesAmongTheHeadersChangeNothing(String end) throws IOException {
    byte[] clean = CLEAN.replace("\n", end).getBytes(UTF_8);
    assertThat(Manifests.isRegular(clean)).isTrue();
    for (String before : new String[] {"A:", "B:", " two"}) {
      byte[] typed = CLEAN.replace(before, "\n\n" + before).replace("\n", end).getBytes(UTF_8);

      assertThat(Manifests.isRegular(typed)).isFalse();
      assertThat(Manifests.parse(typed)).isEqualTo(new Manifest(new ByteArrayInputStream(clean)));
    }
  }
}
