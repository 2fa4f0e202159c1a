package dev.plinth.shader.compiler.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.platform.PlatformName;
import dev.plinth.platform.Section;
import dev.plinth.shader.platform.Capability;
import dev.plinth.shader.platform.ShaderPlatform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeclarationsTest {
  private static final ShaderPlatform TOY =
      new ShaderPlatform(
          PlatformName.of("Toy"),
          new Section("ShaderPlatform", "TOY", Map.of("MaxFeatureLevel", List.of("SM5"))));

  private static Declarations of(List<String> lines) {
    String text =
        lines.stream().map(line -> "#pragma plinth " + line + "\n").collect(Collectors.joining());
    return new Declarations(
        new ShaderSource(Path.of("A.frag"), "A.frag"), SourceText.of("A.frag", text), List.of(TOY));
  }

  @Property(tries = 50, seed = "1")
  void everyCombinationComesOnceUnderANameOfItsOwn(
      @ForAll @Size(max = 4) List<@IntRange(min = 1, max = 12) Integer> sizes) {
    List<String> lines = new ArrayList<>();
    for (int size : sizes) {
      lines.add(
          "permutation P"
              + lines.size()
              + IntStream.range(0, size).mapToObj(i -> " " + i).collect(Collectors.joining()));
    }
    int product = sizes.stream().reduce(1, (a, b) -> a * b);
    if (product <= Declarations.MOST_PERMUTATIONS) {
      assertThat(of(lines).permutations().stream().map(Permutation::suffix).distinct().count())
          .isEqualTo(product);
    }
  }

  @Test
  void exclusionsAndNeedsNarrowThem() {
    Declarations declared =
        of(
            List.of(
                "permutation FOG // thick",
                "permutation Q 0, 1, 2",
                "exclude FOG Q=0",
                "requires MaxFeatureLevel >= SM6 when Q = 2"));
    assertThat(
            declared.permutations().stream()
                .map(p -> p.suffix() + declared.obstacles(TOY).apply(p).map(_ -> "!").orElse("")))
        .containsExactly(".0-0", ".0-1", ".0-2!", ".1-1", ".1-2!");
  }

  @Test
  void theLimitIsRefusedAtTheLineThatPassesIt() {
    List<String> lines = IntStream.range(0, 70).mapToObj(i -> "permutation P" + i).toList();
    assertThat(of(lines.subList(0, 14)).permutations()).hasSize(16_384);
    assertThatThrownBy(() -> of(lines))
        .hasMessageContainingAll("A.frag:15:", "16384", "[shader-permutation-limit]");
  }

  @ParameterizedTest
  @CsvSource({
    "permutaton B, did you mean permutation?",
    "permutation A, declared twice",
    "permutation B x X, not distinct",
    "permutation B ../x, not distinct",
    "exclude A=2, no permutation above has A=2",
    "requires bIsPC when, both sides",
    "requires bIsMobil, did you mean bIsMobile?",
    "stage geom, is no stage"
  })
  void aWrongLineIsNamed(String line, String message) {
    assertThatThrownBy(() -> of(List.of("permutation A", line)))
        .hasMessageContainingAll("A.frag:2:", message);
  }

  @Test
  void everyKnownCapabilityHasADefineOfItsOwn() {
    assertThat(Capability.known().stream().map(known -> CapabilityDefines.nameOf(known.key())))
        .doesNotHaveDuplicates()
        .contains(
            "CAP_SUPPORTS_GPU_SCENE", "CAP_SUPPORTS_VERTEX_SHADER_SRVS", "CAP_BINDLESS_SUPPORT");
  }
}
