package dev.plinth.staging.stage;

import dev.plinth.internal.catalog.PlatformCatalog;
import dev.plinth.internal.catalog.PlatformFolders;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformName;
import dev.plinth.staging.output.DoubtfulFolders;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Says which paths of the output one platform must not get. It reads no file. */
final class StageFilter {
  final StageSettings settings;
  final ConfigFiles config;
  private final Set<String> lineage;
  private final Set<String> everyone;
  private final Set<String> foreign;

  /**
   * Only these may leave a folder out, since what ships must not depend on the confidential ones.
   */
  private final Set<String> publicForeign;

  StageFilter(Platform platform, PlatformCatalog catalog, StageSettings settings) {
    this.settings = settings;
    config = new ConfigFiles(names(platform.iniChain()));
    Set<PlatformName> own = catalog.lineage(List.of(platform.name()));
    lineage = names(own);
    everyone = names(catalog.lineage(catalog.names()));
    everyone.addAll(catalog.folders(catalog.names()));
    foreign = names(List.of());
    foreign.addAll(everyone);
    List.of(lineage, catalog.folders(own), catalog.groups(platform.iniChain()))
        .forEach(names -> names.forEach(foreign::remove));
    publicForeign =
        catalog.folders(
            catalog.names().stream().filter(name -> !catalog.isConfidential(name)).toList());
    publicForeign.retainAll(foreign);
  }

  /** Whether a name is the platform's, an ancestor's or a lender's. */
  boolean isOwn(String name) {
    return lineage.contains(name);
  }

  /** Everything that decides a verdict, as text that differs when the rules differ. */
  String fingerprint() {
    return List.of(settings.lists(), config.chain(), lineage, foreign).toString();
  }

  /**
   * Refuses a game with a folder of content that may be another platform's.
   *
   * @throws PlinthException with the first such folder
   */
  void requireNoDoubt(Collection<String> files) {
    DoubtfulFolders.among(
            files.stream()
                .filter(file -> file.toLowerCase(Locale.ROOT).contains("/content/"))
                .toList(),
            everyone,
            folder ->
                foreign.contains(folder.substring(folder.lastIndexOf('/') + 1))
                    && settings.allowedFolders().stream()
                        .noneMatch(
                            top ->
                                StageSettings.isWithin(folder, top)
                                    || StageSettings.isWithin(top, folder)))
        .ifPresent(
            folder -> {
              throw DoubtfulFolders.refusal(
                  folder,
                  "move it to Platforms/<Name>/Content, or list it in DisallowedDirectories or AllowedDirectories under [Staging]");
            });
  }

  /** Why a file or a folder stays out. Its path is the one it has before any remapping. */
  Optional<String> objection(String source, boolean folder) {
    if (folder && settings.leadsToException(source)) {
      return Optional.empty();
    }
    String path = settings.remapped(source);
    List<String> names = List.of(path.split("/", -1));
    boolean named = settings.allowedConfig().stream().anyMatch(path::equalsIgnoreCase);
    boolean allowed =
        named
            || settings.allowedFolders().stream()
                .anyMatch(top -> StageSettings.isWithin(path, top));
    int configAt = -1;
    boolean content = false;
    for (int i = 1; i < names.size(); i++) {
      String name = names.get(i);
      boolean isFolder = folder || i < names.size() - 1;
      // In Content/, Platforms is as likely to hold things to jump on.
      boolean platformFolder = !content && names.get(i - 1).equalsIgnoreCase("Platforms");
      boolean shaders = !content && names.get(i - 1).equalsIgnoreCase("Shaders");
      if (name.startsWith(".") || (isFolder && !content && name.equalsIgnoreCase("Saved"))) {
        return Optional.of("it is hidden, or one user's");
      } else if (!isFolder && isLeftBehind(name)) {
        return Optional.of("an editor or a file manager left it");
      } else if (isFolder && PlatformFolders.isRestricted(name)) {
        return Optional.of("it is a restricted folder");
      } else if (isFolder
          && !allowed
          && (platformFolder ? !isOwn(name) : shaders && publicForeign.contains(name))) {
        return Optional.of("it is another platform's");
      }
      content |= configAt < 0 && name.equalsIgnoreCase("Content");
      configAt = configAt < 0 && !content && name.equalsIgnoreCase("Config") ? i : configAt;
    }
    if (named) {
      return Optional.empty();
    } else if (settings.deniedConfig().stream().anyMatch(path::equalsIgnoreCase)
        || (!allowed
            && settings.deniedFolders().stream()
                .anyMatch(top -> StageSettings.isWithin(path, top)))) {
      return Optional.of("the project's config denies it");
    }
    return configAt < 0 || configAt == names.size() - 1 || (allowed && folder)
        ? Optional.empty()
        : config.objection(
            names.subList(allowed ? names.size() - 1 : configAt + 1, names.size()), folder);
  }

  private static boolean isLeftBehind(String file) {
    return file.endsWith("~")
        || file.equalsIgnoreCase("Thumbs.db")
        || file.equalsIgnoreCase("desktop.ini");
  }

  private static Set<String> names(Collection<PlatformName> platforms) {
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    platforms.forEach(name -> names.add(name.toString()));
    return names;
  }
}
