package dev.plinth.shader.compiler.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Cuts preprocessed text down to what its entry point can reach. Most of a shader is headers that
 * it hardly uses, and parsing those is most of a compilation. What is left is also the key that
 * tells which permutations are identical.
 *
 * <p>It goes by names alone and removes only plain function definitions, so when in doubt it keeps.
 */
public final class DeadCode {
  /** A function's definition, or else with an empty name any other text at the top level. */
  private record Piece(String name, int start, int end) {}

  private final String text;
  private final List<Piece> pieces = new ArrayList<>();

  private DeadCode(String text) {
    this.text = text;
  }

  /** The text without unreachable functions, {@code #line} directives, indents and blank lines. */
  public static String strip(String preprocessed, String entry) {
    DeadCode code = new DeadCode(withoutLayout(preprocessed));
    code.split();
    Set<String> dead = code.unreachableFrom(entry);
    StringBuilder live = new StringBuilder();
    for (Piece piece : code.pieces) {
      if (!dead.contains(piece.name)) {
        live.append(code.text, piece.start, piece.end);
      }
    }
    return live.toString();
  }

  private static String withoutLayout(String text) {
    StringBuilder out = new StringBuilder(text.length());
    for (int start = 0; start < text.length(); ) {
      if (text.charAt(start) <= ' ') {
        start++;
      } else {
        int end = text.indexOf('\n', start);
        end = end < 0 ? text.length() : end + 1;
        if (!text.startsWith("#line", start)
            && !text.startsWith("#extension GL_GOOGLE_include_directive", start)) {
          out.append(text, start, end);
        }
        start = end;
      }
    }
    return out.toString();
  }

  private void split() {
    int start = 0;
    int depth = 0;
    String name = "";
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '#') {
        int end = text.indexOf('\n', i);
        i = end < 0 ? text.length() - 1 : end;
        // A directive inside a function reaches beyond it.
        name = "";
      } else if (c == '"') {
        i = Math.max(i, text.indexOf('"', i + 1));
      } else if (c == '{' && depth++ == 0) {
        name = functionBefore(i, start);
      } else if (c == '}') {
        depth--;
      }
      if (depth == 0 && (c == '}' || c == ';' || c == '#')) {
        pieces.add(new Piece(name, start, i + 1));
        start = i + 1;
        name = "";
      }
    }
    pieces.add(new Piece("", start, text.length()));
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

  private Set<String> unreachableFrom(String entry) {
    Map<String, List<Piece>> unseen = new HashMap<>();
    Deque<Piece> open = new ArrayDeque<>();
    for (Piece piece : pieces) {
      if (piece.name.isEmpty() || piece.name.equals(entry)) {
        open.add(piece);
      } else {
        unseen.computeIfAbsent(piece.name, _ -> new ArrayList<>()).add(piece);
      }
    }
    while (!open.isEmpty()) {
      Piece piece = open.pop();
      for (int i = piece.start; i < piece.end; i++) {
        int word = i;
        while (i < piece.end && isWord(text.charAt(i))) {
          i++;
        }
        List<Piece> overloads = i > word ? unseen.remove(text.substring(word, i)) : null;
        if (overloads != null) {
          open.addAll(overloads);
        }
      }
    }
    return unseen.keySet();
  }

  private static boolean isWord(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
  }
}
