package dev.plinth.shader.compiler.source;

import java.util.ArrayList;
import java.util.List;

/**
 * A shader's text cut at the top level. Only a plain function definition is recognised, and one
 * with a directive in it is not, since that reaches beyond it.
 */
final class FunctionScanner {
  /**
   * A function's definition or, with an empty name, any other text.
   *
   * @param body where a function's opening brace is
   */
  record Piece(String name, int start, int body, int end) {}

  private final String text;

  private FunctionScanner(String text) {
    this.text = text;
  }

  /** Pieces that add up to the text. Where its braces do not pair up, it is one piece. */
  static List<Piece> of(String text) {
    return new FunctionScanner(text).split();
  }

  static boolean isWord(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
  }

  private List<Piece> split() {
    List<Piece> pieces = new ArrayList<>();
    int start = 0;
    int body = 0;
    int depth = 0;
    String name = "";
    for (int i = 0; i < text.length() && depth >= 0; i++) {
      char c = text.charAt(i);
      if (c == '#') {
        i = directiveEnd(i);
        name = "";
      } else if (c == '"') {
        i = Math.max(i, text.indexOf('"', i + 1));
      } else if (c == '{' && depth++ == 0) {
        name = functionBefore(i, start);
        body = i;
      } else if (c == '}') {
        depth--;
      }
      if (depth == 0 && (c == '}' || c == ';' || c == '#')) {
        pieces.add(new Piece(name, start, body, i + 1));
        start = i + 1;
        name = "";
      }
    }
    pieces.add(new Piece("", start, 0, text.length()));
    return depth == 0 ? pieces : List.of(new Piece("", 0, 0, text.length()));
  }

  private int directiveEnd(int start) {
    return Math.min(SourceText.lineEnd(text, start), text.length() - 1);
  }

  /** The name in {@code TYPE NAME(...)} before a brace, or empty for a block of another kind. */
  private String functionBefore(int brace, int start) {
    int i = skipSpaceBack(brace, start);
    if (i == start || text.charAt(i - 1) != ')') {
      return "";
    }
    int depth = 0;
    do {
      char c = text.charAt(--i);
      depth += c == ')' ? 1 : c == '(' ? -1 : 0;
    } while (depth > 0 && i > start);
    int end = skipSpaceBack(i, start);
    i = end;
    while (i > start && isWord(text.charAt(i - 1))) {
      i--;
    }
    int type = skipSpaceBack(i, start);
    return type > start && (isWord(text.charAt(type - 1)) || text.charAt(type - 1) == ']')
        ? text.substring(i, end)
        : "";
  }

  private int skipSpaceBack(int from, int limit) {
    int i = from;
    while (i > limit && text.charAt(i - 1) <= ' ') {
      i--;
    }
    return i;
  }
}
