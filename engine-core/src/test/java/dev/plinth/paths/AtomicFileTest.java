package dev.plinth.paths;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.plinth.internal.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AtomicFileTest {
  @TempDir Path folder;

  private Path file(String content) throws IOException {
    return Files.writeString(folder.resolve("a.ini"), content);
  }

  @ParameterizedTest
  @CsvSource({"short, much longer", "much longer, short"})
  void anEditShowsThroughEveryHardLink(String before, String after) throws IOException {
    Path file = file(before);
    Path link = Files.createLink(folder.resolve("b.ini"), file);
    AtomicFile.edit(file, after.getBytes(UTF_8));
    assertThat(link).hasContent(after);
    assertThat(Files.isSameFile(file, link)).isTrue();
    assertThat(Folders.list(folder)).containsExactly(file, link);
  }

  @Test
  void aFileWithOneNameIsReplacedSoThatAReaderKeepsTheOld() throws IOException {
    Path file = file("old");
    try (InputStream reader = Files.newInputStream(file)) {
      AtomicFile.edit(file, "new".getBytes(UTF_8));
      assertThat(reader).hasContent("old");
    }
    assertThat(file).hasContent("new");
  }

  @Test
  void anEditByRootKeepsTheOwnerTheGroupAndTheMode() throws IOException {
    Path file = file("old");
    assumeTrue(System.getProperty("user.name").equals("root"), "only root can give a file away");
    Files.setAttribute(file, "unix:uid", 1234);
    Files.setAttribute(file, "unix:gid", 4321);
    Files.setAttribute(file, "unix:mode", 0640);
    var before = Files.readAttributes(file, "unix:uid,gid,mode");
    AtomicFile.edit(file, "new".getBytes(UTF_8));
    assertThat(file).hasContent("new");
    assertThat(Files.readAttributes(file, "unix:uid,gid,mode")).isEqualTo(before);
  }

  @Test
  void whatAKilledEditLeftIsNeitherSweptNorBuiltOn() throws IOException {
    Path file = file("neld");
    Path whole = Files.writeString(folder.resolve(".plinth-new-a.ini.part"), "new");
    AtomicFile.sweep(folder, Duration.ZERO);
    assertThatThrownBy(() -> AtomicFile.edit(file, new byte[1]))
        .hasMessageContaining("file-edit-interrupted");
    assertThat(whole).hasContent("new");

    AtomicFile.edit(file("new"), "newer".getBytes(UTF_8));
    assertThat(file).hasContent("newer");
    assertThat(whole).doesNotExist();
  }
}
