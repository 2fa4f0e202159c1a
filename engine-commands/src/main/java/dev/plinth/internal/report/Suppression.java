package dev.plinth.internal.report;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The comment {@code plinth-allow WORD...}. It covers the words that it lists, on its own line or,
 * if it stands alone, on the next.
 */
public final class Suppression {
  private static final String MARK = "plinth-allow";
  private static final Pattern LIST = Pattern.compile(MARK + ":?\\h+([^;\\r\\n]*)");
  private static final Pattern ALONE = Pattern.compile("\\W*" + MARK + ".*");

  private Suppression() {}

  /** Whether a comment covers a word on a line. The line before may be empty. */
  public static boolean covers(String previous, String line, String word) {
    return lists(line, word) || (ALONE.matcher(previous).matches() && lists(previous, word));
  }

  /** Whether a line is such a comment, and no more. */
  public static boolean isAlone(String line) {
    return ALONE.matcher(line).matches();
  }

  /** A line up to its comment. */
  public static String without(String line) {
    int mark = line.indexOf(MARK);
    return mark < 0 ? line : line.substring(0, mark);
  }

  private static boolean lists(String line, String word) {
    Matcher list = LIST.matcher(line);
    return list.find()
        && Pattern.compile("(?<![\\w.:-])" + Pattern.quote(word) + "(?![.:-]*\\w)")
            .matcher(list.group(1))
            .find();
  }
}
