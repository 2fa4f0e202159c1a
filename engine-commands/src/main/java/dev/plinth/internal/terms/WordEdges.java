package dev.plinth.internal.terms;

import java.util.Locale;
import java.util.regex.Pattern;

/** Where the words of an identifier start and end. */
public final class WordEdges {
  /**
   * Glued to a word without being part of it: a library's prefix, an option, an escape, a format or
   * a colour.
   */
  private static final Pattern PREFIX =
      Pattern.compile(
          "((?<!\\w)(lib|-[DlU])|\\\\([abfnrtv0]|x\\p{XDigit}{2}|u\\p{XDigit}{4})|%\\p{XDigit}{2}"
              + "|%[-+#0-9.$*]*(hh?|ll?|z)?[sSdiufgxXcpn]|\\[[0-9;]*[mK])\\z");

  private static final int LONGEST_PREFIX = 24;

  private WordEdges() {}

  /** Whether the term is a word of its own: yes in {@code LogToy}, no in {@code Toyota}. */
  static boolean standsAlone(Occurrence seen) {
    String head = seen.head();
    String tail = seen.tail();
    if (head.isEmpty() && tail.isEmpty()) {
      return true;
    }
    String whole = head + seen.spelling() + tail;
    int from = head.length();
    int to = from + seen.spelling().length();
    boolean left = isEdge(whole, from) || followsPrefix(seen) || followsItsLength(seen);
    boolean right = isEdge(whole, to) || endsACountedString(seen);
    if (isCapitals(seen.term()) && isCapitals(seen.spelling()) && !isCapitals(whole)) {
      // Nothing parts one acronym from the next in FTOYRHIModule.
      left |= isOtherCapital(at(whole, from - 1), whole.charAt(from));
      right |= isOtherCapital(at(whole, to), whole.charAt(to - 1));
    }
    boolean glued = isAlphanumeric(at(whole, from - 1)) || isAlphanumeric(at(whole, to));
    boolean hexadecimal = head.equals("0") && whole.substring(1).matches("(?i)x\\p{XDigit}+[ul]*");
    return left && right && !(glued && straddles(seen)) && !hexadecimal;
  }

  /**
   * Whether the term lies whole inside a longer word: yes in {@code gameqs4}, no in {@code QS45}.
   */
  static boolean liesInside(Occurrence seen) {
    String spelling = seen.spelling();
    return spelling.chars().allMatch(c -> Occurrence.isIdentifier((char) c))
        && !straddles(seen)
        && !seen.head().endsWith("0")
        && !(isDigit(spelling.charAt(spelling.length() - 1)) && isDigit(at(seen.after(), 0)));
  }

  /**
   * Whether a binary gives the length of a string that ends with the term, in one byte or in more.
   */
  public static boolean endsACountedString(Occurrence seen) {
    String before = seen.before();
    if (before.chars().noneMatch(Occurrence::isControl)) {
      return false;
    }
    for (int start = before.length(); start > 0; start--) {
      int length = before.length() - start + seen.spelling().length();
      if (before.charAt(start - 1) == length
          || before.startsWith((char) length + "\0", start - 2)
          || before.startsWith((char) length + "\0\0\0", start - 4)) {
        return true;
      } else if (before.charAt(start - 1) < ' ' || before.charAt(start - 1) > '~') {
        break;
      }
    }
    return false;
  }

  private static boolean followsPrefix(Occurrence seen) {
    String before = seen.before();
    return PREFIX
        .matcher(before)
        .useTransparentBounds(true)
        .region(Math.max(0, before.length() - LONGEST_PREFIX), before.length())
        .find();
  }

  /** In a binary, the letter before a string may be its length, if that much text does follow. */
  private static boolean followsItsLength(Occurrence seen) {
    String rest = seen.spelling() + seen.after();
    char length = at(seen.before(), seen.before().length() - 1);
    boolean afterTag =
        seen.before().length() < 2 || seen.before().chars().anyMatch(Occurrence::isControl);
    return afterTag
        && seen.head().length() <= 2
        && rest.length() >= length
        // A table of 16-bit numbers has no control characters either.
        && at(seen.after(), 0) <= '~'
        && rest.chars().limit(length).noneMatch(Occurrence::isControl);
  }

  static boolean isEdge(String identifier, int index) {
    char last = at(identifier, index - 1);
    char next = at(identifier, index);
    return !isAlphanumeric(last)
        || !isAlphanumeric(next)
        || isDigit(last) != isDigit(next)
        || (isUpper(next) && (isLower(last) || isLower(at(identifier, index + 1))));
  }

  /** The hump in {@code goToY} shows that these letters belong to two words. */
  private static boolean straddles(Occurrence seen) {
    return humps(seen.spelling()) > Spellings.JOINT.split(seen.term(), -1).length - 1;
  }

  private static int humps(String word) {
    int humps = 0;
    for (int i = 1; i < word.length(); i++) {
      humps += isLower(word.charAt(i - 1)) && isUpper(word.charAt(i)) ? 1 : 0;
    }
    return humps;
  }

  private static boolean isOtherCapital(char neighbour, char own) {
    return isUpper(neighbour) && neighbour != own;
  }

  static boolean isCapitals(String text) {
    return text.equals(text.toUpperCase(Locale.ROOT));
  }

  private static char at(String text, int index) {
    return index >= 0 && index < text.length() ? text.charAt(index) : ' ';
  }

  private static boolean isAlphanumeric(char c) {
    return isLower(c) || isUpper(c) || isDigit(c);
  }

  private static boolean isLower(char c) {
    return c >= 'a' && c <= 'z';
  }

  private static boolean isUpper(char c) {
    return c >= 'A' && c <= 'Z';
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
