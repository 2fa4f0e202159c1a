package dev.plinth.core.services;

import dev.plinth.Extension;
import dev.plinth.PlinthException;
import dev.plinth.Subscription;
import dev.plinth.core.events.EventThread;
import dev.plinth.core.events.Listeners;
import dev.plinth.platform.PlatformName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.osgi.framework.AllServiceListener;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;

/** The engine's view of the OSGi service registry. */
public final class Extensions {
  /** The service property with the name of the platform that a service came with. */
  public static final String PLATFORM = "plinth.platform";

  // Comparator.comparing's lambdas are serializable, which the start-up cache leaves out.
  private static final Comparator<ServiceReference<?>> BEST_FIRST =
      (a, b) -> rank(a) != rank(b) ? Integer.compare(rank(b), rank(a)) : Long.compare(id(b), id(a));

  private final BundleContext context;
  private final Listeners<String> listeners;

  // Going through the framework would turn a constructor's failure into a null and a log line.
  final Map<ServiceReference<?>, LazyService> declared = new ConcurrentHashMap<>();

  public Extensions(BundleContext context, EventThread events) {
    this.context = context;
    this.listeners = new Listeners<>(events);
  }

  /** Every reference of a type. Skipping the check of class spaces saves loading classes. */
  public static List<ServiceReference<?>> references(BundleContext context, Class<?> type) {
    try {
      ServiceReference<?>[] found = context.getAllServiceReferences(type.getName(), null);
      return found == null ? List.of() : List.of(found);
    } catch (InvalidSyntaxException e) {
      throw new AssertionError(e);
    }
  }

  public <T> List<Extension<T>> list(Class<T> type) {
    List<ServiceReference<?>> references = new ArrayList<>(references(context, type));
    references.sort(BEST_FIRST);
    List<Extension<T>> found = new ArrayList<>();
    for (ServiceReference<?> reference : references) {
      found.add(new Registered<>(this, type, reference));
    }
    return found;
  }

  public Subscription listen(Class<?> type, Runnable listener) {
    String name = type.getName();
    Subscription subscription =
        listeners.add(
            changed -> {
              if (changed.equals(name)) {
                listener.run();
              }
            });
    AllServiceListener watcher =
        event -> {
          // The extender tells of declared services itself, once they are ready.
          if (event.getServiceReference().getProperty(DeclaredServices.MEDIATOR) == null) {
            changed(name);
          }
        };
    try {
      context.addServiceListener(watcher, "(objectClass=" + name + ")");
    } catch (InvalidSyntaxException e) {
      throw new AssertionError(e);
    }
    Bundle engine = context.getBundle();
    return () -> {
      subscription.close();
      if (engine.getState() == Bundle.ACTIVE) {
        context.removeServiceListener(watcher);
      }
    };
  }

  void changed(String type) {
    listeners.tell(type);
  }

  private static int rank(ServiceReference<?> service) {
    return service.getProperty(Constants.SERVICE_RANKING) instanceof Integer rank ? rank : 0;
  }

  private static long id(ServiceReference<?> service) {
    return (Long) service.getProperty(Constants.SERVICE_ID);
  }

  private record Registered<T>(Extensions from, Class<T> type, ServiceReference<?> reference)
      implements Extension<T> {
    @Override
    public String name() {
      Bundle bundle = reference.getBundle();
      return attribute("name")
          .orElse(bundle == null ? "" : Objects.toString(bundle.getSymbolicName()));
    }

    @Override
    public Optional<String> attribute(String key) {
      return Optional.ofNullable(reference.getProperty(key)).map(Object::toString);
    }

    @Override
    public Optional<PlatformName> platform() {
      return attribute(PLATFORM).map(PlatformName::of);
    }

    @Override
    public Optional<Bundle> bundle() {
      return Optional.ofNullable(reference.getBundle());
    }

    @Override
    public boolean isPresent() {
      return reference.getBundle() != null;
    }

    @Override
    public T get() {
      LazyService lazy = from.declared.get(reference);
      Object service = lazy != null ? lazy.get() : from.context.getService(reference);
      if (service == null) {
        throw LazyService.gone(type.getSimpleName() + " " + name());
      }
      if (!type.isInstance(service)) {
        throw new PlinthException(
            "service-type",
            service.getClass().getName() + " is no " + type.getName() + " of this engine",
            "implement that interface, and import its package instead of copying it into the bundle");
      }
      return type.cast(service);
    }
  }
}
