package dev.plinth.staging.secrets;

import dev.plinth.Problem;
import dev.plinth.internal.catalog.PlatformCatalog;
import dev.plinth.internal.catalog.PlatformSource;
import dev.plinth.internal.terms.Vocabulary;
import dev.plinth.platform.PlatformName;
import dev.plinth.staging.search.TermSearch;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The catalog, with the search for what its confidential platforms hide. Immutable. */
public final class Secrets {
  /** Why there is no verdict while {@link #isEmpty}. */
  public static final Problem NONE =
      Problem.of(
          "audit-no-rules",
          "no confidential platform is known, so there is nothing to look for",
          "give --confidential NAME or --rules JAR, or drop the platform into Platforms/");

  private final PlatformCatalog catalog;
  private final List<String> otherPlatforms;
  private final TermSearch everything;

  /** The other platforms are names that make a list one of platforms. */
  Secrets(PlatformCatalog catalog, List<String> otherPlatforms) {
    this.catalog = catalog;
    this.otherPlatforms = otherPlatforms;
    everything = new TermSearch(new Vocabulary(catalog, List.of(), otherPlatforms));
  }

  public PlatformCatalog catalog() {
    return catalog;
  }

  /** Whether no confidential platform is known. */
  public boolean isEmpty() {
    return catalog.confidential().isEmpty();
  }

  /** What to tell the user of each folder that is confidential only since nothing classifies it. */
  public List<Problem> unclassified() {
    return catalog.confidential().stream()
        .map(name -> catalog.sources(name).getFirst())
        .filter(source -> source.standing() == PlatformSource.Standing.FOLDER)
        .map(
            source ->
                new Problem(
                    "platform-unclassified",
                    source.origin(),
                    0,
                    "no descriptor says that this platform is public, so it counts as confidential",
                    "if it is public, put a DataDrivenPlatformInfo.ini in its config folder"))
        .toList();
  }

  /** Whether a confidential platform was read from this file, whatever the file is called. */
  public boolean isConfidentialSource(Path file) {
    return catalog.confidential().stream()
        .flatMap(name -> catalog.sources(name).stream())
        .anyMatch(source -> source.origin().equals(file.toString()));
  }

  /** The text with every confidential term masked, whatever the audience. */
  public String mask(String text) {
    return everything.mask(text, false);
  }

  /**
   * As {@link #mask}, but an everyday word that names no platform stays, so that the file can be
   * found.
   */
  public String maskPath(String path) {
    return everything.mask(path, true);
  }

  /** What an audience may not read: the public, or those who know one platform. */
  public Policy policy(Optional<PlatformName> audience, boolean workspace) {
    Set<PlatformName> disclosed = catalog.lineage(audience.stream().toList());
    // Building a search for hundreds of terms is worth doing only once.
    boolean asPublic = Collections.disjoint(disclosed, catalog.confidential());
    TermSearch search =
        asPublic ? everything : new TermSearch(new Vocabulary(catalog, disclosed, otherPlatforms));
    return new Policy(catalog, everything.vocabulary(), search, disclosed, workspace);
  }
}
