package dev.plinth.shader.compiler.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class LiveCodeTest {
  @Test
  void onlyUnreachableFunctionsGo() {
    LiveCode code =
        LiveCode.of(
            """
            cbuffer View : register(b0) { float4 tint; }
            layout(std140) uniform Block { float x; };
            float initial() { return 1.0; }
            float global = initial();
            float leaf(int a) { return 1.0; }
            float leaf(float a) { if (a > 0) { return 2.0; } }
            float[2] orphan() { return orphanLeaf(); }
            float orphanLeaf() { return leaf(1); }
            void pragmatic() {
            #pragma optimize(off)
            }
            void main() { leaf(1); }
            """,
            "main");
    assertThat(code.dead()).containsOnly("orphan", "orphanLeaf");
    assertThat(code.text()).contains("tint", "Block", "2.0", "#pragma").doesNotContain("orphan");
  }

  @Property(tries = 300, seed = "1")
  void hollowFunctionsNeverChangeTheCodeUnnoticed(@ForAll long seed) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder();
    Set<String> guess = new HashSet<>();
    for (int i = 0; i < 8; i++) {
      text.append("float f" + i + "() {\n  return f" + random.nextInt(i + 1) + "();\n}\n");
      guess.add("f" + random.nextInt(16));
    }
    SourceText file = SourceText.of("A", text + "void main() { f" + random.nextInt(8) + "(); }\n");
    String stubbed =
        new FunctionStubs(new LiveCode("", guess, ""), List.of(file), Set.of()).textOf(file);
    LiveCode code = LiveCode.of(stubbed, "main");
    assertThat(stubbed.lines().count()).isEqualTo(file.text().lines().count());
    assertThat(FunctionStubs.wereUnused(code))
        .isEqualTo(code.text().equals(LiveCode.of(file.text(), "main").text()));
    if (FunctionStubs.wereUnused(code)) {
      assertThat(code.outline()).isEqualTo(LiveCode.of(file.text(), "main").outline());
    }
  }

  @Property(tries = 2000, seed = "1")
  void anyTextKeepsItsLinesAndIsOutlinedWhole(
      @ForAll
          @StringLength(max = 40)
          @Chars({'/', '*', '\n', '#', '"', '{', '}', '(', ')', ';', 'a', ' ', '\\'})
          String text) {
    assertThat(
            FunctionScanner.of(text).stream()
                .map(piece -> text.substring(piece.start(), piece.end()))
                .collect(Collectors.joining()))
        .isEqualTo(text);
    String ended = text + " \n*/ \n";
    assertThat(SourceText.of("A", ended).text().lines().count())
        .isEqualTo(ended.lines().count() + 1);
  }

  @Test
  void aDeclarationInACommentDeclaresNothing() {
    assertThat(
            SourceText.of(
                    "A",
                    "/*\n#pragma plinth a\n*/\n// #pragma plinth b\n # pragma\u00A0plinth c /* d */\n")
                .declarations())
        .isEqualTo(Map.of(5, "c"));
  }
}
