package dev.plinth.staging.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Patterns as in a {@code .gitignore}, of which the last that matches decides. Immutable. */
public final class PathPatterns {
  private static final Pattern TOKEN =
      Pattern.compile("(?<![^/])\\*\\*/|(?<=/)\\*\\*$|\\*+|\\[!?[^\\]\\\\\\[&]+]|\\\\.|.");

  private record Rule(Pattern pattern, boolean negated) {}

  private final List<Rule> rules = new ArrayList<>();

  public PathPatterns(List<String> lines, boolean ignoreCase) {
    for (String line : lines) {
      boolean negated = line.startsWith("!");
      String glob = line.substring(negated ? 1 : 0);
      String bare = glob.replaceAll("^/|/$", "");
      if (!bare.isEmpty() && !line.startsWith("#")) {
        String regex =
            (glob.startsWith("/") || bare.contains("/") ? "" : "(.*/)?")
                + TOKEN
                    .matcher(bare)
                    .replaceAll(
                        token ->
                            Matcher.quoteReplacement(regexOf(token.group(), token.start(), bare)))
                + (glob.endsWith("/") ? "/.*" : "(/.*)?");
        rules.add(
            new Rule(
                Pattern.compile(
                    regex, Pattern.DOTALL | (ignoreCase ? Pattern.CASE_INSENSITIVE : 0)),
                negated));
      }
    }
  }

  /** What they say of a path, or of a folder above it. A folder's own path ends with a slash. */
  public Optional<Boolean> match(String path) {
    for (Rule rule : rules.reversed()) {
      if (rule.pattern.matcher(path).matches()) {
        return Optional.of(!rule.negated);
      }
    }
    return Optional.empty();
  }

  public boolean matches(String path) {
    return match(path).orElse(false);
  }

  private static String regexOf(String token, int at, String glob) {
    if (token.equals("**/")) {
      return "(.*/)?";
    } else if (token.startsWith("*")) {
      return token.equals("**") && glob.startsWith("/", at - 1) ? ".*" : "[^/]*";
    } else if (token.startsWith("[") && token.length() > 1) {
      return token.replaceFirst("^\\[!", "[^");
    }
    return token.equals("?")
        ? "[^/]"
        : Pattern.quote(token.startsWith("\\") && token.length() > 1 ? token.substring(1) : token);
  }
}
