package dev.plinth.staging.export;

import dev.plinth.ini.IniText;
import dev.plinth.internal.catalog.PlatformFolders;
import dev.plinth.staging.git.Ignored;
import dev.plinth.staging.output.Content;
import dev.plinth.staging.output.FileSelection;
import dev.plinth.staging.output.Manifest;
import dev.plinth.staging.search.Slashed;
import dev.plinth.staging.secrets.Policy;
import dev.plinth.staging.secrets.Secrets;
import dev.plinth.staging.secrets.SigningKeys;
import dev.plinth.staging.secrets.TreeFolders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.regex.Pattern;

/** Chooses the files of a project's public copy. */
public final class PublicFiles {
  private static final Set<String> HISTORY =
      Set.of(".git", ".svn", ".hg", ".jj", ".plastic", ".p4config");
  private static final Pattern GENERATED =
      Pattern.compile(
          "(?i)((.*/)?(Platforms/[^/]+|Plugins/.+)/)?(Saved|Intermediate|DerivedDataCache)");
  private static final Pattern CONFIG = Pattern.compile("(?i)(.*/)?Config/.*\\.ini");
  private static final Pattern PRIVATE_CONFIG =
      Pattern.compile("(?i)(.*/)?Config/(User\\w+|(.*/)?\\w*(Crypto|Encryption))\\.ini");

  private final Path project;
  private final Ignored ignored;

  public PublicFiles(Path project) throws IOException {
    this.project = project;
    this.ignored = new Ignored(project);
  }

  /**
   * The copy.
   *
   * @param classified whether the user has said which platforms are confidential; if not, a folder
   *     of an unknown platform counts as confidential
   */
  public FileSelection select(Secrets secrets, boolean classified) throws IOException {
    Policy policy = secrets.policy(Optional.empty(), false);
    FileSelection.Filter known = (path, folder) -> objection(path, folder, secrets, policy);
    List<Path> unclassified =
        TreeFolders.unclassified(
            new FileSelection()
                .gather(project, project, known).keySet().stream().map(Path::of).toList(),
            secrets);
    FileSelection selection = new FileSelection();
    for (Path folder : unclassified) {
      selection.warn(
          TreeFolders.warning(folder, classified ? "it is taken as public" : "it is left out"));
    }
    SortedMap<String, Path> files =
        selection.gather(
            project,
            project,
            (path, folder) ->
                !classified && unclassified.contains(path)
                    ? Optional.of("its platform may be confidential")
                    : known.objection(path, folder));
    files.remove(Manifest.NAME);
    for (Map.Entry<String, Path> file : files.entrySet()) {
      selection.add(file.getKey(), content(file.getKey(), file.getValue(), selection));
    }
    return selection;
  }

  /** The editor saves a keystore's passwords among the ordinary settings. */
  private static Content content(String path, Path file, FileSelection selection)
      throws IOException {
    if (CONFIG.matcher(path).matches()) {
      IniText ini = IniText.read(file);
      String text = SigningKeys.strip(ini.text(), List.of(), List.of());
      if (!text.equals(ini.text())) {
        selection.omit(path, "only the lines of its signing and encryption keys");
        return Content.of(ini.encode(text), false);
      }
    }
    return Content.of(file);
  }

  private Optional<String> objection(Path path, boolean folder, Secrets secrets, Policy policy)
      throws IOException {
    String name = String.valueOf(path.getFileName());
    String slashed = Slashed.of(path);
    if (HISTORY.contains(name.toLowerCase(Locale.ROOT))) {
      return Optional.of("it is history");
    } else if (policy.isConfidential(slashed)
        || secrets.isConfidentialSource(project.resolve(path))) {
      return Optional.of("it belongs to a confidential platform");
    } else if (folder && PlatformFolders.isRestricted(name)) {
      return Optional.of("it is a restricted folder");
    } else if (folder && GENERATED.matcher(slashed).matches()) {
      return Optional.of("it is generated");
    } else if (PRIVATE_CONFIG.matcher(slashed).matches()) {
      return Optional.of("it holds a user's settings or encryption keys");
    }
    return ignored.test(slashed, folder) ? Optional.of("git ignores it") : Optional.empty();
  }
}
