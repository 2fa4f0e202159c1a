package dev.plinth.internal.files;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderWatcherTest {
  @TempDir Path top;
  private final Set<Path> told = ConcurrentHashMap.newKeySet();
  private FolderWatcher watcher;

  @BeforeEach
  void open() throws IOException {
    watcher =
        new FolderWatcher(
            "test", Duration.ZERO, path -> path.toString().endsWith(".ini"), told::addAll);
  }

  @AfterEach
  void close() {
    watcher.close();
  }

  @Test
  void tellsOfTheEntriesThatMatterAndOfNoNeighbour() throws Exception {
    Path folder = Files.createDirectory(top.resolve("a"));
    assertThat(List.of(watcher.watch(folder), watcher.watch(folder))).containsExactly(true, false);
    Files.writeString(top.resolve("beside.ini"), "");
    Files.writeString(folder.resolve("notes.txt"), "");
    Path file = Files.writeString(folder.resolve("a.ini"), "");
    eventually("it tells", () -> !told.isEmpty());
    assertThat(told).containsExactly(file);
  }

  @Test
  void followsAFolderThatIsMadeLateAndThenReplaced() throws Exception {
    Path folder = top.resolve("a/b");
    watcher.watch(folder);
    Files.createDirectories(folder);
    eventually("it sees the folder come", () -> told.contains(top.resolve("a")));
    assertThat(watcher.watch(folder)).isTrue();
    Files.move(folder, top.resolve("away"));
    Files.createDirectory(folder);
    eventually("it sees the folder go", () -> told.contains(folder));
    assertThat(watcher.watch(folder)).isTrue();
    Path file = Files.writeString(folder.resolve("a.ini"), "");
    eventually("it sees into the new folder", () -> told.contains(file));
  }
}
