package dev.plinth.shader.compiler.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Preprocessed text, cut down to what its entry point can reach. Most of a shader is headers that
 * it hardly uses, and parsing those is most of a compilation. The text is also the key that tells
 * which permutations are identical. It matches names alone, and keeps any function that might be
 * called.
 *
 * @param text without unreachable functions, {@code #line} directives, indents and blank lines
 * @param dead the names of the functions that were cut
 * @param outline all that decides whether those compile: the text without the other bodies
 */
public record LiveCode(String text, Set<String> dead, String outline) {
  /** Cuts some text. */
  public static LiveCode of(String preprocessed, String entry) {
    String text = withoutLayout(preprocessed);
    List<FunctionScanner.Piece> pieces = FunctionScanner.of(text);
    Set<String> dead = unreachable(text, pieces, entry);
    StringBuilder live = new StringBuilder();
    StringBuilder outline = new StringBuilder();
    for (FunctionScanner.Piece piece : pieces) {
      outline.append(
          text.substring(piece.start(), piece.name().isEmpty() ? piece.end() : piece.body()));
      if (dead.contains(piece.name())) {
        outline.append(FunctionStubs.markOf(text.substring(piece.body(), piece.end())));
      } else {
        live.append(text.substring(piece.start(), piece.end()));
      }
    }
    return new LiveCode(live.toString(), dead, outline.toString());
  }

  private static String withoutLayout(String text) {
    return text.lines()
        .map(String::stripLeading)
        .filter(
            line ->
                !line.isEmpty()
                    && !line.startsWith("#line")
                    && !line.startsWith("#extension GL_GOOGLE_include_directive"))
        .collect(Collectors.joining("\n", "", "\n"));
  }

  private static Set<String> unreachable(
      String text, List<FunctionScanner.Piece> pieces, String entry) {
    Map<String, List<FunctionScanner.Piece>> unseen = new HashMap<>();
    Deque<FunctionScanner.Piece> open = new ArrayDeque<>();
    for (FunctionScanner.Piece piece : pieces) {
      if (piece.name().isEmpty() || piece.name().equals(entry)) {
        open.add(piece);
      } else {
        unseen.computeIfAbsent(piece.name(), _ -> new ArrayList<>()).add(piece);
      }
    }
    while (!open.isEmpty() && !unseen.isEmpty()) {
      FunctionScanner.Piece piece = open.pop();
      for (int i = piece.start(); i < piece.end(); i++) {
        int word = i;
        while (i < piece.end() && FunctionScanner.isWord(text.charAt(i))) {
          i++;
        }
        List<FunctionScanner.Piece> overloads =
            i > word ? unseen.remove(text.substring(word, i)) : null;
        if (overloads != null) {
          open.addAll(overloads);
        }
      }
    }
    return unseen.keySet();
  }
}
