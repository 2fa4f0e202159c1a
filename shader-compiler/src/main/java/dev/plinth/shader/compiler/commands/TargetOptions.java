package dev.plinth.shader.compiler.commands;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.command.Invocation;
import dev.plinth.deploy.Deployments;
import dev.plinth.modules.ModulePlan;
import dev.plinth.modules.ModuleRules;
import dev.plinth.platform.PlatformName;
import dev.plinth.shader.compiler.build.BuildResult;
import dev.plinth.shader.compiler.build.ShaderTarget;
import dev.plinth.shader.compiler.source.SourceFiles;
import dev.plinth.shader.platform.ShaderPlatform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what to compile for, and where it goes. */
final class TargetOptions {
  @Option(
      names = "--shader-platform",
      paramLabel = "NAME",
      description = "Compile for this shader platform. It may be repeated.")
  List<String> names = new ArrayList<>();

  @Option(
      names = "--platform",
      paramLabel = "NAME",
      description = "Compile for each shader platform of this platform.")
  private @Nullable String platform;

  @Option(names = "--all", description = "Compile for every shader platform.")
  boolean all;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder to write (default: Saved/Shaders).")
  private @Nullable Path out;

  @Option(
      names = {"-I", "--include"},
      paramLabel = "DIR",
      description = "Look for headers here first.")
  List<Path> includes = new ArrayList<>();

  @Option(
      names = "--cache",
      paramLabel = "DIR",
      description =
          "The cache of public platforms (default: PLINTH_SHADER_CACHE, or Saved/ShaderCache).")
  private @Nullable Path cache;

  /** Lets the project's bundles bring formats. */
  void loadFormats(Engine engine) {
    List<PlatformName> platforms =
        shaderPlatforms(engine).stream().map(ShaderPlatform::platform).distinct().toList();
    Optional<PlatformName> only =
        platforms.size() == 1 ? Optional.of(platforms.getFirst()) : Optional.empty();
    engine.findService(Deployments.class).ifPresent(deployments -> deployments.loadProject(only));
  }

  List<ShaderPlatform> shaderPlatforms(Engine engine) {
    if (all == (platform != null || !names.isEmpty())) {
      throw new PlinthException(
          "shader-target",
          "it is not clear what to compile for",
          "give --shader-platform or --platform, or else --all");
    }
    List<ShaderPlatform> shaders =
        names.isEmpty()
            ? ShaderPlatformLookup.of(engine, platform).stream()
                .filter(shader -> !shader.isPreview())
                .toList()
            : names.stream()
                .map(name -> ShaderPlatformLookup.named(engine, name, platform))
                .distinct()
                .toList();
    if (shaders.isEmpty()) {
      throw new PlinthException(
          "shader-platform-absent",
          "there is no shader platform to compile for",
          "add a [ShaderPlatform NAME] section to the descriptor");
    }
    return shaders;
  }

  List<ShaderTarget> choose(Invocation invocation, SourceFiles files) throws IOException {
    Engine engine = invocation.engine();
    ShaderTarget.Choices choices =
        new ShaderTarget.Choices(includes, Optional.ofNullable(cache), files);
    Map<PlatformName, ModulePlan> plans = new HashMap<>();
    List<ShaderTarget> targets = new ArrayList<>();
    for (ShaderPlatform shader : shaderPlatforms(engine)) {
      Optional<Problem> lack = ShaderTarget.lackOfFormat(engine, shader);
      if (all && lack.isPresent()) {
        invocation.warn(lack.get());
      } else {
        ModulePlan plan =
            plans.computeIfAbsent(shader.platform(), engine.service(ModuleRules.class)::plan);
        targets.add(ShaderTarget.of(engine, shader, plan, choices, folderOf(engine, shader)));
      }
    }
    return targets;
  }

  /** Whether the depfile may name a result. With --all it leaves confidential platforms out. */
  boolean mayName(Engine engine, BuildResult built) {
    return !all || !engine.platforms().require(built.platform().toString()).isConfidential();
  }

  /** A confidential platform's output leaves its private folder only when it is named. */
  private Path folderOf(Engine engine, ShaderPlatform shader) {
    if (out == null || (all && ShaderPlatformLookup.isConfidential(engine, shader))) {
      return ShaderTarget.defaultOut(engine, shader);
    }
    return names.size() == 1 ? out : ShaderTarget.below(out, shader);
  }
}
