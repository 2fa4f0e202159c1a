package dev.plinth.shader.compiler.source;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.ini.IniText;
import dev.plinth.internal.Folders;
import dev.plinth.platform.PlatformFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Reads each file once for a build, and remembers where it looked. Safe on any thread. */
public final class SourceFiles {
  private final Map<String, SourceText> texts = new ConcurrentHashMap<>();
  private final Map<Path, List<?>> stamps = new ConcurrentHashMap<>();

  private interface Reader {
    IniText read() throws IOException;
  }

  /** A file on disk. */
  public SourceText read(Path file) {
    stamps.computeIfAbsent(file, SourceFiles::stamp);
    return read(file.toString(), () -> IniText.read(file));
  }

  /** A file of a platform's bundle. */
  SourceText read(PlatformFiles files, String path) {
    String origin = files.describe(path);
    return read(
        origin,
        () -> {
          try (InputStream in = files.open(path)) {
            return IniText.read(in, origin);
          }
        });
  }

  private SourceText read(String origin, Reader reader) {
    return texts.computeIfAbsent(
        origin,
        _ -> {
          try {
            return SourceText.of(origin, reader.read().text());
          } catch (IOException e) {
            String mend = "check that it exists, and its permissions";
            throw new PlinthException(
                new Problem("shader-source", origin, 0, "it cannot be read", mend), e);
          }
        });
  }

  /** The file at a path below a folder, in any letter case, as on the system of its author. */
  Optional<Path> find(Path folder, String path) {
    Optional<Path> found = Optional.of(folder);
    try {
      for (String name : path.split("/", -1)) {
        if (found.isPresent()) {
          stamps.computeIfAbsent(found.get(), SourceFiles::stamp);
          found = Folders.find(found.get(), name);
        }
      }
    } catch (InvalidPathException impossible) {
      return Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return found.filter(Files::isRegularFile);
  }

  /** The files that were read, and the folders that were searched. */
  public Set<Path> visited() {
    return Set.copyOf(stamps.keySet());
  }

  /** Whether a file that was read, or a folder that was searched, has changed since. */
  public boolean isStale() {
    return stamps.entrySet().stream()
        .anyMatch(seen -> !stamp(seen.getKey()).equals(seen.getValue()));
  }

  private static List<?> stamp(Path path) {
    try {
      BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
      return Arrays.asList(file.lastModifiedTime(), file.size(), file.fileKey());
    } catch (IOException absent) {
      return List.of();
    }
  }
}
