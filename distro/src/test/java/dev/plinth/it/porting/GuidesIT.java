package dev.plinth.it.porting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Types the example that a guide opens with, and compares what it prints with the page. */
class GuidesIT {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "blueprints",
        "confidentiality",
        "config",
        "config-diff",
        "config-lint",
        "config-set",
        "exporting",
        "extracting",
        "input",
        "modules",
        "paths",
        "shader-binding",
        "shaders",
        "testing"
      })
  void anExampleThatOnlyReadsTheInstallationWorks(String guide) throws Exception {
    type(guide, Checkout.installation());
  }

  @ParameterizedTest
  @ValueSource(strings = {"games", "platforms", "recordings", "shell", "staging", "trust"})
  void anExampleThatWritesInTheInstallationWorks(String guide) throws Exception {
    Path copy = folder.resolve("plinth");
    Launcher.of("cp", "-a", Checkout.installation(), copy).run().expect(0);
    type(guide, copy);
  }

  private void type(String guide, Path home) throws Exception {
    String page = Files.readString(Checkout.top().resolve("docs/" + guide + ".md"));
    String opening = page.substring(0, page.indexOf("```\n", page.indexOf("```text")) + 4);
    Path empty = Files.createDirectory(folder.resolve("empty"));

    assertThat(new Tutorial(home, empty, System.getProperty("java.home")).follow(opening))
        .isEqualTo(2);
  }
}
