package dev.plinth.launcher.drop;

import dev.plinth.Problem;
import dev.plinth.internal.Folders;
import dev.plinth.launcher.framework.RunFolder;
import dev.plinth.launcher.trust.Signers;
import dev.plinth.paths.Directories;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;

/** What the drop folders held when each entry was last read. For one thread at a time. */
public final class DropScanner {
  private static final int WORTH_THREADS = 200;

  private final Map<Path, Place> folders = new LinkedHashMap<>();
  private final Path binaries;
  private final PrivateCopies copies;
  private final Inspector inspector;
  private final DescriptorOverrides overrides;
  private final SortedMap<Path, List<Drop>> entries = new ConcurrentSkipListMap<>();
  private final Map<Path, Path> links = new ConcurrentHashMap<>();
  private Consumer<Path> beforeListing = _ -> {};

  private DropScanner(Directories directories, RunFolder folder, Map<String, String> properties) {
    copies = new PrivateCopies(folder);
    inspector = new Inspector(copies, Signers.configured(directories, properties));
    overrides = new DescriptorOverrides(directories, properties);
    binaries = directories.project().resolve("Binaries");
    folders.put(directories.dropFolder(), Place.DROP_FOLDER);
    folders.putIfAbsent(directories.engine().resolve("Platforms"), Place.ENGINE);
    folders.putIfAbsent(directories.engine().resolve("Config"), Place.ENGINE);
    folders.putIfAbsent(directories.project().resolve("Platforms"), Place.PROJECT);
    folders.putIfAbsent(binaries, Place.PROJECT);
  }

  /** A scanner that has read everything once. */
  public static DropScanner read(
      Directories directories, RunFolder folder, Map<String, String> properties) {
    DropScanner scanner = new DropScanner(directories, folder, properties);
    scanner.readAll();
    return scanner;
  }

  /** Whether a path is hidden or temporary, and so never read. */
  public static boolean isIgnored(Path path) {
    return FolderContents.isIgnored(Folders.name(path));
  }

  /** From now on, tells of each folder just before it is listed, so that no change is missed. */
  public void announceFoldersTo(Consumer<Path> watcher) {
    beforeListing = watcher;
  }

  public void readAll() {
    entries.clear();
    folders.keySet().forEach(this::readFolder);
  }

  /** Reads again whatever a change at one of these paths could affect. */
  public void read(Set<Path> paths) {
    Set<Path> changed = new HashSet<>(paths);
    links.forEach(
        (link, target) -> {
          if (paths.stream().anyMatch(target::startsWith)) {
            changed.add(link);
          }
        });
    folders.forEach(
        (folder, place) -> {
          if (changed.stream().anyMatch(folder::startsWith)) {
            entries.keySet().removeIf(entry -> entry.startsWith(folder));
            readFolder(folder);
          } else {
            changed.stream()
                .filter(path -> path.startsWith(folder))
                .map(path -> folder.resolve(path.getName(folder.getNameCount())))
                .distinct()
                .forEach(entry -> readEntry(entry, place));
          }
        });
  }

  /** Every drop, in the order of their paths, with the project's descriptors laid over them. */
  public List<Drop> drops() {
    List<Drop> all = new ArrayList<>();
    entries.values().forEach(all::addAll);
    return overrides.apply(all);
  }

  /** Reads a jar that is in no drop folder. */
  public Optional<Drop> examine(Path jar) {
    return inspector.jar(jar, Place.DROP_FOLDER, Optional.empty());
  }

  /** Deletes the private copies that no drop has, except these. */
  public void discardCopiesExcept(Set<String> fingerprints) {
    Set<String> kept = new HashSet<>(fingerprints);
    entries.values().forEach(drops -> drops.forEach(drop -> kept.add(drop.fingerprint())));
    copies.keepOnly(kept);
  }

  private void readFolder(Path folder) {
    Place place = folders.getOrDefault(folder, Place.PROJECT);
    beforeListing.accept(folder);
    try {
      List<Path> listed = Folders.list(folder);
      (listed.size() > WORTH_THREADS ? listed.parallelStream() : listed.stream())
          .forEach(entry -> readEntry(entry, place));
    } catch (IOException e) {
      Problem problem =
          new Problem(
              "bundle-unreadable",
              folder.toString(),
              0,
              "the folder cannot be listed",
              "check its permissions");
      entries.put(
          folder,
          List.of(
              new Drop(
                  folder,
                  place,
                  true,
                  Optional.empty(),
                  Folders.name(folder),
                  "",
                  Optional.empty(),
                  Optional.empty(),
                  Optional.of(problem))));
    }
  }

  /** A change to what a link leads to causes no event in the link's own folder. */
  private void watchTarget(Path link) {
    try {
      Path target =
          link.resolve("..")
              .normalize()
              .toRealPath()
              .resolve(Files.readSymbolicLink(link))
              .normalize();
      links.put(link, target);
      beforeListing.accept(target.resolve("..").normalize());
    } catch (IOException goneMeanwhile) {
      // The event of that is on its way.
    }
  }

  private void readEntry(Path entry, Place place) {
    // The folders under an Unreal project's Binaries/ hold native builds, not platforms.
    boolean skipped =
        isIgnored(entry) || (entry.startsWith(binaries) && entry.toFile().isDirectory());
    links.remove(entry);
    if (!skipped && Files.isSymbolicLink(entry)) {
      watchTarget(entry);
    }
    List<Drop> drops = skipped ? List.of() : inspector.inspect(entry, place, beforeListing);
    if (drops.isEmpty()) {
      entries.remove(entry);
    } else {
      entries.put(entry, drops);
    }
  }
}
