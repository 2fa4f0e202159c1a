package dev.plinth.shader.compiler.source;

import java.util.ArrayList;
import java.util.List;

/**
 * A shader's text cut at the top level. Only a plain function definition is recognised, and one
 * with a directive in it is not, since that reaches beyond it.
 */
public final class FunctionScanner {
  /**
   * A function's definition or, with an empty name, any other text.
   *
   * @param body where a function's opening brace is
   */
  public record Piece(String name, int start, int body, int end) {}

  private FunctionScanner() {}

  /** Pieces that add up to the text. Where its braces do not pair up, it is one piece. */
  public static List<Piece> of(String text) {
    List<Piece> pieces = new ArrayList<>();
    int start = 0;
    int body = 0;
    int depth = 0;
    String name = "";
    for (int i = 0; i < text.length() && depth >= 0; i++) {
      char c = text.charAt(i);
      if (c == '#') {
        i = Math.min(SourceText.lineEnd(text, i), text.length() - 1);
        name = "";
      } else if (c == '"') {
        i = Math.max(i, text.indexOf('"', i + 1));
      } else if (c == '{' && depth++ == 0) {
        name = functionBefore(text, i, start);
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

  static boolean isWord(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
  }

  /** The name in {@code TYPE NAME(...)} before a brace, or empty for a block of another kind. */
  private static String functionBefore(String text, int brace, int start) {
    int i = skipSpaceBack(text, brace, start);
    // HLSL has a semantic after the parameters.
    int colon = skipSpaceBack(text, skipWordBack(text, i, start), start);
    if (colon > start && text.charAt(colon - 1) == ':') {
      i = skipSpaceBack(text, colon - 1, start);
    }
    if (i == start || text.charAt(i - 1) != ')') {
      return "";
    }
    int depth = 0;
    do {
      char c = text.charAt(--i);
      depth += c == ')' ? 1 : c == '(' ? -1 : 0;
    } while (depth > 0 && i > start);
    int end = skipSpaceBack(text, i, start);
    i = skipWordBack(text, end, start);
    int type = skipSpaceBack(text, i, start);
    return type > start && (isWord(text.charAt(type - 1)) || text.charAt(type - 1) == ']')
        ? text.substring(i, end)
        : "";
  }

  private static int skipWordBack(String text, int from, int limit) {
    int i = from;
    while (i > limit && isWord(text.charAt(i - 1))) {
      i--;
    }
    return i;
  }

  private static int skipSpaceBack(String text, int from, int limit) {
    int i = from;
    while (i > limit && text.charAt(i - 1) <= ' ') {
      i--;
    }
    return i;
  }
}
