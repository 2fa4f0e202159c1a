package dev.plinth.core.registry;

import dev.plinth.platform.Platform;
import dev.plinth.platform.Section;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Every answer about one set of platforms, worked out ahead so that a query allocates nothing. */
final class Snapshot {
  final List<Platform> all;
  final List<Platform> listed;
  final Map<String, Optional<Platform>> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  final Map<String, List<Platform>> byGroup = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  final Map<String, List<Platform>> byCapability = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** The keys that some descriptor takes from config, each with one spelling. */
  final Map<String, String> redirected = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** One platform with its index keys, which are worked out once for its whole activation. */
  record Entry(
      Platform platform,
      List<String> aliases,
      List<String> groups,
      Set<String> capabilities,
      List<String> redirected,
      boolean fake) {
    static Entry of(Platform platform) {
      Set<String> keys = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
      keys.addAll(platform.info().main().entries().keySet());
      keys.add("bCanUseCrashReporter");
      List<String> redirected = new ArrayList<>();
      for (String key : keys) {
        if (Section.isRedirect(platform.info().main().text(key).orElse(""))) {
          redirected.add(key);
        }
      }
      keys.removeIf(key -> !platform.info().has(key));
      return new Entry(
          platform,
          platform.info().aliases(),
          platform.info().groups(),
          keys,
          redirected,
          platform.info().isFake());
    }
  }

  /** The entries must be sorted by name. */
  Snapshot(Collection<Entry> entries) {
    List<Platform> every = new ArrayList<>();
    List<Platform> real = new ArrayList<>();
    for (Entry entry : entries) {
      every.add(entry.platform);
      // A name beats an alias, and of two claims to an alias the first name in order wins.
      Optional<Platform> found = Optional.of(entry.platform);
      byName.put(entry.platform.name().toString(), found);
      for (String alias : entry.aliases) {
        byName.putIfAbsent(alias, found);
      }
      if (!entry.fake) {
        real.add(entry.platform);
        index(byGroup, entry.groups, entry.platform);
        index(byCapability, entry.capabilities, entry.platform);
        for (String key : entry.redirected) {
          redirected.putIfAbsent(key, key);
        }
      }
    }
    all = List.copyOf(every);
    listed = List.copyOf(real);
    byGroup.replaceAll((_, platforms) -> List.copyOf(platforms));
    byCapability.replaceAll((_, platforms) -> List.copyOf(platforms));
  }

  private static void index(
      Map<String, List<Platform>> index, Collection<String> keys, Platform platform) {
    for (String key : keys) {
      index.computeIfAbsent(key, _ -> new ArrayList<>()).add(platform);
    }
  }
}
