package dev.plinth.engine.config.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.plinth.config.ConfigValue;
import dev.plinth.ini.Dialect;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class OperatorsTest {
  private static final String ONE = "(N=x,V=1)";
  private static final String TWO = "(N=x,V=2)";

  static Stream<Arguments> table() {
    return Stream.of(
        arguments("+K=a\n+K=b\nK=c", List.of("a", "c"), List.of("c")),
        arguments("+K=a\n+K=a", List.of("a"), List.of("a", "a")),
        arguments("+K=a\n+K=A", List.of("a", "A"), List.of("a", "A")),
        arguments("+K=a\n.K=a", List.of("a", "a"), List.of("a")),
        arguments(".K=a\n.K=b\n.K=a\n-K=a", List.of("a", "b"), List.of()),
        arguments("+K=a\n-K=A", List.of("a"), List.of()),
        arguments("+K=a\n!K", List.of("a"), List.of()),
        arguments("+K=a\n!K=ClearArray", List.of(), List.of()),
        arguments("K=http://h/x", List.of("http:"), List.of("http://h/x")),
        arguments("K=\"a\\tb\"", List.of("a\tb"), List.of("a\\tb")),
        arguments("K=a\\\nb", List.of("a b"), List.of("a\\b")),
        arguments("K={a\nb}", List.of("a b"), List.of("{a")),
        arguments("K = a", List.of("a"), List.of("a")),
        arguments("[s]\nk=a", List.of("a"), List.of("a")),
        arguments("@K=N\n+K=" + ONE + "\n+K=" + TWO, List.of(TWO), List.of(ONE, TWO)),
        arguments("+K=a\n^K=", List.of(), List.of("a")),
        arguments("K=a ;c", List.of("a ;c"), List.of("a ;c")),
        arguments("+ K=a", List.of(), List.of("a")),
        arguments("~K=a", List.of("a"), List.of()),
        arguments("[T]\n  [S]\nK=a", List.of(), List.of("a")),
        arguments("[T] ; note\nK=a", List.of("a"), List.of()),
        arguments("[T] // note\nK=a", List.of(), List.of()),
        arguments("; C:\\\nK=a", List.of(), List.of()),
        arguments("; {\nK=a", List.of(), List.of("a")),
        arguments("K={a // b\nc}\n+K=d", List.of("a", "d"), List.of("{a // b", "d")),
        arguments("K=\"a\",\"b\"", List.of("a"), List.of("a\",\"b")),
        arguments("K=a\0\nK=b", List.of("a"), List.of("a")));
  }

  @ParameterizedTest
  @MethodSource("table")
  void holdsInBothDialectsWithAnyLineEnd(String lines, List<String> runtime, List<String> build) {
    for (String end : List.of("\n", "\r\n", "\r")) {
      String text = ("[S]\n" + lines + "\n").replace("\n", end);
      assertThat(Merged.of(Dialect.RUNTIME, text).list("S", "K")).isEqualTo(runtime);
      assertThat(Merged.of(Dialect.BUILD, text).list("S", "K")).isEqualTo(build);
    }
  }

  @Test
  void aScalarIsTheLastValueAtRunTimeAndTheFirstInABuild() {
    assertThat(Merged.of(Dialect.RUNTIME, "[S]\n+K=a\n+K=b").text("S", "K")).contains("b");
    assertThat(Merged.of(Dialect.BUILD, "[S]\n+K=a\n+K=b").text("S", "K")).contains("a");
  }

  @Test
  void onlyTheCaretLeavesAKeyDeliberatelyEmpty() {
    assertThat(Merged.lines("K[0]=x", "^K=").has("S", "K")).isTrue();
    assertThat(Merged.lines("K[0]=x", "^K=").list("S", "K")).isEmpty();
    assertThat(Merged.lines("^K=", "!K=").has("S", "K")).isFalse();
  }

  @Test
  void version4HasNoCaretAndEndsALineAtABar() {
    MergedView view = Merged.of(Dialect.RUNTIME_4, "[S]\nK=a|L=b\n^K=\nM=\"c|d\"");
    assertThat(view.keys("S")).containsExactly("K", "L", "^K", "M");
    assertThat(view.text("S", "K")).contains("a");
    assertThat(view.text("S", "M")).contains("c|d");
  }

  @Test
  void structsAreKeyedByTheWholeFieldNameAndTheWholeId() {
    MergedView view =
        Merged.lines(
            "@K=Name",
            "+K=(DefName=z,Name=\"a1\")",
            "+K=(DefName=z,Name=\"a2\")",
            ".K=(Name=a1,V=2)");
    assertThat(view.list("S", "K")).containsExactly("(Name=a1,V=2)", "(DefName=z,Name=\"a2\")");
  }

  @Test
  void aStarKeysEverySectionWhoseHeaderFollows() {
    String list = "+K=" + ONE + "\n+K=" + TWO + "\n";
    MergedView view =
        Merged.of(
            Dialect.RUNTIME,
            "[Early Profile]\n" + list + "[Profile]\n*K=N\n",
            "[Late Profile]\n" + list + "[Other]\n" + list);
    assertThat(view.list("Early Profile", "K")).containsExactly(ONE, TWO);
    assertThat(view.list("Late Profile", "K")).containsExactly(TWO);
    assertThat(view.list("Other", "K")).containsExactly(ONE, TWO);
  }

  @Test
  void indexedKeysStandInForAnUnsetListUpToTheFirstGap() {
    assertThat(Merged.lines("K[1]=b", "K[0]=a", "K[3]=d").list("s", "k")).containsExactly("a", "b");
    assertThat(Merged.lines("K[0]=a", "K=z").list("S", "K")).containsExactly("z");
  }

  @Test
  void aValueKnowsItsFileAndItsFirstPhysicalLine() {
    ConfigValue value =
        Merged.of(Dialect.RUNTIME, "[S]\nK=a", "[S]\r\nJ={\r\n}\r\n\r\nK=b\\\r\nc")
            .values("S", "K")
            .getFirst();
    assertThat(value.origin()).isEqualTo("1.ini:5");
  }

  @Property(seed = "3", tries = 60)
  void longListsBehaveAsShortOnesDo(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> expected = new ArrayList<>();
    StringBuilder text = new StringBuilder("[S]\n");
    for (int i = 0; i < 800; i++) {
      String value = "v" + random.nextInt(120);
      String sign = List.of("+", ".", ".", "-", "").get(random.nextInt(5));
      text.append(sign).append("K=").append(value).append('\n');
      int at = expected.lastIndexOf(value);
      if (sign.equals("-") ? at >= 0 : sign.isEmpty() && !expected.isEmpty()) {
        expected.remove(sign.isEmpty() ? expected.size() - 1 : at);
      }
      if (!sign.equals("-") && (at < 0 || !sign.equals("+"))) {
        expected.add(value);
      }
    }
    assertThat(Merged.of(Dialect.RUNTIME, text.toString()).list("S", "K")).isEqualTo(expected);
  }
}
