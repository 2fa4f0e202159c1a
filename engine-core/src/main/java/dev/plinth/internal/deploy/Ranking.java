package dev.plinth.internal.deploy;

import dev.plinth.Problem;
import dev.plinth.internal.Folders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The order in which files get to give each platform or bundle.
 *
 * @param slots for each {@link #key}, the files that give it, the preferred one first
 * @param ties why some files are in no slot
 */
record Ranking(Map<String, List<Candidate>> slots, Map<Path, Problem> ties) {
  static Ranking of(List<Candidate> files, List<Candidate> lastGood) {
    Map<String, List<Candidate>> slots = new LinkedHashMap<>();
    for (Candidate file : files) {
      if (file.refusal().isEmpty()) {
        slots.computeIfAbsent(key(file), _ -> new ArrayList<>(1)).add(file);
      }
    }
    Map<Path, Problem> ties = new HashMap<>();
    for (List<Candidate> slot : slots.values()) {
      if (slot.size() > 1) {
        slot.sort(
            Comparator.comparing(Candidate::version).reversed().thenComparing(Candidate::file));
        findTies(slot, ties);
        slot.removeIf(file -> ties.containsKey(file.file()));
      }
    }
    for (Candidate old : lastGood) {
      insert(old, slots.computeIfAbsent(key(old), _ -> new ArrayList<>(1)));
    }
    return new Ranking(slots, ties);
  }

  /** Two versions of a library may serve side by side, as OSGi intends. Nothing else may. */
  static String key(Candidate file) {
    String inside = file.location().owner().isPresent() ? file.location().owner().get() + "/" : "";
    return switch (file.kind()) {
      case PLATFORM -> keyOfPlatform(file.name());
      case MODULE -> "module " + inside + file.name();
      case LIBRARY -> "library " + inside + file.name() + " " + file.version();
    };
  }

  static String keyOfPlatform(String name) {
    return "platform " + name.toLowerCase(Locale.ROOT);
  }

  private static void findTies(List<Candidate> slot, Map<Path, Problem> ties) {
    for (List<Candidate> equals :
        slot.stream().collect(Collectors.groupingBy(Candidate::version)).values()) {
      for (Candidate file : equals) {
        equals.stream()
            .filter(other -> !other.fingerprint().equals(file.fingerprint()))
            .findFirst()
            .ifPresent(other -> ties.put(file.file(), tieWith(other)));
      }
    }
  }

  private static Problem tieWith(Candidate other) {
    return Problem.of(
        "version-tie",
        "%s gives %s %s too, with different bytes"
            .formatted(Folders.name(other.file()), other.name(), other.version()),
        "remove one, or raise one's Bundle-Version");
  }

  /** A last good version comes right after what replaced it, or else where its version puts it. */
  private static void insert(Candidate old, List<Candidate> slot) {
    int at = 0;
    for (int i = 0; i < slot.size(); i++) {
      if (slot.get(i).version().compareTo(old.version()) >= 0
          || slot.get(i).file().equals(old.file())) {
        at = i + 1;
      }
    }
    slot.add(at, old);
  }
}
