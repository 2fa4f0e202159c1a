package dev.plinth;

import dev.plinth.log.Logs;
import dev.plinth.paths.Directories;
import dev.plinth.platform.PlatformRegistry;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * One running engine. It is an OSGi service, safe on any thread, and lives as long as its host.
 *
 * <p>Features, games and tools are <em>declared services</em>: a public class with bnd's
 * {@code @ServiceProvider} annotation, which writes the standard {@code osgi.serviceloader}
 * capability. The class is loaded when it is first asked for, through a public constructor that
 * takes this engine or nothing. One that is {@link AutoCloseable} is closed when its bundle leaves.
 */
@ProviderType
public interface Engine {
  /** The platforms that are present now. */
  PlatformRegistry platforms();

  /** The directories of the installation and of the project. */
  Directories directories();

  /** The log categories. */
  Logs logs();

  /** The best-ranked service of a type. Ask again rather than keep one that a platform gave. */
  <T> Optional<T> findService(Class<T> type);

  /**
   * The best-ranked service of a type.
   *
   * @throws PlinthException if no bundle gives one
   */
  default <T> T service(Class<T> type) {
    return findService(type)
        .orElseThrow(
            () ->
                new PlinthException(
                    "service-absent",
                    "no bundle gives " + type.getSimpleName(),
                    "use a full Plinth installation"));
  }

  /** Every service of a type, newest first. Listing them loads none of their code. */
  <T> List<Extension<T>> extensions(Class<T> type);

  /** Calls back, on the engine's event thread, after a service of this type came or went. */
  Subscription onExtensionsChanged(Class<?> type, Runnable listener);
}
