package dev.plinth.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.platform.PlatformName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DirectoriesTest {
  @TempDir Path top;

  private Directories with(Object... pairs) {
    Map<String, String> properties =
        new HashMap<>(
            Map.of(
                Directories.HOME, top.toString(), UserFolders.HOME, top.resolve("me").toString()));
    for (int i = 0; i < pairs.length; i += 2) {
      properties.put(pairs[i].toString(), pairs[i + 1].toString());
    }
    return Directories.of(properties::get);
  }

  private Path folder(String path) throws IOException {
    return Files.createDirectories(top.resolve(path));
  }

  @Test
  void theForeignEngineServesUnlessTheRootsWasBuilt() throws IOException {
    Path foreign = folder("far/Motor");
    assertThat(with(Directories.FOREIGN_ENGINE, foreign).engine()).isEqualTo(foreign);
    assertThat(with(Directories.FOREIGN_ENGINE, foreign).root()).isEqualTo(top.resolve("far"));
    folder("Engine/Binaries");
    assertThat(with(Directories.FOREIGN_ENGINE, foreign).engine()).isEqualTo(top.resolve("Engine"));
  }

  @Test
  void theRootMayBeGivenAsAnEngineOfAnyName() throws IOException {
    Files.createFile(folder("Motor/Config").resolve("BaseEngine.ini"));
    Directories directories = with(Directories.ROOT, top.resolve("Motor/Config/.."));
    assertThat(directories.engine()).isEqualTo(top.resolve("Motor"));
    assertThat(directories.root()).isEqualTo(top);
  }

  @Test
  void theProjectIsNamedAfterTheGameUnlessOverridden() throws IOException {
    Path file = Files.createFile(folder("elsewhere").resolve("Demo.uproject"));
    assertThat(with(Directories.GAME, "Pong").project()).isEqualTo(top.resolve("Pong"));
    assertThat(with(Directories.GAME, "Pong", Directories.PROJECT, file).project())
        .isEqualTo(file.getParent());
    assertThat(with(Directories.PROJECT, file.getParent()).projectName()).isEqualTo("Demo");
    Files.createFile(file.resolveSibling("Other.uproject"));
    assertThatThrownBy(() -> with(Directories.PROJECT, file.getParent()).projectFile())
        .hasMessageContaining("project-ambiguous");
  }

  @Test
  void aStagedGameSavesToTheUsersFolder() throws IOException {
    Directories staged = with(Directories.PROJECT, folder("Pong"), Directories.STAGED, true);
    assertThat(with(Directories.PROJECT, folder("Pong")).saved())
        .isEqualTo(top.resolve("Pong/Saved"));
    assertThat(staged.saved()).isEqualTo(top.resolve("me/.config/Plinth/Pong/Saved"));
    assertThat(staged.privateSaved(PlatformName.of("Toy")))
        .isEqualTo(top.resolve("me/.config/Plinth/Pong/Platforms/Toy/Saved"));
  }

  @Test
  void soDoesAReadOnlyInstallation() throws IOException {
    Path installed =
        Files.setPosixFilePermissions(
            folder("installed"), PosixFilePermissions.fromString("r-xr-xr-x"));
    assertThat(with(Directories.HOME, installed).saved())
        .isEqualTo(top.resolve("me/.config/Plinth/installed/Saved"));
  }
}
