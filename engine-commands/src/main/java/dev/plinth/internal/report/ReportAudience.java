package dev.plinth.internal.report;

import dev.plinth.internal.catalog.PlatformCatalog;
import dev.plinth.internal.catalog.PlatformFolders;
import dev.plinth.internal.files.UnrealLayout;
import dev.plinth.internal.terms.Vocabulary;
import dev.plinth.paths.Directories;
import dev.plinth.platform.PlatformName;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a report that is made to be passed on may say: nothing of a confidential platform unnamed,
 * nothing from a restricted folder, and no credential.
 */
public class ReportAudience {
  private final Directories directories;
  private final PlatformCatalog catalog;
  private final Set<PlatformName> allowed;
  private final Vocabulary vocabulary;

  /** A platform that was named brings its ancestors and its lenders. */
  public ReportAudience(
      Directories directories, PlatformCatalog catalog, List<PlatformName> named) {
    this.directories = directories;
    this.catalog = catalog;
    allowed =
        catalog.lineage(
            named.stream().map(name -> catalog.find(name.toString()).orElse(name)).toList());
    vocabulary = new Vocabulary(catalog, allowed, List.of());
  }

  /** Whether a platform may appear. */
  public boolean allows(PlatformName name) {
    return !catalog.isConfidential(name)
        || allowed.contains(catalog.find(name.toString()).orElse(name));
  }

  /** Whether the text names a platform that may not. */
  public boolean forbids(String text) {
    // An everyday word that stands alone, as a name or a value, has no context to tell by.
    return vocabulary.isIn(text) || vocabulary.owners().containsKey(text);
  }

  /**
   * Whether a file lies in a restricted folder, or in that of a platform which nothing classifies.
   */
  public boolean restricts(String file) {
    String inside =
        file.replace(directories.project().toString(), "")
            .replace(directories.root().toString(), "");
    return Stream.of(inside.split("[/\\\\]", -1)).anyMatch(PlatformFolders::isRestricted)
        || UnrealLayout.platformFolder(inside.replace('\\', '/').replaceFirst("^/", ""), _ -> false)
            .map(folder -> folder.substring(folder.lastIndexOf('/') + 1))
            .filter(
                name ->
                    !catalog.isClassified(name) && allowed.stream().noneMatch(own -> own.is(name)))
            .isPresent();
  }

  /** A key's value as it may appear: masked if it is a credential or names such a platform. */
  public String shown(String key, String value) {
    return forbids(value) ? Credentials.MASK : Credentials.mask(key, value);
  }
}
