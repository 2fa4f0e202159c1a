package dev.plinth.staging.audit;

import dev.plinth.staging.output.Manifest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The files of Plinth's own build, by the list that the build made. These very bytes are public and
 * the same for everyone, so they cannot give away a studio's secret. Immutable.
 */
public final class PublicFileList {
  /** No file. */
  public static final PublicFileList NONE = new PublicFileList();

  private final Map<Long, Set<String>> hashesBySize = new HashMap<>();

  private PublicFileList() {}

  /** The list of an installation; each line is a SHA-256 and a size. */
  public static PublicFileList of(Path home) throws IOException {
    PublicFileList list = new PublicFileList();
    Path file = home.resolve("lib/public.sha256");
    for (String line : Files.exists(file) ? Files.readAllLines(file) : List.<String>of()) {
      String[] words = line.split(" ", -1);
      list.hashesBySize
          .computeIfAbsent(Long.parseLong(words[1]), _ -> new HashSet<>())
          .add(words[0]);
    }
    return list;
  }

  /** Whether content of a size is worth hashing. */
  boolean mayHave(long size) {
    return hashesBySize.containsKey(size);
  }

  boolean has(byte[] content) {
    return hashesBySize
        .getOrDefault((long) content.length, Set.of())
        .contains(Manifest.hash(content));
  }
}
