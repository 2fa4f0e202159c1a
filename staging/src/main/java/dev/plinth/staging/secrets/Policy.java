package dev.plinth.staging.secrets;

import dev.plinth.internal.catalog.DescriptorTerms;
import dev.plinth.internal.catalog.PlatformCatalog;
import dev.plinth.internal.catalog.PlatformSource;
import dev.plinth.internal.terms.Vocabulary;
import dev.plinth.platform.PlatformName;
import dev.plinth.staging.search.PathPatterns;
import dev.plinth.staging.search.TermMatch;
import dev.plinth.staging.search.TermSearch;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Decides which mentions are leaks, for one audience. Paths are relative to what is audited and use
 * {@code /}, also to step into an archive. Safe on any thread.
 */
public final class Policy {
  private static final String PORT = "platform-";

  /**
   * Where a folder that is called after a platform is that platform's, even by an everyday word.
   */
  private static final Set<String> PLATFORM_PARENTS =
      Set.of(
          "platforms",
          "config",
          "build",
          "binaries",
          "private",
          "public",
          "classes",
          "internal",
          "lib");

  private record Exceptions(PathPatterns identifiers, PathPatterns paths) {}

  private final boolean workspace;
  private final TermSearch search;
  private final Vocabulary everything;
  private final Map<PlatformName, Exceptions> exceptions = new HashMap<>();
  private final StringBuilder fingerprint = new StringBuilder();

  /** The platforms that may be named inside a folder, by the folder's name. */
  private final Map<String, Set<PlatformName>> insiders =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  Policy(
      PlatformCatalog catalog,
      Vocabulary everything,
      TermSearch search,
      Set<PlatformName> disclosed,
      boolean workspace) {
    this.everything = everything;
    this.search = search;
    this.workspace = workspace;
    fingerprint.append(search.vocabulary().owners()).append(workspace);
    for (PlatformName name : catalog.confidential()) {
      List<PlatformSource> sources = catalog.sources(name);
      if (!disclosed.contains(name)) {
        exceptions.put(
            name,
            new Exceptions(
                new PathPatterns(AuditRules.values(sources, AuditRules.IDENTIFIERS), false),
                new PathPatterns(AuditRules.values(sources, AuditRules.PATHS), false)));
        sources.forEach(
            source ->
                source
                    .info()
                    .sections(DescriptorTerms.SECTION)
                    .forEach(rules -> fingerprint.append(rules.entries())));
      }
      for (String folder : catalog.folders(List.of(name))) {
        if (everything.owners().containsKey(folder)) {
          insiders
              .computeIfAbsent(folder, _ -> new TreeSet<>())
              .addAll(catalog.lineage(List.of(name)));
        }
      }
    }
  }

  /** The search for the terms that this audience may not read. */
  public TermSearch search() {
    return search;
  }

  /** How many terms that is. */
  public int terms() {
    return search.vocabulary().owners().size();
  }

  /** Whether the audience is the studio itself, which keeps each platform to its own folder. */
  public boolean isWorkspace() {
    return workspace;
  }

  /** Whether a mention at a path is a leak. */
  public boolean forbids(TermMatch match, String path) {
    Set<PlatformName> owners = search.vocabulary().owners().getOrDefault(match.term(), Set.of());
    if (workspace && !Collections.disjoint(owners, insiders(path, true))) {
      return false;
    }
    return !owners.stream()
        .map(exceptions::get)
        .allMatch(e -> e.paths().matches(path) || e.identifiers().matches(match.identifier()));
  }

  /** Whether nothing at a path could be a leak, so that it does no harm if it cannot be read. */
  public boolean exempts(String path) {
    Set<PlatformName> inside = workspace ? insiders(path, true) : Set.of();
    return exceptions.entrySet().stream()
        .allMatch(e -> inside.contains(e.getKey()) || e.getValue().paths().matches(path));
  }

  /** Whether a path is, or is in, what belongs to a confidential platform by its place. */
  public boolean isConfidential(String path) {
    return !insiders(path, false).isEmpty();
  }

  /** Everything that decides a verdict, as text that differs when the rules differ. */
  public String fingerprint() {
    return fingerprint.toString();
  }

  /** A platform owns the folders called after it, and its jars in a drop folder. */
  private Set<PlatformName> insiders(String path, boolean alsoInContent) {
    Set<PlatformName> inside = new TreeSet<>();
    String parent = "";
    boolean content = false;
    for (String name : path.toLowerCase(Locale.ROOT).split("/", -1)) {
      boolean dropped = parent.equals("platforms") && name.endsWith(".jar");
      boolean port = name.startsWith(PORT);
      for (String word :
          dropped
              ? name.split("[-_.]", -1)
              : new String[] {name.substring(port ? PORT.length() : 0)}) {
        if (everything.isOrdinary(word)
            ? !content && (port || PLATFORM_PARENTS.contains(parent))
            : !content || alsoInContent) {
          inside.addAll(insiders.getOrDefault(word, Set.of()));
        }
      }
      content |= name.equals("content");
      parent = name;
    }
    return inside;
  }
}
