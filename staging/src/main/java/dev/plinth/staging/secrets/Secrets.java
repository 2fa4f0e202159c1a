package dev.plinth.staging.secrets;

import dev.plinth.Problem;
import dev.plinth.internal.catalog.PlatformCatalog;
import dev.plinth.platform.PlatformName;
import dev.plinth.staging.search.TermSearch;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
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
  private final Set<String> terms;
  private final TermSearch everything;

  Secrets(PlatformCatalog catalog) {
    this.catalog = catalog;
    terms = hiddenFrom(List.of()).keySet();
    everything = new TermSearch(terms);
  }

  public PlatformCatalog catalog() {
    return catalog;
  }

  /** Whether no confidential platform is known. */
  public boolean isEmpty() {
    return catalog.confidential().isEmpty();
  }

  /** Whether a confidential platform was read from this file, whatever the file is called. */
  public boolean isConfidentialSource(Path file) {
    return catalog.confidential().stream()
        .flatMap(name -> catalog.sources(name).stream())
        .anyMatch(source -> source.origin().equals(file.toString()));
  }

  /** The text with every confidential term masked, whatever the audience. */
  public String mask(String text) {
    return everything.mask(text);
  }

  /** What an audience may not read: the public, or those who know one platform. */
  public Policy policy(Optional<PlatformName> audience, boolean workspace) {
    return new Policy(this, catalog.lineage(audience.stream().toList()), workspace);
  }

  /** A term past the limit is reported, and not looked for. */
  Map<String, Set<PlatformName>> hiddenFrom(Collection<PlatformName> audience) {
    Map<String, Set<PlatformName>> hidden = catalog.termsHiddenFrom(audience);
    hidden.keySet().removeIf(term -> term.length() > AuditRules.LONGEST_TERM);
    return hidden;
  }

  boolean isTerm(String word) {
    return terms.contains(word);
  }

  /** The search for some of the terms. Building one for hundreds is worth doing only once. */
  TermSearch search(Set<String> some) {
    return some.size() == terms.size() ? everything : new TermSearch(some);
  }
}
