package dev.plinth.core.services;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.ServiceRegistration;

/** Services registered on behalf of another bundle, which somebody may stop at any moment. */
public final class Registrations {
  private final BundleContext owner;
  private final List<ServiceRegistration<?>> all = new ArrayList<>();

  public Registrations(BundleContext owner) {
    this.owner = owner;
  }

  /** Empty if the bundle has stopped; the event of that is then on its way to the extender. */
  public Optional<ServiceReference<?>> add(String type, Object service, Map<String, ?> properties) {
    try {
      ServiceRegistration<?> registration =
          owner.registerService(type, service, FrameworkUtil.asDictionary(properties));
      all.add(registration);
      return Optional.of(registration.getReference());
    } catch (IllegalStateException stopped) {
      return Optional.empty();
    }
  }

  public void close() {
    for (ServiceRegistration<?> registration : all.reversed()) {
      try {
        registration.unregister();
      } catch (IllegalStateException stopped) {
        // The framework unregistered it when the bundle stopped.
      }
    }
    all.clear();
  }
}
