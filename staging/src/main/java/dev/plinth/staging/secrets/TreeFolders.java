package dev.plinth.staging.secrets;

import dev.plinth.Problem;
import dev.plinth.internal.Folders;
import dev.plinth.internal.catalog.PlatformFolders;
import dev.plinth.internal.catalog.SourceReader;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Tells the platforms' folders and files among the paths of any tree, wherever its projects lie.
 */
public final class TreeFolders {
  private TreeFolders() {}

  /**
   * The platform folders among some relative paths of which nothing says whether they are
   * confidential.
   */
  public static List<Path> unclassified(Collection<Path> files, Secrets secrets) {
    return files.stream()
        .flatMap(file -> holding(file).stream())
        .distinct()
        .filter(folder -> !secrets.catalog().isClassified(Folders.name(folder)))
        .sorted()
        .toList();
  }

  /** What to tell the user of such a folder. */
  public static Problem warning(Path folder, String consequence) {
    return new Problem(
        "platform-unclassified",
        folder.toString(),
        0,
        "no descriptor says whether this platform is confidential, so " + consequence,
        "name the confidential ones with --confidential, or add descriptors");
  }

  /**
   * Elsewhere, as among a port's sources, the name of a descriptor's folder is not the platform's.
   */
  static boolean speaksOfAPlatform(Path file) {
    int last = file.getNameCount() - 1;
    return SourceReader.isDescriptor(file)
        ? name(file, last - 2).equals("config")
            || (name(file, last - 1).equals("config") && name(file, last - 3).equals("platforms"))
        : isJar(file) && name(file, last - 1).equals("platforms");
  }

  static boolean isJar(Path file) {
    return name(file, file.getNameCount() - 1).endsWith(".jar");
  }

  private static Optional<Path> holding(Path file) {
    for (int i = 0; i + 2 < file.getNameCount(); i++) {
      String entry = name(file, i + 2);
      if (name(file, i).equals("platforms")
          ? !entry.equals("saved")
          : name(file, i).equals("config")
              && !name(file, i - 1).equals("saved")
              && PlatformFolders.isPlatformConfig(name(file, i + 1), entry)) {
        return Optional.of(file.subpath(0, i + 2));
      }
    }
    return Optional.empty();
  }

  private static String name(Path path, int index) {
    return index < 0 ? "" : path.getName(index).toString().toLowerCase(Locale.ROOT);
  }
}
