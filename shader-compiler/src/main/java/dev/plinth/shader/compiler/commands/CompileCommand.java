package dev.plinth.shader.compiler.commands;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Json;
import dev.plinth.command.Result;
import dev.plinth.config.Config;
import dev.plinth.deploy.Deployments;
import dev.plinth.modules.ModuleRules;
import dev.plinth.shader.compiler.ShaderFormat;
import dev.plinth.shader.compiler.build.ShaderBuild;
import dev.plinth.shader.compiler.build.ShaderTarget;
import dev.plinth.shader.compiler.source.IncludePath;
import dev.plinth.shader.compiler.source.ShaderSource;
import dev.plinth.shader.compiler.source.SourceFiles;
import dev.plinth.shader.platform.ShaderPlatform;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
    description = {
      "Compile GLSL and HLSL to the format of each shader platform.",
      "Exits 1 if a shader fails, and leaves its last good output."
    },
    footer =
        "%nExample:%n  plinth shader compile Sky.frag --shader-platform VULKAN_SM5 --out build")
final class CompileCommand implements Command {

  @Parameters(
      paramLabel = "FILE",
      description = "Shaders, or folders of them (default: the project's Shaders).")
  List<Path> paths = new ArrayList<>();

  @Mixin private TargetOptions targets;

  @Option(
      names = {"-O", "--optimize"},
      description = "Run the SPIR-V optimiser.")
  boolean optimize;

  @Option(
      names = "--depfile",
      paramLabel = "FILE",
      description = "Write what the outputs depend on, for Ninja or Make.")
  private @Nullable Path depfile;

  @Option(names = "--watch", description = "Compile again after each change, until Ctrl-C.")
  boolean watch;

  @Override
  public Result run(Invocation invocation) throws IOException, InterruptedException {
    Engine engine = invocation.engine();
    targets.loadFormats(engine);
    if (!watch) {
      Summary summary = compile(invocation, new SourceFiles());
      return Result.of(summary, summary::text).answering(summary.ok());
    }
    engine.findService(Deployments.class).ifPresent(Deployments::follow);
    engine.service(Config.class).follow();
    try (ShaderWatch changes = new ShaderWatch(engine)) {
      for (boolean first = true; !invocation.out().checkError(); first = false) {
        SourceFiles files = new SourceFiles();
        List<Object> before = settings(engine);
        try {
          Summary summary = compile(invocation, files);
          invocation.out().println(invocation.json() ? Json.line(summary) : summary.text());
          invocation.out().flush();
        } catch (PlinthException e) {
          if (first) {
            throw e;
          }
          invocation.warn(e.problem());
        }
        changes.await(given(engine), files, () -> !settings(engine).equals(before));
      }
    }
    return Result.done();
  }

  private Summary compile(Invocation invocation, SourceFiles files)
      throws IOException, InterruptedException {
    List<ShaderSource> sources = sources(invocation.engine());
    List<ShaderTarget> chosen = targets.choose(invocation, files);
    Summary summary = Summary.of(ShaderBuild.run(invocation, sources, chosen, optimize));
    summary.tell(invocation);
    if (depfile != null && summary.ok()) {
      Depfile.write(
          depfile,
          invocation.engine(),
          summary.shaders().stream()
              .filter(built -> targets.mayName(invocation.engine(), built))
              .toList());
    }
    return summary;
  }

  private List<Path> given(Engine engine) throws IOException {
    return paths.isEmpty() ? List.of(IncludePath.projectShaders(engine.directories())) : paths;
  }

  private List<ShaderSource> sources(Engine engine) throws IOException {
    List<Path> given = given(engine);
    List<ShaderSource> sources = ShaderSource.find(given);
    if (sources.isEmpty()) {
      throw new PlinthException(
          "shader-source",
          "there is no shader in " + given.getFirst(),
          "end their names in .vert, .frag or .comp");
    }
    return sources;
  }

  /** All that a build depends on besides the files that it read. */
  private List<Object> settings(Engine engine) {
    try {
      List<ShaderPlatform> shaders = targets.shaderPlatforms(engine);
      ModuleRules rules = engine.service(ModuleRules.class);
      return List.of(
          sources(engine),
          engine.platforms().all(),
          engine.extensions(ShaderFormat.class),
          shaders,
          shaders.stream().map(ShaderPlatform::platform).distinct().map(rules::plan).toList());
    } catch (PlinthException | IOException | UncheckedIOException e) {
      return List.of(e.toString());
    }
  }
}
