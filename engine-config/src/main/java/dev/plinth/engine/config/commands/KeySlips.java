package dev.plinth.engine.config.commands;

import dev.plinth.PlinthException;
import dev.plinth.config.ConfigKey;
import dev.plinth.config.ConfigView;
import dev.plinth.engine.config.Hierarchy;
import dev.plinth.engine.config.layers.KnownPlatforms;
import dev.plinth.engine.config.layers.Source;
import dev.plinth.internal.Spelling;
import dev.plinth.platform.PlatformName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Any name makes a section or a key, so a slip would write a line that nothing reads. */
final class KeySlips {
  private static final int SHORTEST = 3;

  private KeySlips() {}

  /**
   * Refuses a name that no file has and that is one slip from another. Without a platform, all
   * count.
   */
  static void refuse(Hierarchy hierarchy, ConfigKey key) {
    Set<String> sections = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    Set<String> keys = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    Set<String> read = new HashSet<>();
    for (Hierarchy related : withPlatforms(hierarchy)) {
      List<Source> unread =
          related.found().stream().filter(source -> read.add(source.file().path())).toList();
      ConfigView view = related.merge(related.stack().dialect(), unread, null);
      sections.addAll(view.sections());
      keys.addAll(view.keys(key.section()));
    }
    refuse("section", key.section(), sections);
    refuse("key", key.key(), keys);
  }

  /** A confidential platform's names are not suggested to whoever did not name it. */
  private static List<Hierarchy> withPlatforms(Hierarchy hierarchy) {
    List<Hierarchy> all = new ArrayList<>(List.of(hierarchy));
    KnownPlatforms platforms = hierarchy.tree().platforms();
    if (hierarchy.query().platform().isEmpty()) {
      for (PlatformName platform : platforms.list()) {
        if (!platforms.catalog().isConfidential(platform)) {
          all.add(new Hierarchy(hierarchy.tree(), hierarchy.query().on(platform)));
        }
      }
    }
    return all;
  }

  private static void refuse(String what, String typed, Set<String> known) {
    Optional<String> meant = Spelling.slipFor(typed, known, SHORTEST);
    if (meant.isPresent()) {
      throw new PlinthException(
          "config-set-slip",
          "no layer has the " + what + " " + typed,
          "did you mean " + meant.get() + "? If not, give --new");
    }
  }
}
