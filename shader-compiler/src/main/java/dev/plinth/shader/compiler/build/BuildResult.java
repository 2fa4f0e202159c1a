package dev.plinth.shader.compiler.build;

import dev.plinth.Problem;
import dev.plinth.platform.PlatformName;
import dev.plinth.shader.compiler.source.ShaderSource;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What became of one shader for one target. With errors, its files are as they were.
 *
 * @param files one for each permutation that the target has
 * @param inputs the shader and its headers
 * @param compiled how many permutations were neither cached nor identical to another
 * @param written how many of the files changed
 * @param skipped how many permutations the target cannot have, by reason
 */
public record BuildResult(
    Path source,
    PlatformName platform,
    String shaderPlatform,
    Path index,
    List<Path> files,
    List<String> inputs,
    int compiled,
    int written,
    Map<String, Integer> skipped,
    List<Problem> errors,
    List<Problem> warnings) {

  /** Whether it compiled. */
  public boolean isGood() {
    return errors.isEmpty();
  }

  static BuildResult failed(ShaderSource source, ShaderTarget target, List<Problem> errors) {
    return new BuildResult(
        source.file(),
        target.platform().name(),
        target.shaderPlatform().name(),
        Outputs.indexOf(source, target),
        List.of(),
        List.of(),
        0,
        0,
        Map.of(),
        errors.stream()
            .map(error -> error.file().isEmpty() ? error.at(source.file().toString(), 0) : error)
            .toList(),
        List.of());
  }
}
