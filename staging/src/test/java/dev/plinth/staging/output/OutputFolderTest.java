package dev.plinth.staging.output;

import static dev.plinth.staging.audit.Audits.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.paths.Scratch;
import dev.plinth.staging.audit.Audits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFolderTest {
  @TempDir Path top;
  private Path out;

  @BeforeEach
  void name() {
    out = top.resolve("out");
  }

  @Test
  void replacesItsOwnFilesAndKeepsTheUsers() throws IOException {
    publish("old/a", "both/b");
    write(out, "both/notes.txt", "mine");
    Files.createDirectories(out.resolve("empty"));
    publish("new/c");
    assertThat(out.toFile().list())
        .containsExactlyInAnyOrder("both", "empty", "new", Manifest.NAME);
    assertThat(out.resolve("both").toFile().list()).containsExactly("notes.txt");
    assertThat(Manifest.listedIn(out)).containsExactlyInAnyOrder("new/c", Manifest.NAME);
    assertThat(top.toFile().list()).containsExactly("out");
  }

  @Test
  void refusesToReplaceWhatItDidNotWrite() throws IOException {
    write(out, "a", "mine");
    assertThatThrownBy(() -> publish("b")).hasMessageContaining("[output-foreign]");
    Files.delete(out.resolve("a"));
    publish("b");
    write(out, "a", "mine");
    assertThatThrownBy(() -> publish("a")).hasMessageContaining("[output-foreign]");
    assertThat(out.resolve("a")).hasContent("mine");
    assertThat(top.toFile().list()).containsExactly("out");
  }

  @Test
  void anEditedManifestReachesNothingOutsideTheFolder() throws IOException {
    publish("a");
    Path outside = write(top, "elsewhere/victim", "mine");
    Files.createSymbolicLink(out.resolve("link"), outside.getParent());
    write(
        out,
        Manifest.NAME,
        "{formatVersion:1,files:[{path:'../elsewhere/victim'},{path:'link/victim'}]}");
    publish("b");
    assertThat(outside).hasContent("mine");
  }

  @Test
  void aSwapThatWasCutShortLosesNothing() throws IOException {
    publish("a");
    write(out, "notes.txt", "mine");
    Files.move(out, top.resolve(".plinth-former-out.part"));
    publish("b");
    assertThat(out.toFile().list()).containsExactlyInAnyOrder("b", "notes.txt", Manifest.NAME);
    assertThat(top.toFile().list()).containsExactly("out");
  }

  @Test
  void aLinkCountsOnlyIfItsTargetMayShip() throws IOException {
    Path content = write(top, "project/Content/real", "").getParent();
    Files.createSymbolicLink(content.resolve("inside"), Path.of("real"));
    Files.createSymbolicLink(content.resolve("outside"), write(top, "secret/a", "").getParent());
    Files.createSymbolicLink(content.resolve("denied"), write(top, "project/Hidden/a", ""));
    Files.createSymbolicLink(content.resolve("dangling"), Path.of("none"));
    Files.createSymbolicLink(content.resolve("loop"), Path.of("."));
    FileSelection selection = new FileSelection();
    FileSelection.Filter filter =
        (path, _) -> Optional.of("hidden").filter(_ -> path.endsWith("Hidden"));
    assertThat(selection.gather(content.getParent(), content, filter))
        .containsOnlyKeys("Content/real", "Content/inside");
    assertThat(selection.warnings()).hasSize(3);
  }

  private void publish(String... paths) throws IOException {
    FileSelection selection = new FileSelection();
    for (String path : paths) {
      selection.add(path, Content.of(path.getBytes(UTF_8), false));
    }
    Scratch unused =
        new Scratch() {
          @Override
          public Path folder() {
            return top;
          }

          @Override
          public void adopt(Path temporary) {}
        };
    try (OutputFolder folder = new OutputFolder(out)) {
      folder.draft(selection.files(), unused, Audits.silent());
      folder.swap();
    }
  }
}
