package dev.plinth.shader.compiler.commands;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.shader.compiler.build.BuildResult;
import dev.plinth.shader.compiler.build.ShaderBuild;
import dev.plinth.shader.compiler.build.ShaderTarget;
import dev.plinth.shader.compiler.source.IncludePath;
import dev.plinth.shader.compiler.source.ShaderSource;
import dev.plinth.shader.compiler.source.SourceFiles;
import dev.plinth.shader.platform.ShaderPlatform;
import dev.plinth.shader.platform.ShaderPlatforms;
import dev.plinth.staging.Stage;
import dev.plinth.staging.StageContributor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives a staged game the project's shaders, optimised, for each of its shader platforms. */
@ServiceProvider(value = StageContributor.class, attribute = "name=shaders")
public final class StagedShaders implements StageContributor {
  private static final String FOLDER = "Content/Shaders/";

  @Override
  public void contribute(Stage stage) throws IOException, InterruptedException {
    Engine engine = stage.invocation().engine();
    Path folder = IncludePath.projectShaders(engine.directories());
    List<ShaderSource> sources =
        Files.isDirectory(folder)
            ? ShaderSource.find(List.of(folder)).stream()
                .filter(source -> stage.admits("Shaders/" + source.name()))
                .toList()
            : List.of();
    if (sources.isEmpty()) {
      return;
    }

    ShaderTarget.Choices choices =
        new ShaderTarget.Choices(List.of(), Optional.empty(), new SourceFiles());
    Path out = engine.directories().savedFor(stage.platform()).resolve("StagedShaders");
    List<ShaderTarget> targets = new ArrayList<>();
    for (ShaderPlatform shader :
        engine.service(ShaderPlatforms.class).of(stage.platform().name())) {
      if (!shader.isPreview()) {
        targets.add(
            ShaderTarget.of(
                engine, shader, stage.modules(), choices, ShaderTarget.below(out, shader)));
      }
    }
    Path own = out.resolve(stage.platform().name().toString());
    for (BuildResult built : ShaderBuild.run(stage.invocation(), sources, targets, true)) {
      if (!built.isGood()) {
        throw new PlinthException(built.errors().getFirst());
      }
      // An index without outputs is left out, since it would reveal the shader's name.
      Stream.concat(
              built.files().stream(),
              Stream.of(built.index()).filter(_ -> !built.files().isEmpty()))
          .forEach(
              file -> stage.add(FOLDER + own.relativize(file).toString().replace('\\', '/'), file));
    }
  }
}
