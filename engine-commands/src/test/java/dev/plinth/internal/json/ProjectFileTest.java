package dev.plinth.internal.json;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectFileTest {
  @Test
  void readsWhatPeopleSave(@TempDir Path folder) throws IOException {
    String json =
        "\uFEFF{\r\n// note\r\n\"engineassociation\": 5.3, \"Note\": \"a,}\", \"Plugins\": [{\"Name\": \"Fx\", \"Enabled\": \"true\",},],}";
    ProjectFile file =
        ProjectFile.read(Files.writeString(folder.resolve("a.uproject"), json, UTF_16LE));
    assertThat(file.text("EngineAssociation")).contains("5.3");
    assertThat(file.text("Note")).contains("a,}");
    assertThat(file.objects("Plugins"))
        .singleElement()
        .matches(plugin -> plugin.flag("enabled", false));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "[]", "words", "{\"A\": {}}", "{\"A\": \"1\"} {\"A\": \"2\"}"})
  void refusesWhatIsNoDescriptor(String json) {
    assertThatThrownBy(() -> ProjectFile.parse(json, "a.uproject").text("A"))
        .hasMessageContainingAll("a.uproject", "json-malformed");
  }

  @Test
  void namesTheLineOfASyntaxError() {
    assertThatThrownBy(() -> ProjectFile.parse("{\n\"A\": 1\n\"B\": 2}", "a.uproject"))
        .hasMessageStartingWith("a.uproject:3:");
  }
}
