package dev.plinth.engine.config.layers;

import dev.plinth.internal.Spelling;
import dev.plinth.internal.catalog.PlatformCatalog;
import dev.plinth.platform.PlatformName;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Tells a misspelt platform from one that is merely absent. Only public names are ever suggested,
 * so no answer about them depends on which confidential platforms are present.
 */
public final class PlatformWords {
  /** Consoles have short names that differ in one letter. */
  private static final int SHORTEST = 5;

  private final Set<String> open = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final Set<String> secret = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  public PlatformWords(PlatformCatalog catalog) {
    List<PlatformName> described =
        catalog.names().stream().filter(name -> catalog.isClassified(name.toString())).toList();
    for (PlatformName name : described) {
      Set<String> words = catalog.isConfidential(name) ? secret : open;
      catalog.lineage(List.of(name)).forEach(relative -> words.add(relative.toString()));
      words.addAll(catalog.folders(List.of(name)));
      words.addAll(catalog.groups(List.of(name)));
    }
    secret.removeAll(open);
  }

  /** The names, aliases and groups of the platforms that a descriptor shows to be public. */
  public Set<String> open() {
    return Collections.unmodifiableSet(open);
  }

  /** Whether a descriptor gives the word as a name, an alias, a parent or a group. */
  public boolean isDescribed(String word) {
    return open.contains(word) || secret.contains(word);
  }

  /** Whether a name, such as a device profile's, starts with a confidential platform's. */
  public boolean startsWithSecret(String name) {
    return secret.stream().anyMatch(word -> name.regionMatches(true, 0, word, 0, word.length()));
  }

  /** The public word that an unknown one is a slip for. */
  public Optional<String> meantBy(String word) {
    return isDescribed(word) ? Optional.empty() : slipFor(word, open);
  }

  /** Whether an unknown word is a slip for a confidential one. */
  public boolean isSlipForSecret(String word) {
    return !isDescribed(word) && slipFor(word, secret).isPresent();
  }

  /** The name that a word is a slip for, by the rule for platforms. */
  public static Optional<String> slipFor(String word, Collection<String> names) {
    return Spelling.slipFor(word, names, SHORTEST);
  }
}
