package dev.plinth.ini;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.ini4j.Ini;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IniWriterTest {
  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.strings().withChars("ab \t\r\n\0\\\"{}/|;=[]()%é漢").ofMaxLength(12);
  }

  @Property(seed = "3", tries = 1000)
  void anyValueReadsBackAsOneEntry(@ForAll("texts") String value) {
    String text = new IniWriter().section("S").entry("K", value).entry("Next", "1").toString();
    for (Dialect dialect : List.of(Dialect.RUNTIME, Dialect.RUNTIME_4)) {
      assertThat(IniReader.lines(text, dialect))
          .extracting(IniLine::value)
          .containsExactly("", value, "1");
    }
  }

  @Test
  void ini4jAgreesOnThePlainSubset() throws IOException {
    String text =
        new IniWriter()
            .section("A")
            .entry("K", "v w")
            .entry("Empty", "")
            .section("B")
            .entry("L", "(X=1)")
            .toString();
    assertThat(text).isEqualTo("[A]\nK=v w\nEmpty=\n\n[B]\nL=(X=1)\n");
    assertThat(new Ini(new StringReader(text)).get("B", "L")).isEqualTo("(X=1)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a\nb", "a=b", "+a", ";a", "a{", "a//b"})
  void refusesAKeyThatWouldReadAsSomethingElse(String key) {
    assertThatThrownBy(() -> new IniWriter().section("S").entry(key, "v"))
        .hasMessageContaining("ini-unwritable");
  }
}
