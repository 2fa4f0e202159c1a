package dev.plinth.internal.files;

import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Only Windows has keys for whole trees, so these are made up. The folders are real. */
class TreeWatchesTest {

  private record Event(@Nullable Path context) implements WatchEvent<Path> {
    @Override
    public Kind<Path> kind() {
      return ENTRY_MODIFY;
    }

    @Override
    public int count() {
      return 1;
    }
  }

  private final class Key implements WatchKey {
    private final Path folder;
    private List<WatchEvent<?>> events = List.of();

    Key(Path folder) {
      this.folder = folder;
    }

    @Override
    public boolean isValid() {
      return open.containsValue(this);
    }

    @Override
    public List<WatchEvent<?>> pollEvents() {
      return events;
    }

    @Override
    public boolean reset() {
      return isValid();
    }

    @Override
    public void cancel() {
      open.values().remove(this);
    }

    @Override
    public Path watchable() {
      return folder;
    }
  }

  private final Map<Path, Key> open = new HashMap<>();
  private final Watches watches =
      new TreeWatches((folder, _) -> open.computeIfAbsent(folder, Key::new));
  private Path top;
  private Path config;

  @BeforeEach
  void make(@TempDir Path temporary) throws IOException {
    top = temporary.toRealPath().resolve("Platforms");
    config = Files.createDirectories(top.resolve("Toy/Config"));
  }

  private Set<Path> hear(Path folder, @Nullable String entry) {
    Key key = open.get(folder);
    key.events = List.of(new Event(entry == null ? null : Path.of(entry)));
    return watches.changes(key);
  }

  @Test
  void nothingIsHeldInsideAWantedFolderInWhateverOrderTheyCame() throws IOException {
    watches.add(top.resolve("Toy"), false);
    watches.add(config, true);
    watches.add(top, true);
    assertThat(open).containsOnlyKeys(top);

    assertThat(watches.add(Files.createDirectories(top.resolve("New/Config")), true)).isTrue();
    assertThat(watches.add(config, true)).isFalse();
    assertThat(open).containsOnlyKeys(top);
  }

  @Test
  void onlyTheEntriesOfWatchedFoldersAreToldOf() throws IOException {
    watches.add(top, true);
    watches.add(config, true);

    assertThat(hear(top, "Toy/Config/a.ini")).containsExactly(config.resolve("a.ini"));
    assertThat(hear(top, "Toy/Saved/Logs/a.log")).isEmpty();
    assertThat(hear(top, "Toy")).isEmpty();
    assertThat(hear(top, null)).containsExactlyInAnyOrder(top, config);
  }

  @Test
  void aLinkOutOfTheTreeGetsAKeyOfItsOwn() throws IOException {
    Path elsewhere = Files.createDirectory(top.resolveSibling("Elsewhere"));
    Path link = Files.createSymbolicLink(top.resolve("Linked"), elsewhere);
    watches.add(top, true);
    watches.add(link, true);

    assertThat(hear(elsewhere, "a.ini")).containsExactly(link.resolve("a.ini"));
  }

  @Test
  void aTreeThatWasReplacedIsWatchedAnew() throws IOException {
    watches.add(top, true);
    watches.add(config, true);
    Path away = top.resolveSibling("Away");
    open.put(away, open.remove(top));

    assertThat(watches.add(config, true)).isTrue();
    assertThat(open).containsOnlyKeys(top);
  }
}
