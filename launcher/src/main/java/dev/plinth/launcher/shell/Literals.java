package dev.plinth.launcher.shell;

import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Keeps the brackets and the backslashes in the arguments of Plinth's commands. To Gogo, {@code
 * (A=1)} is a command to run and {@code [Section]} a list, so an ini value would reach the command
 * as something else. So would a path on Windows, and a name or a value that looks like a pattern of
 * files.
 */
final class Literals {
  /** One that escapes nothing that would need it. */
  private static final Pattern BACKSLASH = Pattern.compile("\\\\(?![\\s\";|&$<>])");

  private Literals() {}

  /** Other commands, and words with a single quote or a leading {@code $}, stay Gogo's to read. */
  static String protect(String line, Predicate<String> isOurs) {
    StringBuilder out = new StringBuilder();
    boolean first = true;
    boolean ours = false;
    for (int at = 0; at < line.length(); ) {
      int end = endOfWord(line, at);
      if (end == at) {
        first |= !Character.isWhitespace(line.charAt(at));
        out.append(line.charAt(at++));
        continue;
      }
      String word = line.substring(at, end);
      ours = first ? isOurs.test(word) : ours;
      first = false;
      boolean bracketed =
          word.chars().anyMatch(c -> "([{?".indexOf(c) >= 0)
              || (word.contains("=") && word.contains("*"));
      boolean gogos = word.contains("'") || word.startsWith("$") || word.startsWith("\"");
      out.append(
          !ours || word.contains("'")
              ? word
              : bracketed && !gogos
                  ? "'" + word + "'"
                  : BACKSLASH.matcher(word).replaceAll("$0$0"));
      at = end;
    }
    return out.toString();
  }

  private static int endOfWord(String line, int start) {
    int depth = 0;
    char quote = 0;
    for (int at = start; at < line.length(); at++) {
      char c = line.charAt(at);
      if (c == '\\' && quote != '\'') {
        at++;
      } else if (quote != 0) {
        quote = c == quote ? 0 : quote;
      } else if (c == '"' || c == '\'') {
        quote = c;
      } else if ("([{".indexOf(c) >= 0) {
        depth++;
      } else if (")]}".indexOf(c) >= 0) {
        depth = Math.max(0, depth - 1);
      } else if (depth == 0 && (Character.isWhitespace(c) || ";|&".indexOf(c) >= 0)) {
        return at;
      }
    }
    return line.length();
  }
}
