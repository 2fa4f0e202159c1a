package dev.plinth.core;

import dev.plinth.Engine;
import dev.plinth.Extension;
import dev.plinth.Subscription;
import dev.plinth.core.services.Extensions;
import dev.plinth.log.Logs;
import dev.plinth.paths.Directories;
import dev.plinth.platform.PlatformRegistry;
import java.util.List;
import java.util.Optional;

/** The parts of one engine, behind its API. */
record RunningEngine(
    PlatformRegistry platforms, Directories directories, Logs logs, Extensions services)
    implements Engine {

  @Override
  public <T> Optional<T> findService(Class<T> type) {
    List<Extension<T>> found = services.list(type);
    return found.isEmpty() ? Optional.empty() : Optional.of(found.getFirst().get());
  }

  @Override
  public <T> List<Extension<T>> extensions(Class<T> type) {
    return services.list(type);
  }

  @Override
  public Subscription onExtensionsChanged(Class<?> type, Runnable listener) {
    return services.listen(type, listener);
  }
}
