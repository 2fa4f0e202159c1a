package dev.plinth.staging.secrets;

import dev.plinth.internal.catalog.PlatformSource;
import dev.plinth.internal.catalog.PlatformSource.Standing;
import dev.plinth.internal.catalog.SourceReader;
import dev.plinth.internal.files.UnrealLayout;
import dev.plinth.internal.report.Baseline;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import dev.plinth.platform.Section;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The files of any tree, by what their places say of platforms. Paths are relative and use {@code
 * /}.
 */
public final class TreeFolders {
  private static final Pattern UNREAL =
      Pattern.compile(
          "(?i)\\.(uproject|uplugin|uasset|umap|pak|utoc|ucas|Build\\.cs|Target\\.cs)$");

  private static final Pattern TELLING =
      Pattern.compile(UNREAL.pattern() + "|/(Platforms|Config|Binaries)/");

  private final Collection<String> files;
  private final Set<String> projects = new HashSet<>();

  public TreeFolders(Collection<String> files) {
    this.files = files;
    for (String file : files) {
      String lower = file.toLowerCase(Locale.ROOT);
      if (lower.endsWith(".uproject") || lower.endsWith(".uplugin")) {
        projects.add(file.substring(0, Math.max(0, file.lastIndexOf('/'))));
      }
    }
  }

  /** Whether a file's path could tell anything of platforms. A jar speaks only as a whole. */
  public static boolean isTelling(String file) {
    return !file.contains(".jar/") && TELLING.matcher("/" + file).find();
  }

  /** Whether it has an Unreal project, or else Unreal's files and no bundle for Plinth to run. */
  boolean isUnreal() {
    Pattern bundle = Pattern.compile("(?i)(^|/)Binaries/[^/]+\\.jar$");
    return files.stream()
            .anyMatch(file -> file.regionMatches(true, file.length() - 9, ".uproject", 0, 9))
        || (files.stream().anyMatch(UNREAL.asPredicate())
            && files.stream()
                .filter(file -> file.endsWith(".jar"))
                .noneMatch(bundle.asPredicate()));
  }

  /**
   * A source for each platform's folder. One whose name is no platform's name is known by its
   * letters.
   */
  List<PlatformSource> sources() {
    List<PlatformSource> sources = new ArrayList<>();
    for (String folder :
        files.stream()
            .flatMap(file -> UnrealLayout.platformFolder(file, projects::contains).stream())
            .collect(Collectors.toCollection(TreeSet::new))) {
      String name = folder.substring(folder.lastIndexOf('/') + 1);
      String letters = name.replaceAll("[^A-Za-z0-9]", "");
      if (!name.startsWith(".")) {
        PlatformName platform =
            PlatformName.of(
                PlatformName.isValid(letters) ? letters : "P" + Baseline.fingerprint(name));
        Section main = new Section("", "", Map.of("AdditionalRestrictedFolders", List.of(name)));
        sources.add(
            new PlatformSource(
                new PlatformInfo(platform, main, List.of()), Standing.FOLDER, folder));
      }
    }
    return sources;
  }

  /**
   * Elsewhere, as among a port's sources, the name of a descriptor's folder is not the platform's.
   */
  public static boolean speaksOfAPlatform(Path file) {
    int last = file.getNameCount() - 1;
    return SourceReader.isDescriptor(file)
        ? name(file, last - 2).equals("config")
            || (name(file, last - 1).equals("config") && name(file, last - 3).equals("platforms"))
        : isJar(file) && name(file, last - 1).equals("platforms");
  }

  static boolean isJar(Path file) {
    return name(file, file.getNameCount() - 1).endsWith(".jar");
  }

  private static String name(Path path, int index) {
    return index < 0 ? "" : path.getName(index).toString().toLowerCase(Locale.ROOT);
  }
}
