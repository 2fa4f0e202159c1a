package dev.plinth.shader.compiler.hlsl;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word, a literal or an operator of preprocessed HLSL.
 *
 * @param before the blanks and directives since the token before
 * @param file the name in the last {@code #line}, or empty
 */
record Token(String before, String text, String file, int line) {
  private static final Pattern TOKEN =
      Pattern.compile(
          """
          (?<before>(?:\\s++|\\#[^\\n]*+)*+)\
          (?<text>[A-Za-z_]\\w*+|0[xX]\\w++|(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++|\\#INF)?\\w*+|"[^"\\n]*+"\
          |\\+\\+|--|::|&&|\\|\\||(?:<<|>>|[-+*/%&|^<>=!])=|.|\\z)\
          """,
          Pattern.DOTALL);
  private static final Pattern LINE =
      Pattern.compile("\\s*#\\s*line\\s+(\\d{1,9})(?:\\s+\"(.*)\")?\\s*");

  /** The tokens of a text. Only the last is empty. */
  static List<Token> allOf(String text) {
    List<Token> tokens = new ArrayList<>();
    String file = "";
    int line = 1;
    Matcher token = TOKEN.matcher(text);
    while (token.find()) {
      String before = token.group("before");
      if (before.indexOf('\n') >= 0) {
        for (String ended : before.substring(0, before.lastIndexOf('\n')).split("\n", -1)) {
          Matcher directive = LINE.matcher(ended);
          boolean moves = directive.matches();
          line = moves ? Integer.parseInt(directive.group(1)) : line + 1;
          file = moves && directive.group(2) != null ? directive.group(2) : file;
        }
      }
      tokens.add(new Token(before, token.group("text"), file, line));
      if (tokens.getLast().isEnd()) {
        break;
      }
    }
    return tokens;
  }

  boolean is(String other) {
    return text.equals(other);
  }

  boolean isEnd() {
    return text.isEmpty();
  }

  boolean isWord() {
    return !isEnd() && Character.isJavaIdentifierStart(text.charAt(0));
  }

  boolean isNumber() {
    return !isEnd() && Character.isDigit(text.charAt(text.startsWith(".") && !is(".") ? 1 : 0));
  }

  boolean opens() {
    return is("(") || is("[") || is("{");
  }

  boolean closes() {
    return is(")") || is("]") || is("}");
  }

  PlinthException refusal(String cause, String mend) {
    return new PlinthException(new Problem("shader-error", file, line, cause, mend));
  }
}
