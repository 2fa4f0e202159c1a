package dev.plinth.engine.modules;

import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformName;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * The platform that is being built for, as rules see it.
 *
 * @param words the names in a list that mean this platform
 * @param open the platform defines that every module gets
 * @param guarded those that only a module with the flag gets
 * @param foreign the defines of other confidential platforms
 */
record Destination(Set<String> words, Set<String> open, Set<String> guarded, Set<String> foreign) {

  static final String PREFIX = "PLATFORM_";

  /** A name that no descriptor shows to be public counts as confidential. */
  static Destination of(Optional<PlatformName> name, List<Platform> present) {
    Optional<Platform> platform =
        present.stream().filter(p -> name.equals(Optional.of(p.name()))).findFirst();
    List<PlatformName> chain = platform.map(Platform::iniChain).orElse(name.stream().toList());
    Destination to =
        new Destination(
            new TreeSet<>(String.CASE_INSENSITIVE_ORDER),
            new TreeSet<>(),
            new TreeSet<>(),
            new TreeSet<>());
    List<PlatformName> publicNames = new ArrayList<>();
    for (Platform other : present) {
      if (!other.isConfidential()) {
        publicNames.addAll(other.iniChain());
      } else if (!chain.contains(other.name())) {
        to.foreign.add(define(other.name()));
      }
    }
    for (PlatformName link : chain) {
      (publicNames.contains(link) ? to.open : to.guarded).add(define(link));
    }
    to.words.add("All");
    name.ifPresent(own -> to.words.add(own.toString()));
    platform.ifPresent(p -> to.words.addAll(p.info().aliases()));
    platform.ifPresent(p -> to.words.addAll(p.info().groups()));
    return to;
  }

  /** A parent lends its config, not its place in a list: code for it need not run on its child. */
  boolean answersTo(String word) {
    return words.contains(word);
  }

  private static String define(PlatformName name) {
    return PREFIX + name.toString().toUpperCase(Locale.ROOT);
  }
}
