package dev.plinth.core.log;

import dev.plinth.log.Verbosity;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.service.log.Logger;
import org.osgi.service.log.LoggerFactory;

/** Passes lines on to the OSGi log service, where the container has one. */
final class OsgiLog {
  private OsgiLog() {}

  static void forward(BundleContext context, String category, Verbosity level, String message) {
    try {
      // By name, since the package is an optional import.
      ServiceReference<?> reference =
          context.getServiceReference("org.osgi.service.log.LoggerFactory");
      if (reference != null && context.getService(reference) instanceof LoggerFactory factory) {
        Logger logger = factory.getLogger(category);
        switch (level) {
          case Fatal, Error -> logger.error("{}", message);
          case Warning -> logger.warn("{}", message);
          case Display, Log -> logger.info("{}", message);
          case Verbose -> logger.debug("{}", message);
          case VeryVerbose -> logger.trace("{}", message);
        }
      }
    } catch (IllegalStateException | NoClassDefFoundError absent) {
      // The framework is stopping, or the log service came after the engine was resolved.
    }
  }
}
