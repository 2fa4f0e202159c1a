package dev.plinth.core;

import dev.plinth.Engine;
import dev.plinth.core.events.EventThread;
import dev.plinth.core.extender.BundleExtender;
import dev.plinth.core.hal.Deadline;
import dev.plinth.core.log.LogBook;
import dev.plinth.core.registry.SnapshotRegistry;
import dev.plinth.core.services.DeclaredServices.Mediator;
import dev.plinth.core.services.Extensions;
import dev.plinth.internal.catalog.Catalogs;
import dev.plinth.internal.code.TimeLimit;
import dev.plinth.internal.deploy.Extender;
import dev.plinth.paths.Directories;
import dev.plinth.platform.PlatformRegistry;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.bundle.Capability;
import org.osgi.annotation.bundle.Header;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;

/** Puts one engine together and registers it. */
@Header(name = Constants.BUNDLE_ACTIVATOR, value = "${@class}")
@Capability(namespace = "osgi.extender", name = "osgi.serviceloader.registrar", version = "1.0.0")
public final class Activator implements BundleActivator {
  private @Nullable Runnable stop;

  @Override
  public void start(BundleContext context) throws InvalidSyntaxException {
    String millis = context.getProperty(Extender.DEADLINE);
    Deadline deadline =
        new Deadline(Duration.ofMillis(millis == null ? 5000 : Long.parseLong(millis)));
    Directories directories = Directories.of(context::getProperty);
    EventThread events = new EventThread();
    Extensions extensions = new Extensions(context, events);
    SnapshotRegistry registry = new SnapshotRegistry(context, events, extensions);
    LogBook logs = new LogBook(context, directories, registry, extensions);
    Engine engine = new RunningEngine(registry, directories, logs, extensions);
    Mediator mediator =
        new Mediator(context.getBundle().getBundleId(), engine, extensions, deadline);
    BundleExtender extender = new BundleExtender(context, mediator, logs, registry, events);
    stop =
        () -> {
          extender.close();
          events.close(deadline.length());
        };
    extender.open();
    context.registerService(TimeLimit.class, deadline, null);
    context.registerService(Catalogs.class, extender, null);
    context.registerService(Engine.class, engine, null);
    context.registerService(PlatformRegistry.class, registry, null);
    context.registerService(Extender.class, extender, null);
  }

  @Override
  public void stop(BundleContext context) {
    if (stop != null) {
      stop.run();
    }
  }
}
