package dev.plinth.engine.config.lint;

import dev.plinth.Problem;
import dev.plinth.command.Table;
import dev.plinth.config.ConfigKey;
import dev.plinth.engine.config.merge.Step;
import dev.plinth.engine.config.report.DeviceProfile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Sections that have only a part of the name that Unreal reads: no package, or no class. */
public final class ShortSections {
  private ShortSections() {}

  /** The section that was meant for a key of a type, if its own is short for another. */
  public static Optional<String> meantBy(String type, ConfigKey key, Collection<String> known) {
    String typed = key.section();
    if (type.equalsIgnoreCase(DeviceProfile.TYPE) && typed.matches("[^/ ]+")) {
      String profile = DeviceProfile.sectionOf(typed);
      if (key.key().equalsIgnoreCase(DeviceProfile.VARIABLES)
          || key.key().equalsIgnoreCase(DeviceProfile.BASE)
          || known.stream().anyMatch(profile::equalsIgnoreCase)) {
        return Optional.of(profile);
      }
    }
    return known.stream().filter(section -> isEndOfPath(typed, section)).findFirst();
  }

  /** The first line of each such section in each file. The engine's own sections are all read. */
  static List<Problem> in(
      String type, List<Step> steps, Collection<String> known, Predicate<String> isOwnFile) {
    Set<String> ofEngine = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    Set<String> reported = new HashSet<>();
    List<Problem> problems = new ArrayList<>();
    for (Step step : steps) {
      String file = step.value().file().path();
      String section = step.key().section();
      if (!isOwnFile.test(file)) {
        ofEngine.add(section);
      } else if (!ofEngine.contains(section)) {
        meantBy(type, step.key(), known)
            .filter(_ -> reported.add(file + section.toLowerCase(Locale.ROOT)))
            .map(
                meant ->
                    new Problem(
                        "section-short",
                        file,
                        step.value().line(),
                        Table.printable(
                            "[" + section + "] is another section than [" + meant + "]"),
                        "write the whole name"))
            .ifPresent(problems::add);
      }
    }
    return problems;
  }

  private static boolean isEndOfPath(String typed, String section) {
    int at = section.length() - typed.length();
    return at > 0
        && section.startsWith("/")
        && section.regionMatches(true, at, typed, 0, typed.length())
        && (typed.startsWith("/") || "./".indexOf(section.charAt(at - 1)) >= 0);
  }
}
