package dev.plinth.internal.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.paths.AtomicFile;
import dev.plinth.paths.Directories;
import dev.plinth.testing.BundleJar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlatformFoldersTest {
  @TempDir Path root;

  @Test
  void aFolderIsAPlatformsByItsPlaceAndItsFiles() throws IOException {
    for (String path :
        List.of(
            "Game/Config/Phone/phoneengine.ini",
            "Game/Config/OSS/readme.txt",
            "Game/Config/Tags/TagsOfItems.ini",
            "Game/Config/NoRedist/Lab/BaseLabGame.ini",
            "Game/Restricted/NoRedist/Platforms/Kit/Source/a.cpp",
            "Engine/Config/Desk/BaseDeskEngine.ini",
            "Platforms/Dropped/Config/DroppedGame.ini")) {
      write(path, "");
    }
    assertThat(catalog().names()).hasToString("[Desk, Dropped, Kit, Lab, Phone]");
    write("Game/Config/Desk/DataDrivenPlatformInfo.ini", "[DataDrivenPlatformInfo]\nIniParent=Lab");
    assertThat(catalog().confidential()).hasToString("[Dropped, Kit, Phone]");
  }

  @Test
  void aDescriptorThatCannotBeReadHidesItsPlatform() throws IOException {
    write("Game/Config/Kite/DataDrivenPlatformInfo.ini", "\0[\0D");
    write("Game/Config/Open/datadrivenplatforminfo.INI", "\uFEFF[DataDrivenPlatformInfo]\r\n");
    assertThat(catalog().confidential()).hasToString("[Kite]");
  }

  @Test
  void onlyAConfidentialPlatformLeavesASecretBehind() throws IOException {
    write("Game/Platforms/Logged/Saved/Logs/Plinth.log", "");
    write("Game/Platforms/Open/Saved/.gitignore", "*");
    write("Game/Platforms/Unknown/Saved/Removed/1/broken.jar", "");
    BundleJar.platform("Open", "bIsConfidential=true")
        .writeTo(root.resolve("Game/Platforms/Open/Saved/Removed/9/a.jar"));
    BundleJar.platform("Open").writeTo(root.resolve("Game/Platforms/Open/Saved/Removed/10/a.jar"));
    BundleJar.platform("Kite", "bIsConfidential=true")
        .writeTo(root.resolve("Game/Platforms/Kite/Saved/Removed/1/a.jar"));
    assertThat(catalog().confidential()).hasToString("[Kite, Logged]");
  }

  private void write(String path, String text) throws IOException {
    AtomicFile.write(root.resolve(path), text.getBytes(UTF_8));
  }

  private PlatformCatalog catalog() {
    Map<String, String> properties =
        Map.of(
            Directories.ROOT,
            root.toString(),
            Directories.PROJECT,
            root.resolve("Game").toString());
    return new PlatformCatalog(
        PlatformFolders.read(Directories.of(properties::get), List.of(), _ -> {}));
  }
}
