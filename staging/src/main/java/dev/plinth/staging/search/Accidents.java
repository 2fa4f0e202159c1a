package dev.plinth.staging.search;

import java.util.Set;
import java.util.regex.Pattern;

/**
 * Tells an accident from a mention. Three given letters turn up once in 2 MB of compressed data and
 * once in 30 KB of Base64, so without this no package with a picture or a signature would pass.
 */
final class Accidents {
  private static final int LONGEST_ACCIDENT = 4;
  private static final int NEAR = 32;
  private static final int UNDECODABLE = 0xFFFD;
  private static final String WORD = "([A-Za-z][a-z]{2}|[A-Z]{3})";
  private static final Pattern WORD_BEFORE = Pattern.compile(WORD + "[ _./-]?\\z");
  private static final Pattern WORD_AFTER = Pattern.compile("[ _./-]?" + WORD);
  private static final Pattern BASE64_BEFORE = Pattern.compile("[A-Za-z0-9+/]{0,64}\\z");
  private static final Pattern BASE64_AFTER = Pattern.compile("\\A[A-Za-z0-9+/]{0,64}");
  private static final Pattern PLAIN_WORD = Pattern.compile("[A-Z]?[a-z]{3,}|[A-Z]{5,}");

  /** What the compiler makes of a Java keyword, in nearly every jar. */
  private static final Set<String> BY_JAVAC =
      Set.of("SwitchMap", "SwitchBootstraps", "typeSwitch", "enumSwitch");

  private Accidents() {}

  static boolean explains(TermMatch seen) {
    boolean brief = seen.spelling.length() <= LONGEST_ACCIDENT;
    return seen.encoding == Encoding.UTF_8
        && (BY_JAVAC.contains(seen.identifier())
            || (brief && (isInBase64(seen) || isLoneInRandomBytes(seen))));
  }

  /** A long run of Base64's letters, of which little is made of words. */
  private static boolean isInBase64(TermMatch seen) {
    String around = first(BASE64_BEFORE, seen.before) + " " + first(BASE64_AFTER, seen.after);
    return around.length() >= 24
        && PLAIN_WORD.matcher(around).replaceAll("").length() * 2 > around.length()
        && count(around, 'a', 'z') * 5 > around.length()
        && count(around, 'A', 'Z') * 5 > around.length();
  }

  /** Among bytes that no text or string table holds, with no word beside it and no terminator. */
  private static boolean isLoneInRandomBytes(TermMatch seen) {
    String before = seen.before.substring(Math.max(0, seen.before.length() - NEAR));
    String after = seen.after.substring(0, Math.min(NEAR, seen.after.length()));
    String around = before + after;
    boolean random =
        count(seen.encoding.text(around), UNDECODABLE, UNDECODABLE) >= NEAR / 3
            && count(around, 0, 0) <= 4
            && around.chars().anyMatch(c -> Words.isControl((char) c));
    boolean delimited = after.startsWith("\0") && (before.endsWith("\0") || before.isEmpty());
    return random
        && !delimited
        && !WORD_BEFORE.matcher(before).find()
        && !WORD_AFTER.matcher(after).lookingAt();
  }

  private static String first(Pattern pattern, String text) {
    return pattern.matcher(text).results().findFirst().orElseThrow().group();
  }

  private static long count(String text, int lowest, int highest) {
    return text.chars().filter(c -> c >= lowest && c <= highest).count();
  }
}
