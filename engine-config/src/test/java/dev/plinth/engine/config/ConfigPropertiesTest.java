package dev.plinth.engine.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.PlinthException;
import dev.plinth.config.ConfigKey;
import dev.plinth.engine.config.edit.Change;
import dev.plinth.engine.config.edit.LayerEdit;
import dev.plinth.engine.config.merge.Merged;
import dev.plinth.engine.config.merge.MergedView;
import dev.plinth.engine.config.report.Dump;
import dev.plinth.ini.Dialect;
import dev.plinth.ini.IniReader;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** Laws that hold for any file, however odd. */
class ConfigPropertiesTest {
  private static final ConfigKey KEY = new ConfigKey("S", "K");

  @Provide
  Arbitrary<String> values() {
    return Arbitraries.oneOf(
        Arbitraries.of("a", "b", "(N=x,V=1)", "(N=x,V=2)", "http://h/x", "%GAME%"),
        Arbitraries.strings().withChars("ab \t\\\"{}/|;=[]é\n").ofMaxLength(8));
  }

  @Provide
  Arbitrary<String> files() {
    Arbitrary<String> entries =
        Combinators.combine(
                Arbitraries.of("", "", "+", "+", ".", "-", "!", "^", "~", " ", "+ ", "++", ".;"),
                Arbitraries.of("K", "k", "J", "J[0]", "a\"b"),
                values())
            .as((sign, key, value) -> sign + key + "=" + value);
    Arbitrary<String> others =
        Arbitraries.of("[S]", "[s]", "[T]", " [U]", "", "; note", "// note", "!K", "@J=N");
    return Combinators.combine(
            Arbitraries.oneOf(entries, entries, others).list().ofMaxSize(14),
            Arbitraries.of("\n", "\r\n"),
            Arbitraries.of(true, false))
        .as((lines, end, closed) -> "[S]" + end + String.join(end, lines) + (closed ? end : ""));
  }

  @Property(seed = "3", tries = 2000)
  void aDumpLoadsAsTheSameValues(
      @ForAll("files") String first, @ForAll("files") String second, @ForAll Dialect dialect) {
    MergedView view = Merged.of(dialect, first, second);
    assertThat(Dump.data(Merged.of(dialect, Dump.text(view)))).isEqualTo(Dump.data(view));
  }

  @Property(seed = "3", tries = 2000)
  void anEditChangesNothingElse(
      @ForAll("files") String below,
      @ForAll("files") String text,
      @ForAll Change.Kind kind,
      @ForAll("values") String value) {
    Function<String, List<String>> outcome =
        layer -> Merged.of(Dialect.RUNTIME, below, layer).written(KEY);
    Assume.that(kind != Change.Kind.SET || outcome.apply(text).size() < 2);
    Change change = new Change(KEY, kind, List.of(value));
    String edited;
    try {
      edited = new LayerEdit(change, Dialect.RUNTIME, true, outcome).apply(text);
    } catch (PlinthException refused) {
      assertThat(text).as("only an open brace is a reason to refuse").contains("{");
      return;
    }
    assertThat(change.holdsFor(outcome.apply(edited))).isTrue();
    assertThat(
            Merged.of(Dialect.RUNTIME, below, text)
                .differences(Merged.of(Dialect.RUNTIME, below, edited)))
        .isSubsetOf(KEY);
    List<String> kept = otherLines(text);
    List<String> now = otherLines(edited);
    assertThat(now).containsSubsequence(kept);
    assertThat(now.size() - kept.size())
        .as("at most a note that moved out of the value")
        .isLessThan(2);
  }

  @Property(seed = "3", tries = 1000)
  void aFileReadsTheSameWhereverTheReadersWindowEnds(
      @ForAll("files") String text,
      @ForAll @IntRange(min = 8100, max = 8210) int padding,
      @ForAll Dialect dialect) {
    // The low bytes of these letters are those of a line feed, a brace and a NUL.
    String comment = ";\u010A\u017B\u0100" + "x".repeat(padding) + "\n";
    assertThat(Dump.data(Merged.of(dialect, comment + text)))
        .isEqualTo(Dump.data(Merged.of(dialect, text)));
  }

  private static List<String> otherLines(String text) {
    return IniReader.lines(text, Dialect.RUNTIME).stream()
        .filter(line -> !line.touches(KEY.section(), KEY.key()))
        .map(line -> text.substring(line.start(), line.end()).stripTrailing())
        .toList();
  }
}
