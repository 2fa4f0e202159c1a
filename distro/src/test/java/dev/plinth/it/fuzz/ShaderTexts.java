package dev.plinth.it.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.platform.PlatformName;
import dev.plinth.platform.Section;
import dev.plinth.shader.compiler.source.Declarations;
import dev.plinth.shader.compiler.source.FunctionScanner;
import dev.plinth.shader.compiler.source.FunctionStubs;
import dev.plinth.shader.compiler.source.LiveCode;
import dev.plinth.shader.compiler.source.ShaderSource;
import dev.plinth.shader.compiler.source.SourceText;
import dev.plinth.shader.platform.ShaderPlatform;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Any text is cut into functions that add up to it, and has declarations or is refused. */
final class ShaderTexts implements FuzzTarget {
  @Override
  public List<byte[]> seeds() {
    return FuzzTarget.texts(
"""
#pragma once
#pragma plinth stage frag
#pragma plinth permutation SHADOWS
#pragma plinth permutation QUALITY 0, 1 2 // three
#pragma plinth requires MaxFeatureLevel >= SM5 when SHADOWS=1
#pragma plinth exclude SHADOWS=1 QUALITY==0
#pragma plinth entry main
#define A(x) /* a
 b */ "x" \\
 1
float unused(float a[2]) { return a[0]; }
float4 main() : SV_Target { return A(1); }
""");
  }

  @Override
  public boolean read(byte[] input, Path folder) {
    SourceText source = SourceText.of("A.hlsl", new String(input, UTF_8));
    String text = source.text();
    if (FunctionScanner.of(text).stream().mapToInt(piece -> piece.end() - piece.start()).sum()
        != text.length()) {
      throw new AssertionError("The pieces do not add up to the text");
    }
    new FunctionStubs(LiveCode.of(text, "main"), List.of(source), Set.of("SHADOWS")).textOf(source);
    ShaderPlatform toy =
        new ShaderPlatform(
            PlatformName.of("Toy"),
            new Section("ShaderPlatform", "TOY", Map.of("MaxFeatureLevel", List.of("SM5"))));
    Declarations declared =
        new Declarations(new ShaderSource(Path.of("A.hlsl"), "A.hlsl"), source, List.of(toy));
    return declared.permutations().stream()
        .map(declared.obstacles(toy))
        .allMatch(Optional::isEmpty);
  }
}
