package dev.plinth.porting.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScaffoldTest {
  @TempDir Path folder;

  private static Scaffold game(String home) {
    return new Scaffold("Pong", "game", Path.of(home))
        .with("BUNDLE", "Bundle-Name: @NAME@")
        .with("JAR_FOLDER", "Binaries")
        .file("src/@PACKAGE@/@NAME@Game.java", "game/Game.java");
  }

  @Test
  void theInstallationsPathReachesThePomAsText() throws Exception {
    game("R&D @NAME@ $1").writeTo(folder);
    var pom =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(folder.resolve("pom.xml").toFile());
    assertThat(pom.getDocumentElement().getTextContent())
        .contains("R&D @NAME@ $1", "Bundle-Name: Pong");
    assertThat(folder.resolve("src/gamepong/PongGame.java")).content().contains("class PongGame");
  }

  @Test
  void aPathThatMavenWouldExpandIsRefused() {
    assertThatThrownBy(() -> game("${home}")).hasMessageContaining("[path-unusable]");
  }

  @Test
  void aFolderMayHoldARepositoryAndNothingElse() throws IOException {
    Files.createDirectory(folder.resolve(".git"));
    assertThat(game("home").writeTo(folder)).hasSize(3);
    assertThatThrownBy(() -> game("home").writeTo(folder)).hasMessageContaining("[out-not-empty]");
  }
}
