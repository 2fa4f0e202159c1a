package dev.plinth.launcher.drop;

import dev.plinth.Problem;
import dev.plinth.internal.Folders;
import dev.plinth.internal.catalog.PlatformFolders;
import dev.plinth.internal.catalog.PlatformSource;
import dev.plinth.internal.deploy.Candidate;
import dev.plinth.internal.deploy.Candidate.Location;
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

  private final Map<Path, DropArea> folders = new LinkedHashMap<>();
  private final Directories directories;
  private final Path binaries;
  private final PrivateCopies copies;
  private final Inspector inspector;
  private final DescriptorOverrides overrides;
  private final SortedMap<Path, List<Candidate>> entries = new ConcurrentSkipListMap<>();
  private final Map<Path, Path> links = new ConcurrentHashMap<>();
  private List<PlatformSource> platformFolders = List.of();
  private Consumer<Path> beforeListing = _ -> {};

  private DropScanner(Directories directories, RunFolder folder, Map<String, String> properties) {
    this.directories = directories;
    copies = new PrivateCopies(folder);
    inspector = new Inspector(copies, Signers.configured(directories, properties));
    overrides = new DescriptorOverrides(directories, properties);
    binaries = directories.project().resolve("Binaries");
    folders.put(directories.dropFolder(), DropArea.DROP_FOLDER);
    folders.putIfAbsent(directories.engine().resolve("Platforms"), DropArea.ENGINE);
    folders.putIfAbsent(directories.engine().resolve("Config"), DropArea.ENGINE);
    folders.putIfAbsent(directories.project().resolve("Platforms"), DropArea.PROJECT);
    folders.putIfAbsent(binaries, DropArea.PROJECT);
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
    readPlatformFolders();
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
        (folder, area) -> {
          if (changed.stream().anyMatch(folder::startsWith)) {
            entries.keySet().removeIf(entry -> entry.startsWith(folder));
            readFolder(folder);
          } else {
            changed.stream()
                .filter(path -> path.startsWith(folder))
                .map(path -> folder.resolve(path.getName(folder.getNameCount())))
                .distinct()
                .forEach(entry -> readEntry(entry, area));
          }
        });
    if (!changed.stream()
        .allMatch(path -> FolderContents.isJar(path) && folders.containsKey(path.getParent()))) {
      readPlatformFolders();
    }
  }

  /**
   * Every candidate, in the order of their paths, with the project's descriptors laid over them.
   */
  public List<Candidate> candidates() {
    List<Candidate> all = new ArrayList<>();
    entries.values().forEach(all::addAll);
    return overrides.apply(all);
  }

  /** What the folders that are no candidates say of platforms. */
  public List<PlatformSource> platformFolders() {
    return platformFolders;
  }

  /** The private copy of a candidate that is sound. */
  public Path copyOf(Candidate candidate) {
    return copies.pathOf(candidate.fingerprint());
  }

  /** Reads a jar that is in no drop folder. */
  public Optional<Candidate> examine(Path jar) {
    return inspector.jar(new Location(jar, false, false, Optional.empty()), false);
  }

  /** Deletes the private copies that no candidate has, except these. */
  public void discardCopiesExcept(Set<String> fingerprints) {
    Set<String> kept = new HashSet<>(fingerprints);
    entries.values().forEach(found -> found.forEach(file -> kept.add(file.fingerprint())));
    copies.keepOnly(kept);
  }

  private void readPlatformFolders() {
    List<PlatformSource> known = new ArrayList<>();
    for (List<Candidate> found : entries.values()) {
      // A project's descriptor may only be laid over another, and still has its say.
      found
          .getFirst()
          .source()
          .filter(
              _ -> !found.getFirst().location().inProject() && found.getFirst().info().isPresent())
          .ifPresent(known::add);
    }
    platformFolders = PlatformFolders.read(directories, known, beforeListing);
  }

  private void readFolder(Path folder) {
    DropArea area = folders.getOrDefault(folder, DropArea.PROJECT);
    beforeListing.accept(folder);
    try {
      List<Path> listed = Folders.list(folder);
      (listed.size() > WORTH_THREADS ? listed.parallelStream() : listed.stream())
          .forEach(entry -> readEntry(entry, area));
    } catch (IOException e) {
      Location location = new Location(folder, true, area == DropArea.PROJECT, Optional.empty());
      Problem problem =
          Problem.of("bundle-unreadable", "the folder cannot be listed", "check its permissions");
      entries.put(folder, List.of(Inspector.unread(location, problem)));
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

  private void readEntry(Path entry, DropArea area) {
    // The folders under an Unreal project's Binaries/ hold native builds, not platforms.
    boolean skipped =
        isIgnored(entry) || (entry.startsWith(binaries) && entry.toFile().isDirectory());
    links.remove(entry);
    if (!skipped && Files.isSymbolicLink(entry)) {
      watchTarget(entry);
    }
    List<Candidate> found = skipped ? List.of() : inspector.inspect(entry, area, beforeListing);
    if (found.isEmpty()) {
      entries.remove(entry);
    } else {
      entries.put(entry, found);
    }
  }
}
