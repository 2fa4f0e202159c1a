package dev.plinth.shader.compiler.build;

import dev.plinth.modules.ModulePlan;
import dev.plinth.shader.compiler.formats.StandardFormats;
import dev.plinth.shader.compiler.source.Declarations;
import dev.plinth.shader.compiler.source.Digest;
import dev.plinth.shader.compiler.source.IncludePath;
import dev.plinth.shader.compiler.source.Permutation;
import dev.plinth.shader.compiler.source.ShaderSource;
import dev.plinth.shader.compiler.tools.FrontEnd;
import dev.plinth.shader.platform.ShaderPlatform;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * One shader for one target.
 *
 * @param defines those that all its permutations get
 * @param skipped the reason for each permutation that the target cannot have
 */
record Job(
    ShaderSource source,
    ShaderTarget target,
    IncludePath.Found file,
    FrontEnd.Settings settings,
    Map<String, String> defines,
    List<Permutation> wanted,
    Map<Permutation, String> skipped) {

  /**
   * Reads the shader, and decides what the target gets of it.
   *
   * @throws PlinthException if its declarations are wrong
   */
  static Job plan(
      ShaderSource source, ShaderTarget target, boolean optimize, List<ShaderPlatform> known) {
    IncludePath.Found file = target.includePath().open(source.file());
    Declarations declared = new Declarations(source, file.source(), known);
    ModulePlan.Entry module =
        declared.module().map(target.modules()::module).orElse(target.modules().target());
    boolean out = declared.module().isPresent() && !module.included();
    Function<Permutation, Optional<String>> obstacles = declared.obstacles(target.shaderPlatform());
    List<Permutation> wanted = new ArrayList<>();
    Map<Permutation, String> skipped = new LinkedHashMap<>();
    for (Permutation permutation : declared.permutations()) {
      Optional<String> obstacle =
          out ? Optional.of("its module is out: " + module.reason()) : obstacles.apply(permutation);
      obstacle.ifPresentOrElse(
          reason -> skipped.put(permutation, reason), () -> wanted.add(permutation));
    }
    Map<String, String> defines = new TreeMap<>(module.defines());
    defines.putAll(target.capabilities());
    FrontEnd.Settings settings =
        new FrontEnd.Settings(
            declared.stage(),
            declared.isHlsl(),
            declared.entry(),
            StandardFormats.vulkanMinor(target.shaderPlatform()),
            optimize);
    return new Job(source, target, file, settings, defines, wanted, skipped);
  }

  /** The key of its {@link IncludeManifest}. */
  String manifestKey() {
    List<String> parts =
        new ArrayList<>(
            List.of("recipe", target.formatKey(), settings.key(), file.source().digest()));
    parts.add(wanted.stream().map(Permutation::suffix).collect(Collectors.joining()));
    defines.forEach((name, value) -> parts.add(name + "=" + value));
    return Digest.of(parts.toArray(String[]::new));
  }

  /** The key of the {@link CompiledPermutation} that some preprocessed text gives. */
  String artifactKey(String text) {
    return Digest.of("artifact", target.formatKey(), settings.key(), text);
  }
}
