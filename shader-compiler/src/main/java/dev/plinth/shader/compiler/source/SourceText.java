package dev.plinth.shader.compiler.source;

import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A shader or a header as it was read.
 *
 * @param origin where a user finds it
 * @param text what the preprocessor gets, with the line numbers of the file
 * @param declarations the words after {@code #pragma plinth}, by line
 */
public record SourceText(
    String origin, String text, String digest, SortedMap<Integer, String> declarations) {
  private static final Pattern PRAGMA =
      Pattern.compile("(?dm)^[ \\t]*#[ \\t]*pragma[ \\t]+(?:(once)|(?i:plinth))\\b(.*)");

  /** Takes the pragmas that glslang does not know out of some text. */
  public static SourceText of(String origin, String saved) {
    // A no-break space, pasted from a page, would hide a declaration without any error.
    String whole =
        withoutComments(saved.replace("\r\n", "\n").replace('\r', '\n').replace('\u00A0', ' '));
    String digest = Digest.of(whole);
    SortedMap<Integer, String> declarations = new TreeMap<>();
    StringBuilder text = new StringBuilder();
    boolean once = false;
    int line = 1;
    int counted = 0;
    Matcher pragma = PRAGMA.matcher(whole);
    boolean any = whole.contains("pragma");
    while (any && pragma.find()) {
      line += breaksIn(whole, counted, pragma.start());
      counted = pragma.start();
      if (pragma.group(1) != null) {
        once = true;
      } else {
        declarations.put(line, pragma.group(2).strip());
      }
      pragma.appendReplacement(text, "");
    }
    pragma.appendTail(text).append('\n');
    if (once && !whole.contains("#version")) {
      String guard = "PLINTH_ONCE_" + digest;
      text.insert(0, "#ifndef " + guard + "\n#define " + guard + "\n#line 1\n").append("#endif\n");
    }
    return new SourceText(origin, text.toString(), digest, declarations);
  }

  /** Done once for a file, this also spares the preprocessor the comments at each permutation. */
  private static String withoutComments(String text) {
    StringBuilder out = new StringBuilder(text.length());
    int owed = 0;
    for (int i = 0; i < text.length(); ) {
      char c = text.charAt(i);
      int end = c == '/' ? commentEnd(text, i) : i;
      if (end < 0) {
        // A comment that never ends is left for the preprocessor to report.
        return out.append(text, i, text.length()).toString();
      } else if (end > i) {
        // As in C, a comment does not end a directive, so its line breaks come after that.
        int breaks = breaksIn(text, i, end);
        boolean directive =
            breaks > 0 && out.substring(out.lastIndexOf("\n") + 1).stripLeading().startsWith("#");
        out.append(' ').repeat('\n', directive ? 0 : breaks);
        owed += directive ? breaks : 0;
        i = end;
      } else if (c == '\n') {
        boolean continued = i > 0 && text.charAt(i - 1) == '\\';
        out.repeat('\n', continued ? 1 : 1 + owed);
        owed = continued ? owed : 0;
        i++;
      } else {
        end = c == '"' ? quoteEnd(text, i) : i + 1;
        out.append(text, i, end);
        i = end;
      }
    }
    return out.toString();
  }

  private static int commentEnd(String text, int start) {
    if (text.startsWith("/*", start)) {
      int close = text.indexOf("*/", start + 2);
      return close < 0 ? close : close + 2;
    }
    return text.startsWith("//", start) ? lineEnd(text, start) : start;
  }

  static int breaksIn(String text, int start, int end) {
    return (int) text.substring(start, end).chars().filter(c -> c == '\n').count();
  }

  /** Where a line ends that backslashes may continue. */
  static int lineEnd(String text, int start) {
    int end = text.indexOf('\n', start);
    while (end > 0 && text.charAt(end - 1) == '\\') {
      end = text.indexOf('\n', end + 1);
    }
    return end < 0 ? text.length() : end;
  }

  private static int quoteEnd(String text, int start) {
    int end = start + 1;
    while (end < text.length() && text.charAt(end) != '"' && text.charAt(end) != '\n') {
      end++;
    }
    return text.startsWith("\"", end) ? end + 1 : end;
  }
}
