package dev.plinth.launcher.reconcile;

import dev.plinth.Problem;
import dev.plinth.deploy.Deployment.Kind;
import dev.plinth.internal.Folders;
import dev.plinth.launcher.drop.Drop;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.osgi.framework.Version;

/**
 * The order in which files get to give each platform or bundle. It is a pure function of what the
 * folders hold and of the last good versions.
 *
 * @param slots for each thing that files can give, those files, the preferred one first
 * @param ties why some files are in no slot
 */
record Lineup(List<List<Drop>> slots, Map<Path, Problem> ties) {
  private static final Comparator<Drop> HIGHEST_FIRST =
      Comparator.comparing(Lineup::version).reversed();

  static Lineup of(List<Drop> drops, Collection<Drop> lastGood) {
    Map<String, List<Drop>> slots = new LinkedHashMap<>();
    Set<String> platforms = new HashSet<>();
    for (Drop drop : drops) {
      if (drop.problem().isEmpty()) {
        slots.computeIfAbsent(key(drop), _ -> new ArrayList<>(1)).add(drop);
      }
    }
    Map<Path, Problem> ties = new HashMap<>();
    for (List<Drop> slot : slots.values()) {
      if (slot.size() > 1) {
        slot.sort(HIGHEST_FIRST);
        findTies(slot, ties);
        slot.removeIf(drop -> ties.containsKey(drop.file()));
      }
    }
    for (Drop old : lastGood) {
      insert(old, slots.computeIfAbsent(key(old), _ -> new ArrayList<>(1)));
    }
    List<List<Drop>> filled = new ArrayList<>();
    for (List<Drop> slot : slots.values()) {
      // The same bytes are one bundle, whatever the number of files that hold them.
      Set<String> seen = new HashSet<>();
      slot.removeIf(drop -> !seen.add(drop.fingerprint()));
      if (!slot.isEmpty()) {
        filled.add(slot);
        if (slot.getFirst().kind() == Kind.PLATFORM) {
          platforms.add(folded(slot.getFirst().name()));
        }
      }
    }
    filled.removeIf(
        slot ->
            slot.getFirst().owner().isPresent() && !platforms.contains(ownerName(slot.getFirst())));
    return new Lineup(filled, ties);
  }

  /** Two versions of a library may serve side by side, as OSGi intends. Nothing else may. */
  static String key(Drop drop) {
    String inside = drop.owner().map(folder -> folder + "/").orElse("");
    return switch (drop.kind()) {
      case PLATFORM -> "platform " + folded(drop.name());
      case MODULE -> "module " + inside + drop.name();
      case LIBRARY -> "library " + inside + drop.name() + " " + version(drop);
    };
  }

  static Version version(Drop drop) {
    return drop.artifact()
        .map(artifact -> artifact.headers().version())
        .orElse(Version.emptyVersion);
  }

  /** The folded name of the platform whose folder holds a jar. */
  static String ownerName(Drop member) {
    return folded(member.owner().map(Folders::name).orElse(""));
  }

  static String folded(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  private static void findTies(List<Drop> slot, Map<Path, Problem> ties) {
    Map<Version, List<Drop>> byVersion = new HashMap<>();
    slot.forEach(
        drop -> byVersion.computeIfAbsent(version(drop), _ -> new ArrayList<>()).add(drop));
    for (List<Drop> equals : byVersion.values()) {
      for (Drop drop : equals) {
        equals.stream()
            .filter(other -> !other.fingerprint().equals(drop.fingerprint()))
            .findFirst()
            .ifPresent(
                other ->
                    ties.put(
                        drop.file(),
                        Problem.of(
                            "version-tie",
                            Folders.name(other.file())
                                + " gives "
                                + drop.name()
                                + " "
                                + version(drop)
                                + " too, with different bytes",
                            "remove one, or raise one's Bundle-Version")));
      }
    }
  }

  /** A last good version comes right after what replaced it, or else where its version puts it. */
  private static void insert(Drop old, List<Drop> slot) {
    int at = 0;
    while (at < slot.size() && version(slot.get(at)).compareTo(version(old)) >= 0) {
      at++;
    }
    for (int i = at; i < slot.size(); i++) {
      if (slot.get(i).file().equals(old.file())) {
        at = i + 1;
      }
    }
    slot.add(at, old);
  }
}
