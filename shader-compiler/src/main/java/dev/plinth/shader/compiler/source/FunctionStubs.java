package dev.plinth.shader.compiler.source;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A guess at the functions that a shader's next permutation will not use. Their bodies are replaced
 * by a mark, which spares the preprocessor most of the headers. If a mark shows in the {@link
 * LiveCode}, the guess was wrong, and that permutation must be preprocessed whole. Safe on any
 * thread.
 */
public final class FunctionStubs {
  private static final String MARK = "plinth_stub_body";

  private final Set<String> names;
  private final Map<String, String> texts = new ConcurrentHashMap<>();

  /** The functions that one permutation did not use. */
  public FunctionStubs(LiveCode seen) {
    this(seen.dead());
  }

  private FunctionStubs(Set<String> names) {
    this.names = names;
  }

  /** Those that neither these permutations nor the others used. */
  public FunctionStubs and(FunctionStubs others) {
    Set<String> both = new HashSet<>(names);
    return both.retainAll(others.names) ? new FunctionStubs(both) : this;
  }

  /** Whether stubbed files gave the same code as whole ones would have. */
  public static boolean wereUnused(LiveCode code) {
    return !code.text().contains(MARK);
  }

  /** A file's text with those functions stubbed, and every line in its place. */
  public String textOf(SourceText file) {
    return texts.computeIfAbsent(file.digest(), _ -> stubbed(file.text()));
  }

  private String stubbed(String text) {
    StringBuilder out = new StringBuilder();
    for (FunctionScanner.Piece piece : FunctionScanner.of(text)) {
      if (names.contains(piece.name())) {
        int breaks = SourceText.breaksIn(text, piece.body(), piece.end());
        out.append(text, piece.start(), piece.body())
            .append('{')
            .append(MARK)
            .repeat('\n', breaks)
            .append('}');
      } else {
        out.append(text, piece.start(), piece.end());
      }
    }
    return out.toString();
  }
}
