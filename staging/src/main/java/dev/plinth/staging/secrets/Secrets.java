package dev.plinth.staging.secrets;

import dev.plinth.Problem;
import dev.plinth.platform.PlatformName;
import dev.plinth.staging.search.TermSearch;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Every platform that is known, and what the confidential ones hide. Immutable. */
public final class Secrets {
  /** Why there is no verdict while {@link #isEmpty}. */
  public static final Problem NONE =
      Problem.of(
          "audit-no-rules",
          "no confidential platform is known, so there is nothing to look for",
          "give --confidential NAME or --rules JAR, or drop the platform into Platforms/");

  private final Map<PlatformName, List<KnownPlatform>> known;
  private final Map<String, Set<PlatformName>> owners =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, PlatformName> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Set<PlatformName> confidential = new TreeSet<>();
  private final TermSearch everything;

  /** Several sources may speak of one platform. Their terms add up, and secrecy wins. */
  public Secrets(Collection<KnownPlatform> platforms) {
    known =
        platforms.stream()
            .collect(Collectors.groupingBy(KnownPlatform::name, HashMap::new, Collectors.toList()));
    Set<String> common = words(List.of());
    for (PlatformName name : new TreeSet<>(known.keySet())) {
      gather(List.of(name), KnownPlatform::names).forEach(alias -> byName.putIfAbsent(alias, name));
      byName.put(name.toString(), name);
      if (lineage(name).stream()
          .flatMap(n -> sources(n).stream())
          .anyMatch(KnownPlatform::confidential)) {
        confidential.add(name);
      } else {
        common.addAll(gather(List.of(name), KnownPlatform::terms));
      }
    }
    for (PlatformName name : confidential) {
      for (String term : gather(List.of(name), KnownPlatform::terms)) {
        // A shader platform that a public platform also has is no secret.
        if (name.is(term) || !common.contains(term)) {
          owners.computeIfAbsent(term, _ -> new TreeSet<>()).add(name);
        }
      }
    }
    everything = new TermSearch(owners.keySet());
  }

  /** Whether no confidential platform is known. */
  public boolean isEmpty() {
    return confidential.isEmpty();
  }

  /** The platform with this name or alias. */
  public Optional<PlatformName> find(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  /** Whether a confidential platform was read from this file, whatever the file is called. */
  public boolean isConfidentialSource(Path file) {
    return confidential.stream()
        .flatMap(name -> sources(name).stream())
        .anyMatch(platform -> platform.source().equals(file.toString()));
  }

  /** The text with every confidential term masked, whatever the audience. */
  public String mask(String text) {
    return everything.mask(text);
  }

  /** What an audience may not read: the public, or those who know one platform. */
  public Policy policy(Optional<PlatformName> audience, boolean workspace) {
    return new Policy(this, audience.map(this::lineage).orElse(Set.of()), workspace);
  }

  /** A platform, its ancestors and the lenders of its HAL. */
  public Set<PlatformName> lineage(PlatformName name) {
    Set<PlatformName> lineage = new TreeSet<>();
    Deque<PlatformName> open = new ArrayDeque<>(List.of(name));
    while (!open.isEmpty()) {
      PlatformName next = open.pop();
      if (lineage.add(next)) {
        sources(next).forEach(source -> open.addAll(source.reliesOn()));
      }
    }
    return lineage;
  }

  /** The folder names of some platforms: names, aliases and restricted folders. */
  public Set<String> folders(Collection<PlatformName> platforms) {
    return gather(platforms, KnownPlatform::folders);
  }

  /** The groups of some platforms. */
  public Set<String> groups(Collection<PlatformName> platforms) {
    return gather(platforms, source -> source.info().groups());
  }

  /** Every platform, public or not. */
  public Set<PlatformName> platforms() {
    return Set.copyOf(known.keySet());
  }

  Set<PlatformName> confidential() {
    return confidential;
  }

  /** The confidential platforms that each term gives away. */
  Map<String, Set<PlatformName>> owners() {
    return owners;
  }

  List<KnownPlatform> sources(PlatformName name) {
    return known.getOrDefault(name, List.of());
  }

  /** The search for some of the terms. Building one for hundreds is worth doing only once. */
  TermSearch search(Set<String> terms) {
    return terms.size() == owners.size() ? everything : new TermSearch(terms);
  }

  private Set<String> gather(
      Collection<PlatformName> platforms, Function<KnownPlatform, List<String>> part) {
    return words(
        platforms.stream()
            .flatMap(name -> sources(name).stream())
            .flatMap(source -> part.apply(source).stream())
            .toList());
  }

  private static Set<String> words(Collection<String> words) {
    Set<String> set = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    set.addAll(words);
    return set;
  }
}
