package dev.plinth.engine.config.report;

import dev.plinth.config.ConfigView;
import dev.plinth.engine.config.layers.KnownPlatforms;
import dev.plinth.engine.config.layers.Tree;
import dev.plinth.internal.catalog.Secrecy;
import dev.plinth.platform.PlatformName;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a report that is made to be passed on may say: nothing of a confidential platform unnamed,
 * and nothing from a restricted folder.
 */
public final class Disclosure {
  private final Tree tree;
  private final KnownPlatforms platforms;
  private final Set<PlatformName> allowed = new TreeSet<>();
  private final List<Pattern> secrets = new ArrayList<>();

  /** A platform that was named brings its ancestors, whose values are its own. */
  public Disclosure(Tree tree, List<PlatformName> named) {
    this.tree = tree;
    this.platforms = tree.platforms();
    for (PlatformName name : named) {
      platforms
          .target(Optional.of(name))
          .chain()
          .forEach(member -> allowed.add(PlatformName.of(member)));
    }
    // A shader platform that a platform in the report also has is no secret.
    Set<String> common = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    platforms.list().stream().filter(this::allows).forEach(name -> common.addAll(terms(name)));
    for (PlatformName name : platforms.confidential()) {
      if (!allows(name)) {
        secrets.add(word(name.toString()));
        terms(name).stream()
            .filter(term -> !common.contains(term))
            .forEach(term -> secrets.add(word(term)));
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

  /** Whether a file lies in a restricted folder of the project or the engine. */
  public boolean restricts(String file) {
    String inside =
        file.replace(tree.directories().project().toString(), "")
            .replace(tree.directories().root().toString(), "");
    return Stream.of(inside.split("[/\\\\]", -1)).anyMatch(Secrecy::isRestricted);
  }

  /** Whether a key has a value from such a file. */
  public boolean restricts(ConfigView view, String section, String key) {
    return view.values(section, key).stream().anyMatch(value -> restricts(value.file().path()));
  }

  private List<String> terms(PlatformName name) {
    return platforms.descriptors(name).stream()
        .flatMap(info -> Secrecy.terms(info).stream())
        .toList();
  }

  /** A very short name would be found in any text, so it must stand as a word of its own. */
  private static Pattern word(String name) {
    String anyCase = "(?i:" + Pattern.quote(name) + ")";
    return Pattern.compile(
        name.length() > 2 ? anyCase : "(?:(?<![A-Za-z])|(?=[A-Z]))" + anyCase + "(?![a-z])");
  }
}
