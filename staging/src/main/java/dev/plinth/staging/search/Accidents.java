package dev.plinth.staging.search;

import dev.plinth.internal.terms.Occurrence;
import dev.plinth.internal.terms.WordEdges;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Tells an accident from a mention. Three given letters turn up once in 2 MB of compressed data and
 * once in 30 KB of Base64, so without this no package with a picture or a signature would pass.
 */
final class Accidents {
  private static final int LONGEST_ACCIDENT = 4;
  private static final int NEAR = 32;
  private static final int SHORTEST_BASE64 = 40;
  private static final int SHORTEST_PADDED = 28;
  private static final String WORD = "([A-Z][a-z]{2}|[a-z]{4}|[A-Z]{4})";
  private static final Pattern WORD_BEFORE = Pattern.compile(WORD + "[ _./-]?\\z");
  private static final Pattern WORD_AFTER = Pattern.compile("[ _./-]?" + WORD);

  /**
   * Of a small letter, a capital, a digit and a mark: how often each follows each in names and
   * paths.
   */
  private static final double[][] IN_NAMES = {
    {.74, .17, .03, .06}, {.55, .32, .06, .07}, {.12, .35, .33, .20}, {.28, .57, .05, .10}
  };

  private static final double[] IN_BASE64 = {26 / 64., 26 / 64., 10 / 64., 2 / 64.};

  private Accidents() {}

  static boolean explains(TermMatch match, boolean binary) {
    Occurrence seen = match.seen;
    return match.encoding == Encoding.UTF_8
        && seen.spelling().length() <= LONGEST_ACCIDENT
        && (isInBase64(seen) || (binary && isLoneInNoise(match)));
  }

  /**
   * In a long run of Base64's letters that is far likelier to be data than names, and no step of a
   * path.
   */
  private static boolean isInBase64(Occurrence seen) {
    String left = seen.left();
    int from = left.length();
    while (from > 0 && kind(left.charAt(from - 1)) >= 0) {
      from--;
    }
    String right = seen.right();
    int to = 0;
    while (to < right.length() && kind(right.charAt(to)) >= 0) {
      to++;
    }
    String run = left.substring(from) + seen.spelling() + right.substring(0, to);
    boolean padded = right.startsWith("=", to);
    if (from == 0 && right.substring(to).matches("=*")) {
      // Base64 is often broken into lines, of which the last is short.
      List<String> above = (seen.before() + ".").lines().toList();
      String previous = above.size() < 2 ? "" : above.get(above.size() - 2);
      run =
          (previous.matches("[A-Za-z0-9+/]{60,}") && (padded || run.length() == previous.length())
                  ? previous
                  : "")
              + run;
    }
    double evidence = 0;
    for (int i = 1; i < run.length(); i++) {
      int next = kind(run.charAt(i));
      int last = kind(run.charAt(i - 1));
      evidence += next < 0 || last < 0 ? 0 : Math.log(IN_BASE64[next] / IN_NAMES[last][next]);
    }
    boolean step = seen.head().isEmpty() && seen.tail().isEmpty() && isUsualCase(seen);
    return !step
        && run.length() >= (padded ? SHORTEST_PADDED : SHORTEST_BASE64)
        && evidence > (padded ? 0 : 3);
  }

  /**
   * Among bytes that no text or string table holds, with no word beside it, and in no string of its
   * own.
   */
  private static boolean isLoneInNoise(TermMatch match) {
    Occurrence seen = match.seen;
    String before = seen.before().substring(Math.max(0, seen.before().length() - NEAR));
    String after = seen.after().substring(0, Math.min(NEAR, seen.after().length()));
    boolean noise =
        match.encoding.text(before + after).chars().filter(c -> c == 0xFFFD).count() >= NEAR / 3;
    boolean delimited = after.startsWith("\0") && (before.endsWith("\0") || before.isEmpty());
    boolean counted =
        seen.head().isEmpty()
            && WordEdges.endsACountedString(
                new Occurrence(
                    seen.term(),
                    before.substring(Math.max(0, before.length() - 4)),
                    seen.spelling(),
                    after));
    return noise
        && !(isUsualCase(seen)
            && (delimited
                || counted
                || WORD_BEFORE.matcher(before).find()
                || WORD_AFTER.matcher(after).lookingAt()));
  }

  private static boolean isUsualCase(Occurrence seen) {
    String spelling = seen.spelling();
    return spelling.equals(seen.term()) || spelling.matches("[^a-z]+|.[^A-Z]+");
  }

  private static int kind(char c) {
    return c >= 'a' && c <= 'z'
        ? 0
        : c >= 'A' && c <= 'Z' ? 1 : c >= '0' && c <= '9' ? 2 : c == '/' || c == '+' ? 3 : -1;
  }
}
