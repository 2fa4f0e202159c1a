package dev.plinth.internal.log;

import dev.plinth.log.Verbosity;
import dev.plinth.platform.Platform;
import java.util.Optional;

/**
 * Where categories get their first level. A feature declares it. It is asked only on a thread that
 * logs through the API, and never for the kernel's own lines, so it may wait for the registry.
 */
public interface LogLevels {
  /** The level of a category, which may be a platform's. Empty if none is set or can be read. */
  Optional<Verbosity> of(String category, Optional<Platform> platform);
}
