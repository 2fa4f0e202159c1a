package dev.plinth.engine.config.edit;

import static dev.plinth.engine.config.Project.toy;
import static dev.plinth.engine.config.edit.Change.Kind.ADD;
import static dev.plinth.engine.config.edit.Change.Kind.REMOVE;
import static dev.plinth.engine.config.edit.Change.Kind.REPLACE;
import static dev.plinth.engine.config.edit.Change.Kind.SET;
import static dev.plinth.engine.config.edit.Change.Kind.UNSET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.plinth.config.ConfigKey;
import dev.plinth.engine.config.Hierarchy;
import dev.plinth.engine.config.Project;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LayerFileTest {
  private Project project;
  private Path file;

  @BeforeEach
  void start(@TempDir Path top) throws IOException {
    project =
        new Project(top)
            .file("Game/Config/DefaultGame.ini")
            .file("Engine/Config/BaseGame.ini", "[S]", "+L=x", "+L=y");
    file = top.resolve("Game/Config/DefaultGame.ini");
  }

  private LayerFile layer(String name) {
    return new LayerFile(new Hierarchy(project.tree(), toy()), name);
  }

  private boolean edit(Change.Kind kind, String key, String... values) throws IOException {
    return layer("ProjectDefault").edit(new Change(new ConfigKey("S", key), kind, List.of(values)));
  }

  static Stream<Arguments> edits() {
    return Stream.of(
        arguments("[s]\n k = 1  // why\n", SET, "K", "2", "[s]\n k = 2  // why\n"),
        arguments("[S]\nK=http://old\n", SET, "K", "http://new", "[S]\nK=\"http://new\"\n"),
        arguments("[S]\nK=true ; why\n", SET, "K", "false", "[S]\n; why\nK=false\n"),
        arguments("[S]\nK={a\nb}\nJ=1", SET, "K", "c", "[S]\nK=c\nJ=1"),
        arguments(
            "[S]\r\nJ=1\r\n\r\n; next\r\n[T]\r\n",
            SET,
            "K",
            "2",
            "[S]\r\nJ=1\r\nK=2\r\n\r\n; next\r\n[T]\r\n"),
        arguments("[T]\nJ=C:\\", SET, "K", "2", "[T]\nJ=C:\\ \n\n[S]\nK=2"),
        arguments("", SET, "K", "a\n[T]", "[S]\nK=\"a\\n[T]\"\n"),
        arguments("[S]\n+L=z\nJ=1\n", ADD, "L", "w", "[S]\n+L=z\n+L=w\nJ=1\n"),
        arguments("[S]\n+L=z\nJ=1\n", REMOVE, "L", "z", "[S]\nJ=1\n"),
        arguments("[S]\nJ=1\n", REMOVE, "L", "x", "[S]\nJ=1\n-L=x\n"),
        arguments("[S]\nL=z\n", REMOVE, "L", "z", "[S]\nL=z\n-L=z\n"),
        arguments(
            "[S]\n+L=z\n; c\n-L=x\nJ=1\n",
            REPLACE,
            "L",
            "w",
            "[S]\n; c\n!L=ClearArray\n+L=w\nJ=1\n"),
        arguments("[S]\n+L=z\nJ=1\n", UNSET, "L", "", "[S]\nJ=1\n"));
  }

  @ParameterizedTest
  @MethodSource("edits")
  void writesWhatAPersonWould(
      String before, Change.Kind kind, String key, String value, String after) throws IOException {
    Files.writeString(file, before);
    assertThat(edit(kind, key, value)).isTrue();
    assertThat(Files.readString(file)).isEqualTo(after);
    assertThat(edit(kind, key, value)).as("a second time").isFalse();
  }

  @ParameterizedTest
  @CsvSource({"UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-8,false", "ISO-8859-1,false"})
  void keepsTheEncodingAndEveryOtherByte(Charset charset, boolean marked) throws IOException {
    String text = (marked ? "\uFEFF" : "") + "[S]\r\n; café\r\nK=1\r\nJ=é";
    Files.writeString(file, text, charset);
    edit(SET, "K", "2");
    assertThat(file).hasBinaryContent(text.replace("K=1", "K=2").getBytes(charset));
  }

  @Test
  void refusesWhereAnOpenBraceWouldSwallowTheLine() throws IOException {
    Files.writeString(file, "[S]\nJ={\n");
    assertThatThrownBy(() -> edit(SET, "K", "2")).hasMessageContaining("config-set-unsafe");
    assertThat(file).hasContent("[S]\nJ={\n");
  }

  @Test
  void keepsPermissionsAndLinksAndRespectsAReadOnlyFile() throws IOException {
    Path real = Files.move(file, project.top.resolve("shared.ini"));
    Files.createSymbolicLink(file, real);
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
    edit(SET, "K", "2");
    assertThat(file).isSymbolicLink();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-------");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("r--r--r--"));
    assertThatThrownBy(() -> edit(SET, "K", "3")).hasMessageContaining("config-read-only");
  }

  @Test
  void aPlatformsFileGoesWhereItsOthersAre() throws IOException {
    project.file("Game/Config/toy/ToyInput.ini");
    assertThat(layer("ProjectPlatform").path())
        .isEqualTo(project.top.resolve("Game/Config/toy/ToyGame.ini"));
    project.file("Game/Platforms/Toy/Config/ToyInput.ini");
    assertThat(layer("ProjectPlatform").path())
        .isEqualTo(project.top.resolve("Game/Platforms/Toy/Config/ToyGame.ini"));
  }

  @Test
  void aSavedFileSpellsTheWholeList() throws IOException {
    layer("Saved").edit(new Change(new ConfigKey("S", "L"), ADD, List.of("z")));
    assertThat(project.top.resolve("Game/Saved/Config/Toy/Game.ini"))
        .hasContent("[S]\nL=x\nL=y\nL=z\n");
  }
}
