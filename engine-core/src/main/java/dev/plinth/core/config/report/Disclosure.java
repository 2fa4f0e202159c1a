package dev.plinth.core.config.report;

import dev.plinth.core.config.layers.KnownPlatforms;
import dev.plinth.platform.PlatformName;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * What a report that is made to be passed on may say: nothing of a confidential platform unnamed.
 */
public final class Disclosure {
  private final KnownPlatforms platforms;
  private final Set<PlatformName> allowed = new TreeSet<>();
  private final List<Pattern> secrets = new ArrayList<>();

  /** A platform that was named brings its ancestors, whose values are its own. */
  public Disclosure(KnownPlatforms platforms, List<PlatformName> named) {
    this.platforms = platforms;
    for (PlatformName name : named) {
      platforms
          .target(Optional.of(name))
          .chain()
          .forEach(member -> allowed.add(PlatformName.of(member)));
    }
    for (PlatformName name : platforms.confidential()) {
      if (!allows(name)) {
        secrets.add(word(name.toString()));
        platforms.target(Optional.of(name)).aliases().forEach(alias -> secrets.add(word(alias)));
      }
    }
  }

  /** Whether a platform may appear. */
  public boolean allows(PlatformName name) {
    return allowed.contains(name) || !platforms.isConfidential(name);
  }

  /** Whether the text names a platform that may not. */
  public boolean forbids(String text) {
    return secrets.stream().anyMatch(secret -> secret.matcher(text).find());
  }

  /** A very short name would be found in any text, so it must stand as a word of its own. */
  private static Pattern word(String name) {
    String anyCase = "(?i:" + Pattern.quote(name) + ")";
    return Pattern.compile(
        name.length() > 2 ? anyCase : "(?:(?<![A-Za-z])|(?=[A-Z]))" + anyCase + "(?![a-z])");
  }
}
