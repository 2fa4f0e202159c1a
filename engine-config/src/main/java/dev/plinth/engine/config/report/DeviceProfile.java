package dev.plinth.engine.config.report;

import dev.plinth.PlinthException;
import dev.plinth.config.ConfigKey;
import dev.plinth.config.ConfigValue;
import dev.plinth.config.ConfigView;
import dev.plinth.engine.config.layers.KnownPlatforms;
import dev.plinth.internal.Spelling;
import dev.plinth.platform.PlatformName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The console variables that a device profile ends up with.
 *
 * @param chain the profile first, then its bases
 * @param missingBase the base at the end of the chain that has no section, if there is one
 */
public record DeviceProfile(
    List<String> chain, List<Variable> variables, Optional<String> missingBase) {
  /** The config type that holds the profiles. */
  public static final String TYPE = "DeviceProfiles";

  /** The key of a profile's variables. */
  public static final String VARIABLES = "CVars";

  /** The key of the profile that it starts from. */
  public static final String BASE = "BaseProfileName";

  /** The key of the platform that it is for. */
  public static final String DEVICE = "DeviceType";

  /** The keys that decide its variables. */
  public static final List<String> KEYS = List.of(VARIABLES, BASE, DEVICE);

  private static final String SUFFIX = " DeviceProfile";
  private static final int MAX_CHAIN = 32;

  /** One variable, and the profile and line that decided it. */
  public record Variable(String name, String value, String profile, String file, int line) {}

  /** A profile and then its bases, and the base at the end that has no section, if there is one. */
  public record Chain(List<String> profiles, Optional<String> missingBase) {}

  /** The section of a profile. */
  public static String sectionOf(String name) {
    return name + SUFFIX;
  }

  /**
   * Follows {@code BaseProfileName}.
   *
   * @param known what {@link #namesIn} gives
   * @throws PlinthException if the profile has no section, or its bases form a cycle
   */
  public static Chain chain(ConfigView view, Map<String, String> known, String name) {
    if (!known.containsKey(name)) {
      throw new PlinthException(
          "config-profile-absent",
          "no section is called [" + name + SUFFIX + "]",
          Spelling.mend(
              name, known.keySet(), "check --platform; an engine's own profiles need --root"));
    }
    List<String> chain = new ArrayList<>();
    String next = name;
    for (String found = known.get(next);
        found != null;
        found = next.isEmpty() ? null : known.get(next)) {
      if (chain.contains(found) || chain.size() == MAX_CHAIN) {
        throw new PlinthException(
            "config-profile-cycle",
            "the bases form a cycle, or a chain past the limit of 32: "
                + String.join(" > ", chain)
                + " > "
                + found,
            "change a BaseProfileName");
      }
      chain.add(found);
      next = view.text(found + SUFFIX, BASE, "");
    }
    return new Chain(chain, next.isEmpty() ? Optional.empty() : Optional.of(next));
  }

  /** Each profile's name as its section spells it, by that name in any letter case. */
  public static Map<String, String> namesIn(ConfigView view) {
    Map<String, String> known = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (String section : view.sections()) {
      nameIn(section).ifPresent(profile -> known.put(profile, profile));
    }
    return known;
  }

  /** Applies a {@link #chain}. A profile beats its base, and a later entry an earlier one. */
  public static DeviceProfile of(ConfigView view, String name) {
    Chain chain = chain(view, namesIn(view), name);
    Map<String, Variable> variables = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (String profile : chain.profiles().reversed()) {
      for (ConfigValue entry : view.values(profile + SUFFIX, VARIABLES)) {
        int equals = entry.text().indexOf('=');
        if (equals > 0) {
          String variable = entry.text().substring(0, equals).strip();
          variables.put(
              variable,
              new Variable(
                  variable,
                  entry.text().substring(equals + 1).strip(),
                  profile,
                  entry.file().path(),
                  entry.line()));
        }
      }
    }
    return new DeviceProfile(
        chain.profiles(), List.copyOf(variables.values()), chain.missingBase());
  }

  /**
   * The platform that a profile's {@code DeviceType} or a base's names, else its own name or a
   * base's.
   */
  public static Optional<PlatformName> platformOf(
      ConfigView view, String profile, KnownPlatforms platforms) {
    List<String> types = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (String link = profile;
        !link.isEmpty() && names.size() < MAX_CHAIN;
        link = view.text(sectionOf(link), BASE, "")) {
      types.add(view.text(sectionOf(link), DEVICE, ""));
      names.add(link);
    }
    types.addAll(names);
    Optional<PlatformName> found = Optional.empty();
    for (int i = 0; i < types.size() && found.isEmpty(); i++) {
      found = platforms.namesake(types.get(i));
    }
    return found;
  }

  /** The profile that a section holds, if it holds one. */
  public static Optional<String> nameIn(String section) {
    int end = section.length() - SUFFIX.length();
    return section.regionMatches(true, end, SUFFIX, 0, SUFFIX.length())
        ? Optional.of(section.substring(0, end))
        : Optional.empty();
  }

  /** The keys that it was read from. */
  public List<ConfigKey> keys() {
    return chain.stream().map(profile -> new ConfigKey(profile + SUFFIX, VARIABLES)).toList();
  }
}
