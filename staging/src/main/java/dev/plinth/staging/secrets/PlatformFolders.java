package dev.plinth.staging.secrets;

import dev.plinth.Problem;
import dev.plinth.internal.Folders;
import dev.plinth.internal.catalog.Secrecy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Tells a platform's folder by where it stands, whether or not the platform is known. */
public final class PlatformFolders {
  private PlatformFolders() {}

  /**
   * The platform folder that holds a file: {@code Platforms/X/}, or a {@code Config/X/} whose ini
   * file is called after it. The path is relative.
   */
  public static Optional<Path> holding(Path file) {
    int last = file.getNameCount() - 1;
    String fileName = name(file, last);
    for (int i = 0; i + 1 < last; i++) {
      String folder = name(file, i + 1);
      boolean calledAfter =
          fileName.endsWith(".ini")
              && !Secrecy.isRestricted(folder)
              && (fileName.startsWith(folder) || fileName.startsWith("base" + folder));
      boolean output = name(file, i + 2).equals("saved");
      if ((name(file, i).equals("platforms") && !output)
          || (name(file, i).equals("config")
              && calledAfter
              && !name(file, i - 1).equals("saved"))) {
        return Optional.of(file.subpath(0, i + 2));
      }
    }
    return Optional.empty();
  }

  /**
   * The names of the platform folders in the {@code Config/} and {@code Platforms/} of some trees.
   */
  public static Set<String> namesIn(Path... tops) throws IOException {
    Set<String> names = new TreeSet<>();
    for (Path top : tops) {
      for (String place : List.of("Config", "Platforms")) {
        for (Path folder : Folders.list(Folders.find(top, place).orElse(top.resolve(place)))) {
          for (Path child : Folders.list(folder)) {
            holding(top.relativize(child)).map(Folders::name).ifPresent(names::add);
          }
        }
      }
    }
    return names;
  }

  /** The platform folders among some files of which nothing says whether they are confidential. */
  public static List<Path> unclassified(Collection<Path> files, Secrets secrets) {
    // A parent needs no descriptor, and is public if a public platform names it.
    Set<String> parents =
        secrets.platforms().stream()
            .filter(name -> !secrets.confidential().contains(name))
            .flatMap(name -> secrets.lineage(name).stream())
            .map(name -> name.toString().toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet());
    return files.stream()
        .flatMap(file -> holding(file).stream())
        .distinct()
        .filter(folder -> secrets.find(String.valueOf(folder.getFileName())).isEmpty())
        .filter(folder -> !parents.contains(name(folder, folder.getNameCount() - 1)))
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

  /** Elsewhere, as among a port's sources, the folder's name is not the platform's. */
  static boolean isInPlatformConfig(Path file) {
    int last = file.getNameCount() - 1;
    return name(file, last - 2).equals("config")
        || (name(file, last - 1).equals("config") && name(file, last - 3).equals("platforms"));
  }

  static boolean isDroppedJar(Path file) {
    return isJar(file) && name(file, file.getNameCount() - 2).equals("platforms");
  }

  static boolean isJar(Path file) {
    return name(file, file.getNameCount() - 1).endsWith(".jar");
  }

  private static String name(Path path, int index) {
    return index < 0 ? "" : path.getName(index).toString().toLowerCase(Locale.ROOT);
  }
}
