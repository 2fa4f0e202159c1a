package dev.plinth.shader.compiler.source;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A guess at the functions that a shader's next permutation will not use. Their bodies are replaced
 * by a mark, which spares the preprocessor most of the headers. If a mark shows in the {@link
 * LiveCode}, the guess was wrong, and that permutation must be preprocessed whole. Safe on any
 * thread.
 */
public final class FunctionStubs {
  private static final String MARK = "plinth_stub_body";

  private static final Pattern DEFINE = Pattern.compile("#\\s*define\\s+(\\w+)");
  private static final Pattern WORD = Pattern.compile("\\w+");

  private final Set<String> names;
  private final Set<String> macros;
  private final Map<String, String> texts = new ConcurrentHashMap<>();

  /**
   * The functions that one permutation did not use. One that names a macro keeps its body, since
   * that may differ by permutation and must be checked in each form.
   *
   * @param switches the macros that the permutations define
   */
  public FunctionStubs(LiveCode seen, List<SourceText> files, Set<String> switches) {
    this(seen.dead(), new HashSet<>(switches));
    files.forEach(
        file -> DEFINE.matcher(file.text()).results().forEach(name -> macros.add(name.group(1))));
  }

  private FunctionStubs(Set<String> names, Set<String> macros) {
    this.names = names;
    this.macros = macros;
  }

  /** Those that neither these permutations nor the others used. */
  public FunctionStubs and(FunctionStubs others) {
    Set<String> both = new HashSet<>(names);
    Set<String> either = new HashSet<>(macros);
    boolean fewer = both.retainAll(others.names);
    return either.addAll(others.macros) || fewer ? new FunctionStubs(both, either) : this;
  }

  /** The mark for a body, which is the same before and after the preprocessor, and for its stub. */
  static String markOf(String body) {
    int mark = body.indexOf(MARK);
    if (mark >= 0) {
      return body.substring(mark, body.length() - 1).strip();
    }
    long hash = 0;
    for (int i = 0; i < body.length(); i++) {
      hash = body.charAt(i) <= ' ' ? hash : hash * 1_000_003 + body.charAt(i);
    }
    return MARK + Long.toHexString(hash);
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
      String body = names.contains(piece.name()) ? text.substring(piece.body(), piece.end()) : "";
      if (!body.isEmpty()
          && WORD.matcher(body).results().map(MatchResult::group).noneMatch(macros::contains)) {
        int breaks = SourceText.breaksIn(text, piece.body(), piece.end());
        out.append(text, piece.start(), piece.body())
            .append('{')
            .append(markOf(body))
            .repeat('\n', breaks)
            .append('}');
      } else {
        out.append(text, piece.start(), piece.end());
      }
    }
    return out.toString();
  }
}
