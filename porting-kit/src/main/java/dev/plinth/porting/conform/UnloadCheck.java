package dev.plinth.porting.conform;

import dev.plinth.Engine;
import dev.plinth.Subscription;
import dev.plinth.deploy.Deployments;
import dev.plinth.internal.RetryingFiles;
import dev.plinth.internal.leaks.Unloading;
import dev.plinth.paths.Scratch;
import dev.plinth.platform.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Takes a platform out, and finds what keeps its class loader alive. Make it before using the HAL.
 */
final class UnloadCheck {
  private final Engine engine;
  private final Path jar;
  private final Unloading unloading;

  UnloadCheck(Engine engine, Platform platform, Path jar) {
    this.engine = engine;
    this.jar = jar;
    unloading =
        new Unloading(
            Optional.of(platform.name()),
            engine.extensions(Platform.class).stream()
                .filter(service -> service.platform().equals(Optional.of(platform.name())))
                .flatMap(service -> service.bundle().stream())
                .findFirst()
                .orElseThrow());
  }

  /** What went wrong, if anything. */
  Optional<String> run() throws IOException, InterruptedException {
    List<String> warnings = new CopyOnWriteArrayList<>();
    try (Subscription _ = engine.logs().redirectConsole(warnings::add)) {
      RetryingFiles.delete(jar);
      engine.service(Deployments.class).rescan();
    }
    Optional<String> unclean =
        warnings.stream()
            .filter(line -> line.contains("[removal-") || line.contains("[code-"))
            .findFirst();
    if (unclean.isPresent()) {
      return unclean;
    }
    Optional<String> holder = unloading.holder(engine.service(Scratch.class).folder());
    List<String> threads = holder.isPresent() ? unloading.threadsLeft() : List.of();
    return threads.isEmpty()
        ? holder.map(
            found ->
                "its class loader is held by "
                    + found
                    + "; let go of that in PlatformContext.onRemoval, or keep it in the part")
        : Optional.of(
            "the thread "
                + String.join(", ", threads)
                + " pins its class loader; start threads with PlatformContext.startThread, and end them on an interrupt");
  }
}
