package dev.plinth.staging.search;

import java.util.Locale;
import java.util.regex.Pattern;

/** Where the words of an identifier start and end. Only ASCII letters and digits make a word. */
final class Words {
  /** Glued to a word without being part of it: a library's prefix, an option, an escape. */
  private static final Pattern PREFIX = Pattern.compile("lib|-[DlU]|\\\\[nrt0]");

  private Words() {}

  /** Whether the term is a word of its own: yes in {@code LogToy}, no in {@code Toyota}. */
  static boolean standsAlone(TermMatch seen) {
    String head = head(seen.before);
    String tail = tail(seen.after);
    if (head.isEmpty() && tail.isEmpty()) {
      return true;
    }
    String whole = head + seen.spelling + tail;
    int from = head.length();
    int to = from + seen.spelling.length();
    boolean left = isEdge(whole, from) || isPrefix(seen.before, head) || isLength(seen, head);
    boolean right = isEdge(whole, to);
    if (isCapitals(seen.term()) && isCapitals(seen.spelling) && !isCapitals(whole)) {
      // Nothing parts one acronym from the next in FTOYRHIModule.
      left |= isOtherCapital(at(whole, from - 1), whole.charAt(from));
      right |= isOtherCapital(at(whole, to), whole.charAt(to - 1));
    }
    // The hump in goToY shows that these letters belong to two words.
    boolean straddles = hasHump(seen.spelling) && !hasHump(seen.term());
    boolean glued = isAlphanumeric(at(whole, from - 1)) || isAlphanumeric(at(whole, to));
    return left && right && !(straddles && glued);
  }

  /** The part of an identifier with which a text ends. */
  static String head(String before) {
    int start = before.length();
    while (isIdentifier(at(before, start - 1))) {
      start--;
    }
    // A class file puts a tag and a length before each string, and a length may read as a letter.
    boolean counted =
        start < before.length()
            && start >= 2
            && before.charAt(start - 2) == 1
            && before.charAt(start - 1) < ' ';
    return before.substring(counted ? start + 1 : start);
  }

  /** The part of an identifier with which a text starts. */
  static String tail(String after) {
    int end = 0;
    while (isIdentifier(at(after, end))) {
      end++;
    }
    return after.substring(0, end);
  }

  private static boolean isEdge(String identifier, int index) {
    char last = at(identifier, index - 1);
    char next = at(identifier, index);
    return !isAlphanumeric(last)
        || !isAlphanumeric(next)
        || isDigit(last) != isDigit(next)
        || (isUpper(next) && (isLower(last) || isLower(at(identifier, index + 1))));
  }

  private static boolean isPrefix(String before, String head) {
    int start = before.length() - head.length();
    return PREFIX.matcher(head).matches() || PREFIX.matcher(at(before, start - 1) + head).matches();
  }

  /** A lone letter after a tag byte is a string's length, if that much text does follow. */
  private static boolean isLength(TermMatch seen, String head) {
    String rest = seen.spelling + seen.after;
    return head.length() == 1
        && isControl(at(seen.before, seen.before.length() - 2))
        && rest.length() >= head.charAt(0)
        && rest.chars().limit(head.charAt(0)).noneMatch(c -> isControl((char) c));
  }

  private static boolean hasHump(String word) {
    for (int i = 1; i < word.length(); i++) {
      if (isLower(word.charAt(i - 1)) && isUpper(word.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isOtherCapital(char neighbour, char own) {
    return isUpper(neighbour) && neighbour != own;
  }

  private static boolean isCapitals(String text) {
    return text.equals(text.toUpperCase(Locale.ROOT));
  }

  private static char at(String text, int index) {
    return index >= 0 && index < text.length() ? text.charAt(index) : ' ';
  }

  static boolean isControl(char c) {
    return c < ' ' && c != '\t' && c != '\n' && c != '\r';
  }

  private static boolean isIdentifier(char c) {
    return isAlphanumeric(c) || c == '_';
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
