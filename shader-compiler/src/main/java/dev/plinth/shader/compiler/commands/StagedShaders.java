package dev.plinth.shader.compiler.commands;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.shader.compiler.build.Build;
import dev.plinth.shader.compiler.build.Built;
import dev.plinth.shader.compiler.build.Target;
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

    Target.Choices choices = new Target.Choices(List.of(), Optional.empty(), new SourceFiles());
    Path out = engine.directories().savedFor(stage.platform()).resolve("StagedShaders");
    List<Target> targets = new ArrayList<>();
    for (ShaderPlatform shader :
        engine.service(ShaderPlatforms.class).of(stage.platform().name())) {
      if (!shader.isPreview()) {
        targets.add(Target.of(engine, shader, stage.modules(), choices, Target.below(out, shader)));
      }
    }
    Path own = out.resolve(stage.platform().name().toString());
    for (Built built : Build.run(stage.invocation(), sources, targets, true)) {
      if (!built.isGood()) {
        throw new PlinthException(built.errors().getFirst());
      }
      // The index of a shader that the platform has nothing of would still tell its name.
      Stream.concat(
              built.files().stream(),
              Stream.of(built.index()).filter(_ -> !built.files().isEmpty()))
          .forEach(
              file -> stage.add(FOLDER + own.relativize(file).toString().replace('\\', '/'), file));
    }
  }
}
