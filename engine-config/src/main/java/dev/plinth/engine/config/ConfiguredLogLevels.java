package dev.plinth.engine.config;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.config.Config;
import dev.plinth.config.ConfigQuery;
import dev.plinth.internal.log.LogLevels;
import dev.plinth.log.Verbosity;
import dev.plinth.platform.Platform;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The levels under {@code [Core.Log]} in the Engine config of a category's platform, or of the
 * host.
 */
@ServiceProvider(LogLevels.class)
public record ConfiguredLogLevels(Engine engine) implements LogLevels {
  @Override
  public Optional<Verbosity> of(String category, Optional<Platform> platform) {
    try {
      ConfigQuery shared = ConfigQuery.of("Engine");
      ConfigQuery query =
          platform.or(engine.platforms()::host).map(own -> shared.on(own.name())).orElse(shared);
      String text = engine.service(Config.class).view(query).text("Core.Log", category, "");
      return Stream.of(Verbosity.values())
          .filter(level -> level.name().equalsIgnoreCase(text))
          .findFirst();
    } catch (PlinthException | UncheckedIOException unreadable) {
      // Whatever needs that config will report it, and may want the log to do so.
      return Optional.empty();
    }
  }
}
