package dev.plinth.internal.terms;

/**
 * The letters of a term, with what stands on either side of them. In bytes, each char is one code
 * unit.
 *
 * @param term as its platform spells it
 */
public record Occurrence(String term, String before, String spelling, String after) {
  /** How many code units are worth having on each side. */
  public static final int CONTEXT = 256;

  /** The part of its identifier that comes before it. */
  public String head() {
    int start = before.length();
    while (start > 0 && isIdentifier(before.charAt(start - 1))) {
      start--;
    }
    // A class file puts a tag and a length before each string, and a length may read as a letter.
    boolean counted =
        start < before.length()
            && start >= 2
            && before.charAt(start - 2) == 1
            && before.charAt(start - 1) < ' '
            // Such a string has no zero byte. The header "\1\5vorbis" in each Ogg file only looks
            // like one.
            && (before.substring(start + 1) + spelling + after)
                .chars()
                .limit((before.charAt(start - 1) << 8) + before.charAt(start))
                .noneMatch(c -> c == 0);
    return before.substring(counted ? start + 1 : start);
  }

  /** The part of its identifier that comes after it. */
  public String tail() {
    int end = 0;
    while (end < after.length() && isIdentifier(after.charAt(end))) {
      end++;
    }
    return after.substring(0, end);
  }

  /** The part of its line that comes before it. */
  public String left() {
    int start = before.length();
    while (start > 0 && !isBreak(before.charAt(start - 1))) {
      start--;
    }
    return before.substring(start);
  }

  /** The part of its line that comes after it. */
  public String right() {
    int end = 0;
    while (end < after.length() && !isBreak(after.charAt(end))) {
      end++;
    }
    return after.substring(0, end);
  }

  private static boolean isBreak(char c) {
    return c == '\n' || c == '\r';
  }

  /** Whether a character is one that text does not hold. */
  public static boolean isControl(int c) {
    return c < ' ' && c != '\t' && c != '\n' && c != '\r';
  }

  /** Only ASCII letters and digits make a word. */
  public static boolean isIdentifier(char c) {
    return c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
  }
}
