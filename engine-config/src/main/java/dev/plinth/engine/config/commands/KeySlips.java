package dev.plinth.engine.config.commands;

import dev.plinth.PlinthException;
import dev.plinth.config.ConfigKey;
import dev.plinth.config.ConfigView;
import dev.plinth.engine.config.Hierarchy;
import dev.plinth.engine.config.layers.CustomConfigs;
import dev.plinth.engine.config.layers.KnownPlatforms;
import dev.plinth.engine.config.layers.Source;
import dev.plinth.engine.config.layers.Tree;
import dev.plinth.engine.config.lint.ShortSections;
import dev.plinth.internal.Spelling;
import dev.plinth.platform.PlatformName;
import java.util.ArrayList;
import java.util.Collection;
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
   * Refuses a name that no file has and that is one slip from another, or short for it. Without a
   * platform, all count.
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
    if (!sections.contains(key.section())) {
      refuse(
          "section",
          key.section(),
          ShortSections.meantBy(hierarchy.query().type(), key, sections)
              .or(() -> objectCalled(key.section(), sections)));
    }
    refuse("section", key.section(), sections);
    refuse("key", key.key(), keys);
  }

  /** Refuses to start a custom config whose name is one slip from another's. */
  static void refuseCustom(Tree tree, String name) {
    if (!name.isEmpty() && !CustomConfigs.has(tree, name)) {
      refuse("custom config", name, CustomConfigs.shared(tree));
    }
  }

  /** An object's section is its name, a space and its class. */
  private static Optional<String> objectCalled(String name, Set<String> sections) {
    return sections.stream()
        .filter(section -> section.regionMatches(true, 0, name + " ", 0, name.length() + 1))
        .findFirst();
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

  private static void refuse(String what, String typed, Collection<String> known) {
    refuse(what, typed, Spelling.slipFor(typed, known, SHORTEST));
  }

  private static void refuse(String what, String typed, Optional<String> meant) {
    if (meant.isPresent()) {
      throw new PlinthException(
          "config-set-slip",
          "no layer has the " + what + " " + typed,
          "did you mean " + meant.get() + "? If not, give --new");
    }
  }
}
