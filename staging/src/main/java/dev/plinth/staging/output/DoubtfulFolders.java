package dev.plinth.staging.output;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * Finds a folder that is called after a platform where its place does not say whether it is that
 * platform's.
 */
public final class DoubtfulFolders {
  private DoubtfulFolders() {}

  /**
   * The first folder of some files that is in doubt: one at the top of {@code Content/}, one beside
   * another platform's, or one among sources.
   *
   * @param platforms the folder names of every platform, in a set that ignores case
   * @param unsettled whether a folder, by its path, would be left out if it were a platform's
   */
  public static Optional<String> among(
      Collection<String> files, Set<String> platforms, Predicate<String> unsettled) {
    Map<String, Set<String>> named = new TreeMap<>();
    for (String file : files) {
      for (int start = 0, end = file.indexOf('/');
          end >= 0;
          start = end + 1, end = file.indexOf('/', start)) {
        if (platforms.contains(file.substring(start, end))) {
          named
              .computeIfAbsent(file.substring(0, start), _ -> new TreeSet<>())
              .add(file.substring(0, end));
        }
      }
    }
    return named.entrySet().stream()
        .filter(
            parent ->
                !parent.getKey().matches("(?i)((?!Content/)[^/]+/)*(Platforms|Config|natives)/"))
        .filter(
            parent ->
                parent.getValue().size() > 1
                    || parent.getKey().matches("(?i)(.*/)?(Content/|Source/.*)"))
        .flatMap(parent -> parent.getValue().stream())
        .filter(unsettled)
        .findFirst();
  }

  /** The refusal for such a folder. */
  public static PlinthException refusal(String folder, String mend) {
    return new PlinthException(
        new Problem(
            "folder-in-doubt",
            folder,
            0,
            "it is called after a platform, but its place does not say whether it is that platform's",
            mend));
  }
}
