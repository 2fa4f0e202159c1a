package dev.plinth.staging.audit;

import dev.plinth.PlinthException;
import dev.plinth.internal.Folders;
import dev.plinth.internal.catalog.PlatformSource;
import dev.plinth.internal.catalog.SourceReader;
import dev.plinth.staging.secrets.TreeFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import java.util.zip.ZipException;

/**
 * What archives and histories say of platforms, which no listing of files shows. Safe on any
 * thread.
 */
public final class Sightings {
  private static final int LARGEST = 64 << 20;

  /** As many as tell a descriptor's platform. */
  private static final int NAMES = 4;

  private final Set<String> paths = ConcurrentHashMap.newKeySet();
  private final Queue<PlatformSource> sources = new ConcurrentLinkedQueue<>();
  private final Path scratch;

  Sightings(Path scratch) {
    this.scratch = scratch;
  }

  /** The paths of files that may tell something. */
  public Set<String> paths() {
    return paths;
  }

  /** The descriptors. */
  public List<PlatformSource> sources() {
    return sources.stream().sorted(Comparator.comparing(PlatformSource::origin)).toList();
  }

  void name(ContentPath place) {
    if (isHidden(place) && !place.path().endsWith("/") && TreeFolders.isTelling(place.path())) {
      paths.add(place.path());
    }
  }

  /** Whether a content is a platform's descriptor or jar. */
  boolean wants(ContentPath place, long size) {
    return isHidden(place)
        && size <= LARGEST
        && paths.contains(place.path())
        && TreeFolders.speaksOfAPlatform(tail(place));
  }

  void read(ContentPath place, byte[] bytes) throws IOException {
    Path folder = Files.createTempDirectory(scratch, "audit");
    try {
      Path copy = folder.resolve(tail(place));
      Files.createDirectories(copy.getParent());
      SourceReader.read(Files.write(copy, bytes))
          .map(
              source ->
                  new PlatformSource(
                      source.info(),
                      place.commit().isEmpty() ? source.standing() : PlatformSource.Standing.PAST,
                      place.shown()))
          .ifPresent(sources::add);
    } catch (ZipException | PlinthException noPlatform) {
      // Its folder is then unclassified, and the audit itself reports a broken archive.
    } finally {
      Folders.delete(folder);
    }
  }

  private static boolean isHidden(ContentPath place) {
    return place.depth() > 0 || !place.commit().isEmpty();
  }

  /** The last names of its path, with nothing in them that could lead out of a folder. */
  private static Path tail(ContentPath place) {
    List<String> names =
        Stream.of(place.path().split("/", -1))
            .map(name -> name.replaceAll("[^\\w.-]|^\\.*$", "_"))
            .map(name -> name.substring(Math.max(0, name.length() - 100)))
            .toList();
    return Path.of(
        String.join("/", names.subList(Math.max(0, names.size() - NAMES), names.size())));
  }
}
